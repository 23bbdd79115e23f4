"""What lies past a room's exits. A route ends there, so the bound and the searches keep out of the same boxes."""

from collections.abc import Sequence

from attrs import evolve

from jumpcore.model.levels.box import Bounds
from jumpcore.motion.state import Vector
from jumpcore.reach.terrain.cells import Block
from jumpcore.reach.terrain.openings import Opening
from jumpcore.reach.terrain.surfaces import Surface

PAST = 1e-4  # Feet that are on an exit's line are still in the room.
FAR = 1e12


def outside_of(room: Bounds | None, openings: Sequence[Opening]) -> list[Block]:
    """Blocks beside the room, under it, and above a roof with a hole. Open sky has none, since a jump comes back."""
    if room is None:
        return []
    left, bottom, right, _ = room
    boxes = {(-FAR, -FAR, left - PAST, FAR), (right + PAST, -FAR, FAR, FAR), (-FAR, -FAR, FAR, bottom - PAST)}
    skies = [opening.bounds for opening in openings if opening.is_sky]
    for low, line, high, _ in (opening.bounds for opening in openings if opening.side == "top" and not opening.sky):
        start = max((sky[2] for sky in skies if sky[2] <= low), default=-FAR)
        end = min((sky[0] for sky in skies if sky[0] >= high), default=FAR)
        boxes.add((start + PAST, line + PAST, end - PAST, FAR))
    return [Block(*box, (False, False)) for box in sorted(boxes)]


def goes_outside(outside: Sequence[Block], start: Vector, end: Vector) -> bool:
    """Whether a move of the feet may enter one of these boxes."""
    (left, right), (bottom, top) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return any(left < box.right and right > box.left and bottom < box.top and top > box.bottom for box in outside)


def cut_to_room(surface: Surface, room: Bounds | None) -> Surface:
    """A surface that runs out through a side of the room ends there. One that is wholly outside is left whole."""
    if room is None:
        return surface
    left, right = max(surface.left, room[0]), min(surface.right, room[2])
    if left >= right or (left, right) == (surface.left, surface.right):
        return surface
    between = (point for point in surface.points if left < point[0] < right)
    spans = (span._replace(left=max(span.left, left), right=min(span.right, right)) for span in surface.spans)
    return evolve(
        surface,
        points=((left, surface.height_at(left)), *between, (right, surface.height_at(right))),
        spans=tuple(span for span in spans if span.left < span.right),
        open_ends=(surface.open_ends[0] or left > surface.left, surface.open_ends[1] or right < surface.right),
    )

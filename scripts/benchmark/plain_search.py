"""The baseline for reach, and the tests' second opinion on it. It shares only the tick and the surfaces with reach."""

from jumpcore import Input, Reach, play_tick

_INPUTS = [Input(move, jump) for move in (-1, 0, 1) for jump in (False, True)]


def plain_search(reach: Reach, source: int, most: int) -> tuple[set[int], bool]:
    """Breadth first over each tick's inputs, merging equal states. The surfaces met, and whether it has finished."""
    surface, pilot = reach.surfaces[source], reach.pilot
    x = (surface.left + surface.right) / 2
    layer, seen, found, ticks = [pilot.at_rest(x, surface.height_at(x)).player], set[object](), set[int](), 0
    while layer and ticks < most:
        following = []
        for player, input in ((player, input) for player in layer for input in _INPUTS):
            after, ticks = play_tick(reach.rules, player, input), ticks + 1
            place, flight = pilot.place_of(after), after.flight
            for x, y, _ in (event.position for event in after.events if event.kind == "land" and place is None):
                place = reach.terrain.surface_at(x, y, False)  # A hop ends there, even if the same tick runs off again.
            stage = flight and (flight.phase, flight.released, min(flight.tick - flight.phase_tick, 30))
            numbers = (round(number, 6) for number in (*after.position[:2], *after.velocity[:2]))
            key = *numbers, after.mode, stage, input.jump, after.air_jumps
            if place is not None and place != source:
                found.add(place)
            elif not after.ended and key not in seen:
                seen.add(key)
                following.append(after)
        layer = following
    return found, not layer

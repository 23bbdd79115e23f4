"""What a project uses and an export does not carry.

An ability is left out if it has no port. Any other declared field is, unless a part of the code or a table below
names it. So a new field is listed at export until someone teaches the templates about it.
"""

from collections.abc import Iterator
from itertools import pairwise

from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.design.numbers import first_few
from jumpcore.export.layout import COYOTE_MODES
from jumpcore.export.parts import PARTS
from jumpcore.formats.escaping import one_line
from jumpcore.model import Aim, Character, Engine, Jump, Level, Phase, Pickup, Project, Solid
from jumpcore.model.params import Value, fields
from jumpcore.motion.play.control import ABILITIES

_ALWAYS_IN_CODE: dict[type, str] = {
    Project: "units profile",
    Engine: "hz integrator drag_rule",
    Character: "gravity run_speed max_fall_speed width height",
    Jump: "name",
    Phase: "name launch_speed gravity_scale released_gravity_scale",
    Aim: "angle apex time gravity_scale max_speed",
}
_FOR_THE_EDITOR: dict[type, str] = {
    Project: "name notes pixels_per_metre units_per_metre tile_size metrics_in timing_error levels knobs pads game "
    "bindings",
    Jump: "locks",
    Level: "name spawn takeoff facing turn camera_angle solids targets checks links markers agent room source "
    "unmodelled backdrop spawn_marked entrances surface_names rooms",
    Pickup: "id x y width height drawn",
    Solid: "id kind x y width height points z depth drop_through drawn",
}
FOR_THE_EDITOR = {(owner, name) for owner, names in _FOR_THE_EDITOR.items() for name in names.split()}
"""The fields that do not change how a character moves, and the shapes of levels, which a game has already."""

_ADVICE = {
    "levels.gravity_angle": "gravity pulls straight down",
    "levels.pickups.unlocks": "the code has every ability from the start",
    "levels.solids.path": "your game moves its own platforms",
    "levels.solids.spring": "tag that floor in your game with the name of its jump",
    "levels.solids.spring_way": "there, set the motor's facing and launch the spring's jump yourself",
    "levels.solids.surface": "tag that floor in your game with the name of its surface",
}
_SUBJECTS = {
    "levels.pickups.unlocks": "Unlocking",
    "levels.solids.breaks_with": "Breaking",
    "levels.solids.crumbles_after": "Crumbling",
    "levels.solids.opens_with": "Opening a door with a key",
    "levels.solids.returns_after": "Bringing solids back",
    "levels.solids.run_scale": "A floor's own run speed",
    "levels.solids.spring_way": "A spring's direction",
}
"""For the fields whose labels cannot start a sentence."""
_IN_PARTS = {path for paths in PARTS.values() for path in paths}
_LOOKED_INTO = "levels", "levels.solids", "levels.pickups"
_MOST_NAMED = 3


def left_out(
    project: Project, ported: list[str] | None, has_flat_body: bool, has_slopes: bool, drops_through: bool
) -> tuple[str, ...]:
    """`ported` names the parts that the code can have. Plain data has no code, and loses only what is in levels."""
    unported = [it for it in ABILITIES if ported is not None and it.name not in ported and it.is_used(project)]
    sentences = [_sentence(it.title, "there is no code for this engine", []) for it in unported]
    places: dict[tuple[str, str], dict[str, None]] = {}
    for path, label, place in _unsettled(project):
        # With code, the abilities that use a level's fixtures and zones have been named already.
        if path.startswith("levels") if ported is None else path not in ("levels.fixtures", "levels.zones"):
            places.setdefault((path, label), {})[place] = None
    sentences += [_sentence(label, _ADVICE.get(path), list(where)) for (path, label), where in places.items()]
    if ported is not None:
        sentences += _left_to_the_game(project, drops_through)
    if has_flat_body and (sideways := [jump.name for jump in project.jumps if any(p.side_speed for p in jump.phases)]):
        sentences.append(f"Sideways speed{_named(sideways)} is left out by a 2D body, which has no depth.")
    if not has_slopes and (sloped := [level.name for level in project.levels if any(map(_has_slope, level.solids))]):
        sentences.append(f"Slopes{_named(sloped)} are left out by Phaser's Arcade Physics, which has no polygons.")
    return tuple(sentences)


def _left_to_the_game(project: Project, drops_through: bool) -> Iterator[str]:
    for rule in project.character.coyote:
        if rule.mode not in COYOTE_MODES:
            yield f"Coyote time after {MOVEMENT_MODES[rule.mode].lower()} is left out: the code does not hold one."
    kinds = {(solid.kind, solid.drop_through) for level in project.levels for solid in level.solids}
    if ("ladder", True) in kinds:
        yield "Where the ladders are is left out: mark each one in your game, and the code climbs it."
    if ("one_way", True) in kinds and not drops_through:
        yield "Dropping through a one-way is left out: your engine's collision decides what stops the character."
    if ("one_way", False) in kinds and drops_through:
        yield "Which one-ways cannot be dropped through is left out: give each the metadata drop_through, set to false."


def _has_slope(solid: Solid) -> bool:
    if solid.points is None or solid.kind in ("ladder", "hazard"):
        return False
    corners = solid.points if solid.is_line else (*solid.points, solid.points[0])
    return any(ax != bx and ay != by for (ax, ay), (bx, by) in pairwise(corners))


def _unsettled(value: Value, prefix: str = "", place: str = "") -> Iterator[tuple[str, str, str]]:
    """The path and label of each field that is set and not accounted for, with the name of its jump or level."""
    owner, place = type(value), value.name if isinstance(value, Jump | Level) else place
    for name, field in fields(owner).items():
        path, inner = prefix + name, getattr(value, name)
        if path in _IN_PARTS or inner == field.default:
            continue
        is_group = any(it.startswith(f"{path}.") for it in _IN_PARTS) or path in _LOOKED_INTO
        if is_group:
            for item in inner if isinstance(inner, tuple) else (inner,):
                yield from _unsettled(item, f"{path}.", place)
        elif (owner, name) not in FOR_THE_EDITOR and name not in _ALWAYS_IN_CODE.get(owner, "").split():
            yield path, _SUBJECTS.get(path, field.param.label), place


def _sentence(label: str, advice: str | None, places: list[str]) -> str:
    verb = "are" if label.endswith("s") else "is"
    return f"{label}{_named(places)} {verb} left out{f': {advice}' if advice else ''}."


def _named(places: list[str]) -> str:
    quoted = [f"“{one_line(place)}”" for place in places if place]
    return f" in {first_few(quoted, _MOST_NAMED)}" if quoted else ""

"""What a project uses and an export does not carry.

The declared fields are walked, and one that is in neither table below is reported. So a new field is listed at export
until someone teaches the templates about it.
"""

from collections.abc import Iterator
from itertools import pairwise

from jumpcore.abilities.coyote.settings import MOVEMENT_MODES
from jumpcore.formats.escaping import one_line
from jumpcore.model import (
    Aim,
    Character,
    Coyote,
    Engine,
    Event,
    Jump,
    Key,
    Level,
    Moves,
    Phase,
    Pogo,
    Project,
    Running,
    Solid,
    Walls,
)
from jumpcore.model.params import Value, fields

_IN_CODE: dict[type, str] = {
    Project: "units profile engine character jumps",
    Engine: "hz integrator substeps drag_rule speed_step",
    Character: "gravity run_speed fall_gravity_scale max_fall_speed drag width height coyote_time jump_buffer "
    "air_jumps running walls moves pogo coyote",
    Running: "acceleration braking turning overspeed_braking air_acceleration air_braking air_turning air_control "
    "standing_start",
    Walls: "slide_speed slide_time jump dodge jump_reach",
    Moves: "fast_fall_speed fast_fall_gravity attack air_attack dodge",
    Pogo: "jump ticks floor_scale wall_scale glancing_scale charge_time charge_scale max_speed",
    Coyote: "mode duration min_speed jump attack dodge pre_jump",
    Jump: "name release_speed_scale release_speed_cap stick_boost steering_lock charge_time uncharged_scale phases "
    "curve aim events",
    Phase: "name launch_speed gravity_scale released_gravity_scale duration until_speed ends_on_release min_duration "
    "forward_speed side_speed air_control hang animation",
    Key: "time height tangent speed leave_speed",
    Aim: "mode angle apex time gravity_scale max_speed",
    Event: "on time cue surface",
}
_FOR_THE_EDITOR: dict[type, str] = {
    Project: "name notes pixels_per_metre units_per_metre tile_size metrics_in levels knobs pads game",
    Jump: "locks",
    Level: "name spawn takeoff facing turn camera_angle solids targets checks links markers agent room source "
    "unmodelled backdrop",
    Solid: "id kind x y width height points z depth",
}
IN_CODE = {(owner, name) for owner, names in _IN_CODE.items() for name in names.split()}
"""The fields that the code of every engine acts on."""
FOR_THE_EDITOR = {(owner, name) for owner, names in _FOR_THE_EDITOR.items() for name in names.split()}
"""Those that change nothing about how a character moves, and the shapes of levels, which a game has already."""
COYOTE_MODES = ("ground", "wall")

_ADVICE: dict[tuple[type, str], str] = {
    (Character, "corner_correction"): "a head that clips a corner stops there",
    (Character, "climb_speed"): "the code has no ladders",
    (Walls, "ledge_grab"): "the character falls past an edge",
    (Walls, "ledge_jump"): "the jump is in the data, and your game launches it by name",
    (Jump, "detector"): "your game picks the target, and the jump aims at it",
    (Level, "gravity_angle"): "gravity pulls straight down",
    (Level, "fixtures"): "poles, ledges and rails are your game's to catch and hold",
    (Solid, "spring"): "tag that floor in your game with the name of its jump",
    (Solid, "surface"): "tag that floor in your game with the name of its surface",
}
_KINDS = {
    "ladder": "Ladders are left out: climbing is your game's.",
    "one_way": "Dropping through a one-way is left out: your engine's collision decides what stops the character.",
}
_MOST_NAMED = 3


def left_out(project: Project, has_code: bool, has_flat_body: bool, has_slopes: bool) -> tuple[str, ...]:
    """Plain data holds the whole tuning, so without code only what is in levels is lost."""
    places: dict[tuple[type, str], dict[str, None]] = {}
    for value, place in _values(project, ""):
        owner = type(value)
        for name, field in fields(owner).items():
            if getattr(value, name) != field.default and not _is_settled(owner, name, has_code):
                places.setdefault((owner, name), {})[place] = None
    sentences = [_sentence(owner, name, list(where)) for (owner, name), where in places.items()]
    if has_code:
        modes = (MOVEMENT_MODES[rule.mode] for rule in project.character.coyote if rule.mode not in COYOTE_MODES)
        sentences += [f"Coyote time after {mode.lower()} is left out: the code holds on to nothing." for mode in modes]
        kinds = {solid.kind for level in project.levels for solid in level.solids}
        sentences += [sentence for kind, sentence in _KINDS.items() if kind in kinds]
    if has_flat_body and (sideways := [jump.name for jump in project.jumps if any(p.side_speed for p in jump.phases)]):
        sentences.append(f"Sideways speed{_named(sideways)} is left out by a 2D body, which has no depth.")
    if not has_slopes and (sloped := [level.name for level in project.levels if any(map(_has_slope, level.solids))]):
        sentences.append(f"Slopes{_named(sloped)} are left out by Phaser's Arcade Physics, which has no polygons.")
    return tuple(sentences)


def _has_slope(solid: Solid) -> bool:
    if solid.points is None or solid.kind in ("ladder", "hazard"):
        return False
    corners = solid.points if solid.is_line else (*solid.points, solid.points[0])
    return any(ax != bx and ay != by for (ax, ay), (bx, by) in pairwise(corners))


def _is_settled(owner: type, name: str, has_code: bool) -> bool:
    return (owner, name) in FOR_THE_EDITOR or (owner, name) in IN_CODE or not (has_code or owner in (Level, Solid))


def _values(value: Value, place: str) -> Iterator[tuple[Value, str]]:
    """This value and those within it that the tables speak of, each with the name of its jump or level."""
    place = value.name if isinstance(value, Jump | Level) else place
    yield value, place
    for name in fields(type(value)):
        inner = getattr(value, name)
        for item in inner if isinstance(inner, tuple) else (inner,):
            if type(item) in _IN_CODE or type(item) in _FOR_THE_EDITOR:
                yield from _values(item, place)


def _sentence(owner: type, name: str, places: list[str]) -> str:
    label, advice = fields(owner)[name].param.label, _ADVICE.get((owner, name))
    verb = "are" if label.endswith("s") else "is"
    return f"{label}{_named(places)} {verb} left out{f': {advice}' if advice else ''}."


def _named(places: list[str]) -> str:
    shown = [f"“{one_line(place)}”" for place in places[:_MOST_NAMED] if place]
    more = f" and {len(places) - _MOST_NAMED} more" if len(places) > _MOST_NAMED else ""
    return f" in {', '.join(shown)}{more}" if shown else ""

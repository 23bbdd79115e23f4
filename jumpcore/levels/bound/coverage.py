"""The fields that the bound has been made to cover. Any other field that is set makes verdicts `unproven`.

So a new field is safe from the start. Name it here once the bound allows for it, and the soundness fuzz will try it.
"""

from collections.abc import Iterator

from jumpcore.model import Character, Coyote, Engine, Jump, Level, Moves, Phase, Pogo, Running, Solid, Walls
from jumpcore.model.params import Value, fields

COVERED: dict[type, str] = {
    Engine: "hz integrator substeps drag_rule speed_step",
    Character: "gravity fall_gravity_scale run_speed max_fall_speed drag width height coyote_time jump_buffer "
    "air_jumps corner_correction climb_speed running walls moves pogo coyote",
    Running: "acceleration braking turning overspeed_braking air_acceleration air_braking air_turning air_control "
    "standing_start",
    Walls: "slide_speed slide_time jump dodge jump_reach ledge_grab ledge_jump",
    Moves: "fast_fall_speed fast_fall_gravity attack air_attack dodge",
    # These act only with the pogo's jump, which is not covered.
    Pogo: "ticks floor_scale wall_scale glancing_scale charge_time charge_scale max_speed",
    Coyote: "mode duration min_speed jump attack dodge pre_jump",
    # Aiming and a detector act only near a fixture, and each fixture raises a doubt as far as detectors reach.
    Jump: "release_speed_scale release_speed_cap stick_boost steering_lock charge_time uncharged_scale phases curve "
    "aim detector",
    Phase: "launch_speed gravity_scale released_gravity_scale duration until_speed ends_on_release min_duration "
    "forward_speed air_control hang",
    Level: "spawn facing turn gravity_angle camera_angle solids fixtures links room unmodelled",
    Solid: "kind x y width height points z depth spring",
}
WITHOUT_MOTION: dict[type, str] = {
    Jump: "name events locks",
    Phase: "name animation",
    Level: "name takeoff targets checks markers agent source backdrop spawn_marked entrances",
    Solid: "id surface drawn",
}
_KNOWN = {cls: {*names.split(), *WITHOUT_MOTION.get(cls, "").split()} for cls, names in COVERED.items()}


def uncovered(value: Value, nested: bool = True) -> Iterator[str]:
    """What is set in a value, or in the values within it, and is not covered. Each is worded for a message."""
    known = next((_KNOWN[cls] for cls in type(value).__mro__ if cls in _KNOWN), ())
    for name, field in fields(type(value)).items():
        content = getattr(value, name)
        if name not in known and content != field.default:
            yield f"the {field.param.label.lower()}"
        elif nested:
            for each in content if isinstance(content, tuple) else [content]:
                yield from uncovered(each) if type(each) in COVERED else ()

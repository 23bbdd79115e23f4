"""For a team that keeps its own controller: the engine's own fields, and a few lines for what they lack."""

from collections.abc import Callable, Iterator

from attrs import frozen

from jumpcore.design.games.dialects import field_names
from jumpcore.design.games.nearest import SAME, Controller, NearestController, nearest_controller
from jumpcore.design.measure.metrics import simulate
from jumpcore.design.numbers import in_full, length_text, time_text
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError, quote
from jumpcore.export import own_snippets
from jumpcore.model import Character, Jump, Phase, Project
from jumpcore.model.params import fields
from jumpcore.model.profiles import PROFILES
from jumpcore.motion.flight import TAP

ENGINES: dict[str, tuple[str, Callable[[Controller], str]]] = {
    "godot": ("godot_character", own_snippets.godot),
    "godot_3d": ("godot_character_3d", own_snippets.godot),
    "unity": ("unity_2d", own_snippets.unity),
    "unity_3d": ("unity_3d", own_snippets.unity),
    "unreal": ("unreal", own_snippets.unreal),
    "phaser": ("phaser", own_snippets.phaser),
}
"""Each engine's profile, and the writer of its snippet."""

_FIELDS = "jump_velocity", "gravity", "gravity_scale", "hold_time", "damping", "run_speed", "hz"
_COVERED: dict[type, set[str]] = {
    Character: {"gravity", "run_speed", "fall_gravity_scale", "max_fall_speed", "drag", "width", "height"},
    Jump: {"name", "release_speed_scale", "release_speed_cap", "phases", "curve", "locks", "uncharged_scale", "aim"},
    Phase: {*fields(Phase)} - {"forward_speed", "side_speed", "air_control", "animation"},
}


@frozen
class OwnController:
    engine: str
    """Its name, for people."""
    fields: dict[str, float | bool]
    """By the names that they have in the engine, in its units and with its signs."""
    snippet: str
    """Empty if the fields are enough."""
    units: str
    hz: float
    error: float
    """The furthest that its heights stray from the tuning's, at any hold that was tried."""
    share: float
    """That, as a share of the apex height."""
    verdict: str
    results: tuple[tuple[str, str, str], ...]
    """A result's label, the tuning's value and the controller's."""
    left_out: tuple[str, ...]


def own_controller(project: Project, engine: str, jump: str | None = None, hz: float | None = None) -> OwnController:
    """`hz` is the game's physics rate. Without it, the project's if it is set to this engine, or else the default."""
    return finish(own_in_steps(project, engine, jump, hz))


def own_in_steps(project: Project, engine: str, jump: str | None, hz: float | None) -> Steps[OwnController]:
    if engine not in ENGINES:
        raise InputError(f"must be one of {', '.join(ENGINES)}, not {quote(engine)}", "engine")
    profile, write = ENGINES[engine]
    found = yield from nearest_controller(project, profile, jump, hz)
    controller, names = found.controller, field_names(profile)
    values = {names[name]: getattr(controller.game, name) or 0.0 for name in _FIELDS if name in names}
    if profile == "unreal":
        values |= {names["gravity_in_hold"]: controller.game.gravity_in_hold} if controller.game.hold_time else {}
        values[names["max_fall_speed"]] = controller.max_fall_speed or _terminal_velocity(controller)
    error, height = found.error, simulate(found.wanted).apex_height
    return OwnController(
        PROFILES[profile].name, values, write(controller), found.wanted.units, controller.game.hz, error,
        error / height, _verdict(found, height), tuple(_results(found)),
        tuple(_left_out(project, project.jump(jump), found)),
    )  # fmt: skip


def engine_for(project: Project) -> str:
    """The one that the project is set to, or else Godot."""
    return next((key for key, (profile, _) in ENGINES.items() if profile == project.profile), "godot")


def field_text(value: float | bool) -> str:
    return str(value).lower() if isinstance(value, bool) else in_full(value)


def _terminal_velocity(controller: Controller) -> float:
    """Unreal always has one. Its default will do unless the jump itself gets there."""
    return max(4000.0, round(2 * (simulate(controller.project).landing_speed or 0), -3))


def _verdict(found: NearestController, height: float) -> str:
    name, units, hz = found.wanted.jumps[0].name, found.wanted.units, found.controller.game.hz

    def size(error: float) -> str:
        return f"{length_text(error, units)} ({error / height:.1%} of its height)"

    start, held, released = f"At {hz:g} Hz this", found.held_error, found.released_error
    if found.error <= SAME * height:
        how = "as it is here" if found.error < 5e-4 * height else f"to within {found.error / height:.1%} of its height"
        return f"{start} makes “{name}” {how}, held or let go early."
    if held <= SAME * height:
        return f"{start} follows “{name}” when held, and strays by up to {size(released)} when let go early."
    more = f", and by up to {size(released)} when let go early" * (released > 1.05 * held)
    return f"{start} strays from “{name}” by up to {size(held)} when held{more}."


def _results(found: NearestController) -> Iterator[tuple[str, str, str]]:
    columns = []
    for project in (found.wanted, found.controller.project):
        held, tapped = simulate(project), simulate(project, hold=TAP)
        heights = [length_text(it.apex_height, project.units) for it in (held, tapped)]
        columns.append([*heights, time_text(held.apex_time), time_text(held.air_time or 0)])
    yield from zip(("Apex height", "Tapped height", "Time to apex", "Air time"), *columns, strict=True)


def _left_out(project: Project, jump: Jump, found: NearestController) -> Iterator[str]:
    game, wanted, height = found.controller.game, found.wanted, simulate(found.wanted).apex_height
    # Near the landing, being early by one tick is a large difference in height.
    tick = max(5 * SAME * height, (simulate(wanted).landing_speed or 0) / game.hz / 2)
    if SAME * height < found.error and found.held_error <= tick:
        yield "The exact instant of each change of gravity, which waits for one of the engine's ticks."
    if found.held_error > tick:
        shape = "curve" if jump.curve else f"{len(jump.phases)} phases" if len(jump.phases) > 1 else "phase"
        drag = " and its drag" * bool(wanted.character.drag and not game.damping)
        yield f"The shape of its {shape}{drag}: the controller has one gravity for the rise and one for the fall."
    if found.released_error > found.held_error + 2 * tick:
        yield "How it answers a release between a tap and a full hold."
    own = wanted.character.gravity * (wanted.character.fall_gravity_scale or 1.0)
    falling = abs(game.gravity) * game.gravity_scale * game.fall_multiplier
    if abs(falling / own - 1) > 0.02:
        yield f"A fall off an edge has the gravity of the jump's fall, {falling / own:.3g} times the character's own."
    if (old := project.game) and old.profile == game.profile:
        change = falling / (abs(old.gravity) * old.gravity_scale * old.fall_multiplier)
        if abs(change - 1) > 0.02:
            yield f"Your game's falls off edges change too, to {change:.3g} times the gravity that they had."
    labels = {
        field.param.label.lower(): None
        for value in (jump, *jump.phases, project.character)
        for name, field in fields(type(value)).items()
        if name not in _COVERED[type(value)] and getattr(value, name) != field.default
    }
    if labels:
        yield f"Yours to write: {', '.join(labels)}."

"""A jump: its phases or its curve, what letting go does, and how it aims at a target."""

from typing import Annotated

from attrs import frozen

from jumpcore.abilities.charge import settings as charge_settings
from jumpcore.abilities.pole.settings import Detector
from jumpcore.abilities.spring import settings as spring_settings
from jumpcore.errors import InputError
from jumpcore.limits import MAX_EVENTS, MAX_FLIGHT_TIME, MAX_KEYS, MAX_PHASES
from jumpcore.model.jumps.cues import Event
from jumpcore.model.jumps.curve import Key, check_keys
from jumpcore.model.jumps.goals import NO_GOALS, Goals
from jumpcore.model.params import LENGTH, SPEED, Choice, Items, Name, Number, Param, Value, require_unique

AIM_MODES = {"least_speed": "Least speed", "angle": "Launch angle", "apex": "Apex height", "time": "Flight time"}
CUT_LIMITS = "release_above", "release_after", "release_within", "release_every_tick"
"""The fields of a jump that say when its release cut and cap act."""


@frozen(kw_only=True, cache_hash=True)
class Phase(Value):
    tucked_away = "hang", "animation"
    name: Annotated[str | None, Name("Name", "What this phase is called on the timeline.")] = None
    launch_speed: Annotated[
        float | None,
        Number("Launch speed", "Sets the upward speed when the phase starts. The first phase needs it.", SPEED,
               usual=(0, 20), step=0.05, start=1),
    ] = None  # fmt: skip
    gravity_scale: Annotated[
        float,
        Number("Gravity scale", "Multiplies the character's gravity during this phase.", "×",
               low=-1000, high=1000, usual=(0, 6)),
    ] = 1.0  # fmt: skip
    released_gravity_scale: Annotated[
        float | None,
        Number("Gravity, let go", "Takes the place of the phase's gravity once the button is up.", "×",
               low=-1000, high=1000, usual=(0, 6), start=2),
    ] = None  # fmt: skip
    duration: Annotated[
        float | None,
        Number("Duration", "The phase ends after this long.", "s", low=0, usual=(0, 0.6), step=0.005, start=0.15),
    ] = None
    until_speed: Annotated[
        float | None,
        Number("Ends at speed", "The phase ends when upward speed has dropped to this. 0 is the apex.", SPEED,
               usual=(-10, 10), step=0.05),
    ] = None  # fmt: skip
    ends_on_release: Annotated[bool, Param("Ends on release", "The phase ends when the button is let go.")] = False
    min_duration: Annotated[
        float,
        Number("Shortest time", "Letting go does not end the phase before this.", "s",
               low=0, usual=(0, 0.6), step=0.005),
    ] = 0.0  # fmt: skip
    forward_speed: Annotated[
        float | None,
        Number("Forward speed", "Sets the speed along the facing when the phase starts. Below 0 is backwards.", SPEED,
               usual=(-15, 15), step=0.05, start=8),
    ] = None  # fmt: skip
    side_speed: Annotated[
        float | None,
        Number("Sideways speed", "Sets the speed to the left of the facing, which is in depth.", SPEED,
               usual=(-15, 15), step=0.05, start=4),
    ] = None  # fmt: skip
    air_control: Annotated[
        float | None,
        Number("Air control", "Multiplies steering rates. Without it, a phase that sets a speed has no steering.",
               "×", low=0, high=1000, usual=(0, 2), start=1),
    ] = None  # fmt: skip
    hang: Annotated[bool, Param("Hang", "The character stops dead in the air for this phase.")] = False
    animation: Annotated[str | None, Name("Animation", "A tag for the game's animation, such as Float.")] = None


@frozen(kw_only=True, cache_hash=True)
class Aim(Value):
    """How a jump gets to a target. The arc is a single throw: the jump's phases play no part."""

    mode: Annotated[str, Choice("Aim by", "What picks one arc of all that reach the target.", AIM_MODES)] = (
        "least_speed"
    )
    angle: Annotated[
        float,
        Number("Angle", "Launch angle above the horizontal, towards the target.", "°",
               low=-90, high=90, usual=(0, 90), step=0.5),
    ] = 45.0  # fmt: skip
    apex: Annotated[
        float | None,
        Number("Apex height", "Top of the arc, above its start.", LENGTH, low=0, usual=(0, 8), step=0.02, start=4),
    ] = None
    time: Annotated[
        float,
        Number("Flight time", "Time from launch to the target.", "s",
               positive=True, high=MAX_FLIGHT_TIME, usual=(0, 3)),
    ] = 1.0  # fmt: skip
    gravity_scale: Annotated[
        float,
        Number("Gravity scale", "Multiplies the character's gravity on the way to a target.", "×",
               positive=True, high=1000, usual=(0, 6)),
    ] = 1.0  # fmt: skip
    max_speed: Annotated[
        float | None,
        Number("Speed limit", "A target that needs a faster launch has no arc.", SPEED,
               positive=True, usual=(0, 30), step=0.05, start=12),
    ] = None  # fmt: skip

    def _check(self) -> None:
        if self.mode == "apex" and self.apex is None:
            raise InputError("is needed to aim by apex height", "apex")


@frozen(kw_only=True, cache_hash=True)
class Jump(Value):
    tucked_away = "release_every_tick", "follows_button", "uncharged_scale"
    name: Annotated[str, Name("Name", "What this jump is called in the library.")]
    release_speed_scale: Annotated[
        float | None,
        Number("Release cut", "Letting go multiplies a rising speed by this.", "×",
               low=0, high=1000, usual=(0, 1), start=0.5),
    ] = None  # fmt: skip
    release_speed_cap: Annotated[
        float | None,
        Number("Release cap", "Letting go limits a rising speed to this.", SPEED,
               low=0, usual=(0, 20), step=0.05, start=3),
    ] = None  # fmt: skip
    release_above: Annotated[
        float | None,
        Number("Cut above", "The release cut and cap act only above this upward speed.", SPEED,
               low=0, usual=(0, 20), step=0.05, start=3),
    ] = None  # fmt: skip
    release_after: Annotated[
        float | None,
        Number("Cut after", "The release cut and cap wait until this long after the launch.", "s",
               low=0, usual=(0, 0.6), step=0.005, start=0.1),
    ] = None  # fmt: skip
    release_within: Annotated[
        float | None,
        Number("Cut within", "The release cut and cap act only within this long of the launch.", "s",
               low=0, usual=(0, 0.6), step=0.005, start=0.2),
    ] = None  # fmt: skip
    release_every_tick: Annotated[
        bool, Param("Cut every tick", "Once the button has come up, the release cut and cap act on every tick.")
    ] = False
    run_bonus: Annotated[
        float | None,
        Number("Run bonus", "Launch speed gained for each unit of horizontal speed at take-off.", "×",
               low=0, high=1000, usual=(0, 0.6), step=0.005, start=0.2),
    ] = None  # fmt: skip
    takeoff_speed_scale: Annotated[
        float | None,
        Number("Take-off speed", "Multiplies horizontal speed at the launch, up to this many times the run speed.", "×",
               low=0, high=1000, usual=(0, 2), start=1.5),
    ] = None  # fmt: skip
    stick_boost: Annotated[
        float | None,
        Number("Stick boost", "Added at the launch, in the direction that the stick is held.", SPEED,
               usual=(0, 8), step=0.05, start=2),
    ] = None  # fmt: skip
    steering_lock: Annotated[
        float | None,
        Number("Steering lock", "The stick does nothing for this long after the launch.", "s",
               low=0, usual=(0, 0.6), step=0.005, start=0.15),
    ] = None  # fmt: skip
    follows_button: spring_settings.FollowsButton = False
    charge_time: charge_settings.ChargeTime = None
    uncharged_scale: charge_settings.UnchargedScale = 0.5
    phases: Annotated[tuple[Phase, ...], Items("Phases", "The phases, in order.", MAX_PHASES)] = ()
    curve: Annotated[tuple[Key, ...], Items("Curve", "In place of phases: keys of height over time.", MAX_KEYS)] = ()
    aim: Annotated[Aim, Param("Aiming", "How this jump gets to a target.")] = Aim()
    detector: Annotated[Detector | None, Param("Detector", "Where it looks for a pole or a ledge to go to.")] = None
    events: Annotated[tuple[Event, ...], Items("Events", "Cues for sounds and effects.", MAX_EVENTS)] = ()
    locks: Annotated[Goals, Param("Locks", "Results that the editor keeps while anything else changes.")] = NO_GOALS

    def _check(self) -> None:
        if self.release_every_tick and (self.release_speed_scale or 0) > 1:
            raise InputError("must be at most 1 when it acts on every tick", "release_speed_scale")
        if self.curve and self.phases:
            raise InputError("cannot be used together with phases", "curve")
        if self.curve:
            check_keys(self.curve)
            return
        if not self.phases:
            raise InputError("needs at least 1, unless the jump has a curve", "phases")
        require_unique((phase.name for phase in self.phases), "phases", "name")
        if self.phases[0].launch_speed is None:
            raise InputError("the first phase needs a launch speed", "phases", 0, "launch_speed")

    @property
    def has_cut(self) -> bool:
        return self.release_speed_scale is not None or self.release_speed_cap is not None

    @property
    def parts(self) -> int:
        """How many things there are to select on its timeline: its phases, or its keys."""
        return len(self.phases or self.curve)

    def part_name(self, index: int) -> str:
        return f"key {index + 1}" if self.curve else self.phase_name(index)

    def key_numbers(self, index: int) -> list[str]:
        """The numbers of a key that shape the curve. Nothing comes into the first key, or goes out of the last."""
        key = self.curve[index]
        if index == 0:
            return {"free": ["speed"], "broken": ["leave_speed"]}.get(key.tangent, [])
        speeds = ["speed", "leave_speed"] if index < len(self.curve) - 1 else ["speed"]
        return ["height", "time", *(name for name in speeds if getattr(key, name) is not None)]

    def phase_name(self, index: int) -> str:
        """A phase's name for people; one that has none goes by its number."""
        return self.phases[index].name or f"phase {index + 1}"

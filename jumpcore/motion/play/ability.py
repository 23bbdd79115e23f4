"""What an ability is to the controller. Each hook does nothing until an ability overrides it."""

from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from types import ModuleType
from typing import ClassVar, NamedTuple

from jumpcore.model import Project
from jumpcore.model.paths import is_set
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import Hit
from jumpcore.motion.play.modes import Button, Source
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input, State
from jumpcore.motion.tuning import Tuning


class Press(NamedTuple):
    """The jump that a button makes, and what allows it."""

    jump: str
    source: Source
    from_ground: bool = False


class Fall(NamedTuple):
    """What replaces the character's own numbers for one tick in the air."""

    max_fall_speed: float | None
    gravity_scale: float = 1.0
    run_speed: float | None = None


class Ability:
    title: ClassVar[str]
    switches: ClassVar[tuple[str, ...]] = ()
    """The fields that switch it on, each as a path with dots. One that starts with `jumps` is of any jump."""
    details: ClassVar[tuple[str, ...]] = ()
    """Its other fields, which have no effect until then."""
    in_levels: ClassVar[bool] = False
    """Whether a thing in the level switches it on, and no field."""
    mode: ClassVar[str | None] = None
    """The movement mode in which its `move` takes the place of running or flying."""
    mode_text: ClassVar[str] = ""
    """What play says that the character is doing in that mode."""
    keeps_facing: ClassVar[bool] = False
    """Whether the stick cannot turn the character in that mode."""
    lengthens_held_jumps: ClassVar[bool] = False
    """Whether it acts on a plain jump with the button held. A jump's own figures then say that they leave it out."""
    always_bounces: ClassVar[bool] = False
    """Whether the character bounces off every floor, and so never stands or runs."""
    move_name: ClassVar[str | None] = None
    """The move that a check must allow for it to count."""
    may_change_previews: ClassVar[bool] = True
    """False if it never acts on a jump in which no other button is pressed and the stick is held one way."""
    changes_level: ClassVar[bool] = False
    """Whether solids move, come or go because of it. Only then are `rules_for` and `change_level` called."""

    @cached_property
    def name(self) -> str:
        """The name of its folder."""
        return type(self).__module__.split(".")[-2]

    @property
    def folder(self) -> Traversable:
        return files(f"jumpcore.abilities.{self.name}")

    @cached_property
    def fields(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(path.split(".")) for path in (*self.switches, *self.details))

    @cached_property
    def switch_fields(self) -> tuple[tuple[str, ...], ...]:
        return self.fields[: len(self.switches)]

    @cached_property
    def overridden(self) -> frozenset[str]:
        """The names of the methods that it has its own version of."""
        inherited = vars(Ability).items()
        return frozenset(name for name, it in inherited if callable(it) and getattr(type(self), name) is not it)

    def part(self, module: str) -> ModuleType | None:
        """A module of its folder, such as `bound` or `example`, if it has that."""
        return _module_if_there(f"jumpcore.abilities.{self.name}.{module}")

    def is_used(self, project: Project) -> bool:
        return any(is_set(project, path) for path in self.switch_fields)

    def prepared_for(self, rules: Setup) -> "Ability | None":
        """The ability as it acts under these rules. None if it cannot act there, so that it costs a tick nothing."""
        return self if self.in_levels or self.is_used(rules.project) else None

    def hints(self, rules: Setup) -> dict[str, str]:
        """For play's list of controls, what it does with "up", "down" or a button."""
        return {}

    def doing(self, rules: Setup, player: Player) -> str | None:
        """What play says that the character is doing, if that is more than the name of its jump or its mode."""
        return None

    def charged(self, rules: Setup, player: Player) -> float | None:
        """For play's gauge, the share of a full charge that a held button has built up."""
        return None

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        """For the inspector, why one of its fields has no effect. `owner` is the value that has the field."""
        return None

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        """Whether it may act on this jump in open play, with the stick held one way. If so, previews are played."""
        return self.may_change_previews

    # The hooks of a tick, in their order. Where one gives something, the first ability that does so has the say.

    def rules_for(self, rules: Setup, player: Player) -> Setup:
        """The rules with the level as it is on this tick."""
        return rules

    def take_hold(self, rules: Setup, player: Player, input: Input) -> None:
        """Runs before the buttons are read."""

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        """Whether it has launched, or is waiting to, so that no press counts on this tick."""
        return False

    def keeps_press(self, rules: Setup, ticks: int) -> bool:
        """Whether a press of jump that has found nothing to do for this long still counts."""
        return False

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        """The jump that a button makes in a movement mode, or at a "wall"."""
        return None

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        """The jump that a press in the air makes. This spends whatever that jump costs."""
        return None

    def delays(self, rules: Setup, player: Player, input: Input, button: Button, press: Press) -> bool:
        """Whether it has taken over a press, which would otherwise launch now."""
        return False

    def move(self, rules: Setup, player: Player, input: Input) -> None:
        """One tick in its own `mode`."""

    def before_flight(self, rules: Setup, player: Player, input: Input) -> None:
        """It may change `player.flight` before a tick in the air."""

    def vary_fall(self, rules: Setup, player: Player, input: Input) -> Fall | None:
        return None

    def arrives(self, rules: Setup, player: Player) -> bool:
        """After a tick in the air: whether the flight has ended where it was meant to, before any landing."""
        return False

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        """Whether a tick in the air, made from `before` under `tuning`, has ended in a hold or a bounce."""
        return False

    def after_tick(self, rules: Setup, player: Player) -> None: ...

    def change_level(self, rules: Setup, before: Player, player: Player) -> None:
        """The level's own part of the tick, after the character's. Abilities take it in the reverse of their order."""

    # What happens to the character, whichever ability causes it.

    def on_spawn(self, rules: Setup, player: Player) -> None:
        """It stands on the ground, or else it is about to fall."""

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        """`player.jump` has started from the mode that it has `left`."""

    def on_fall_off(self, rules: Setup, player: Player, left: str) -> None:
        """It has left a mode, or a "wall", without a jump."""

    def on_stand(self, rules: Setup, player: Player, floor: Hit) -> None:
        """On each tick that ends on the ground."""

    def on_impact(self, rules: Setup, player: Player, floor: Hit, speed: float) -> None:
        """A flight has met the ground, with this upward speed."""

    def on_land(self, rules: Setup, player: Player) -> None:
        """A flight has ended on the ground or on a hold, which gives back all that can be spent in the air."""


@cache
def _module_if_there(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None

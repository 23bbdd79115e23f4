"""Changes of movement mode: launching, falling off, landing and taking hold."""

from collections.abc import Callable

from jumpcore.model import Event, Jump, Phase
from jumpcore.model.jumps.cues import cues_on
from jumpcore.motion.geometry.collision import Hit
from jumpcore.motion.play.modes import Button, Mode
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ORIGIN, State, launch

FALL = Jump(name="fall", phases=(Phase(launch_speed=0.0),))
"""Stands in for a jump while the character only falls. Its one phase is over before the fall starts."""
REGRAB_TIME = 0.25  # Seconds after letting go of a hold before it can be caught again.


def start_jump(
    rules: Setup, player: Player, jump: Jump, button: Button | None, from_ground: bool, power: float = 1.0
) -> None:
    left, (x, _, z), flight = player.mode, player.velocity, launch(jump, player.position, power)
    if left not in ("ground", "air", "rail"):
        player.let_go_at = player.tick
    player.flight = flight._replace(velocity=(x, flight.velocity[1], z), facing=player.facing, from_ground=from_ground)
    player.mode, player.jump, player.button, player.rose, player.peaked = "air", jump, button, False, False
    player.charge = player.contact = player.wall = None
    for ability in rules.abilities:
        ability.on_launch(rules, player, left, power)
    player.note("launch", jump.name)
    cue(player, lambda event: event.on == "launch")


def fall_off(rules: Setup, player: Player, mode: str) -> None:
    """Leave a movement mode without jumping. Dropping through a one-way leaves none."""
    if mode not in ("ground", ""):
        player.let_go_at = player.tick
    player.mode, player.jump, player.button, player.wall, player.contact = "air", None, None, None, None
    player.flight = falling(player)
    for ability in rules.abilities:
        ability.on_fall_off(rules, player, mode)


def leave_hold(player: Player) -> None:
    """A jump above a rail is still on it. This cuts it loose."""
    if player.mode != "air":
        player.mode, player.let_go_at, player.flight = "air", player.tick, falling(player)


def just_let_go(rules: Setup, player: Player) -> bool:
    return player.let_go_at is not None and rules.within(player.tick - player.let_go_at, REGRAB_TIME)


def falling(player: Player) -> State:
    return State(FALL, player.position, player.velocity, tick=1, released=True, phase=1, facing=player.facing)


def action(rules: Setup, player: Player, mode: str, button: Button) -> str | None:
    """The jump that a button makes in a movement mode, or at a "wall"."""
    for ability in rules.abilities:
        if name := ability.jump_for(rules, player, mode, button):
            return name
    return rules.ground_jump.name if button == "jump" and mode != "wall" else None


def stand(rules: Setup, player: Player, floor: Hit) -> None:
    player.mode, player.ground, player.surface, player.fixture = "ground", floor.normal, floor.solid.surface, None
    player.floor = floor.solid
    for ability in rules.abilities:
        ability.on_stand(rules, player, floor)


def settle(rules: Setup, player: Player, mode: Mode, what: str) -> None:
    """End a flight on the ground or on a hold."""
    player.note("land" if mode in ("ground", "rail") else "grab", what)
    cue(player, lambda event: event.on == "land")
    player.mode, player.flight, player.jump = mode, None, None
    player.velocity = (player.velocity[0], 0.0, player.velocity[2]) if mode in ("ground", "rail") else ORIGIN
    for ability in rules.abilities:
        ability.on_land(rules, player)


def end(player: Player, mode: Mode, what: str = "") -> None:
    player.note("hazard" if mode == "hazard" else "fell", what)
    player.mode, player.flight, player.jump, player.velocity = mode, None, None, ORIGIN


def cue(player: Player, due: Callable[[Event], bool]) -> None:
    if player.jump and player.jump.events:
        for event in filter(due, cues_on(player.jump.events, player.surface)):
            player.note("cue", event.cue)

"""Changes of movement mode: launching, falling off, landing and taking hold."""

from collections.abc import Callable

from jumpcore.model import Coyote, Event, Jump, Phase
from jumpcore.model.cues import cues_on
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.collision import Hit
from jumpcore.motion.play.player import BUTTONS, Arrival, Button, Contact, Grace, Mode, Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.targeting import search
from jumpcore.motion.segments import length
from jumpcore.motion.state import ORIGIN, State, launch

FALL = Jump(name="fall", phases=(Phase(launch_speed=0.0),))
"""Stands in for a jump while the character only falls. Its one phase is over before the fall starts."""
REGRAB_TIME = 0.25  # Seconds after letting go of a hold before it can be caught again.
_PLAIN_COYOTE = Coyote()


def start_jump(
    rules: Rules, player: Player, jump: Jump, button: Button | None, from_ground: bool, power: float = 1.0
) -> None:
    on_rail, (x, _, z) = player.mode == "rail", player.velocity
    if player.mode in ("ladder", "ledge", "pole"):
        player.let_go_at = player.tick
    found = search(rules, jump, player.position, player.facing, player.fixture)
    player.arrival = player.grace = player.charge = player.contact = player.wall = None
    if found.chosen and found.shot and found.shot.time > 0:
        flight = found.shot.launch(player.position)
        player.flight, player.mode = flight._replace(facing=player.facing), "air"
        player.arrival = Arrival(found.chosen.fixture, found.chosen.point, found.shot.time)
    elif on_rail:  # The jump runs by itself over flat ground, and the rail adds its height.
        player.flight = launch(jump, ORIGIN, power)
    else:
        flight = launch(jump, player.position, power)
        player.mode = "air"
        player.flight = flight._replace(
            velocity=(x, flight.velocity[1], z), facing=player.facing, from_ground=from_ground
        )
    player.jump, player.button, player.rose, player.peaked, player.slid = jump, button, False, False, 0
    player.note("launch", jump.name)
    cue(player, lambda event: event.on == "launch")


def fall_off(rules: Rules, player: Player, mode: str) -> None:
    """Leave a movement mode without jumping."""
    if mode in ("ladder", "ledge", "pole", "rail"):
        player.let_go_at = player.tick
    grace = grace_after(rules, player, mode)
    player.mode, player.jump, player.button, player.wall, player.contact = "air", None, None, None, None
    player.flight = falling(player)
    if grace and (pre_jump := coyote_rule(rules, mode).pre_jump):
        charge = player.charge
        start_jump(rules, player, rules.jumps[pre_jump], None, from_ground=False)
        player.charge = charge
    player.grace = grace


def falling(player: Player) -> State:
    return State(FALL, player.position, player.velocity, tick=1, released=True, phase=1, facing=player.facing)


def coyote_rule(rules: Rules, mode: str) -> Coyote:
    return next((rule for rule in rules.character.coyote if rule.mode == mode), _PLAIN_COYOTE)


def coyote_time(rules: Rules, rule: Coyote) -> float:
    return (rules.character.coyote_time if rule.duration is None else rule.duration) or 0.0


def grace_after(rules: Rules, player: Player, mode: str) -> Grace | None:
    """Only the ground has coyote time without a rule of its own."""
    rule = coyote_rule(rules, mode)
    duration = coyote_time(rules, rule)
    if rule.mode != mode or not duration or length(player.velocity) < (rule.min_speed or 0) - EPSILON:
        return None
    jumps = tuple(getattr(rule, button) or action(rules, player, mode, button) for button in BUTTONS)
    return Grace(mode, player.tick + 1, duration, jumps, player.wall if mode == "wall" else None)


def action(rules: Rules, player: Player, mode: str, button: Button) -> str | None:
    """The jump that a button makes in a movement mode."""
    character = rules.character
    if mode == "wall":
        return {"jump": character.walls.jump, "dodge": character.walls.dodge}.get(button)
    if button != "jump":
        return character.moves.attack if button == "attack" else character.moves.dodge
    if mode in ("pole", "rail") and player.fixture is not None:
        return rules.level.fixtures[player.fixture].jump or rules.ground_jump.name
    return (character.walls.ledge_jump if mode == "ledge" else None) or rules.ground_jump.name


def stand(player: Player, hit: Hit) -> None:
    """Be on this surface. A spring launches on the next tick."""
    player.mode, player.ground, player.surface, player.fixture = "ground", hit.normal, hit.solid.surface, None
    if hit.solid.spring:
        player.contact = Contact(hit.solid.spring, player.tick, hit.normal)


def settle(player: Player, mode: Mode, what: str) -> None:
    """End a flight on the ground or on a hold, which gives back all that can be spent in the air."""
    player.note("land" if mode in ("ground", "rail") else "grab", what)
    cue(player, lambda event: event.on == "land")
    player.mode, player.flight, player.jump, player.arrival, player.grace = mode, None, None, None, None
    player.air_jumps, player.air_attacked, player.slid = 0, False, 0
    player.charge = player.charge and player.charge._replace(mode=mode, source="carried")
    player.velocity = (player.velocity[0], 0.0, player.velocity[2]) if mode in ("ground", "rail") else ORIGIN


def end(player: Player, mode: Mode, what: str = "") -> None:
    player.note("hazard" if mode == "hazard" else "fell", what)
    player.mode, player.flight, player.jump, player.velocity = mode, None, None, ORIGIN


def cue(player: Player, due: Callable[[Event], bool]) -> None:
    if player.jump and player.jump.events:
        for event in filter(due, cues_on(player.jump.events, player.surface)):
            player.note("cue", event.cue)

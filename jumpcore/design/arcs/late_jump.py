"""What coyote time adds at one edge of a level: the last jump that works there, played tick by tick."""

from typing import NamedTuple

from jumpcore.abilities.coyote.rule import coyote_rule
from jumpcore.design.arcs.preview import preview
from jumpcore.model import Level, Project
from jumpcore.motion.flight import Flight, fly
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.segments import between
from jumpcore.motion.geometry.world import World, flat_ground
from jumpcore.motion.play import changes, ground
from jumpcore.motion.play.control import always_bounces, play_tick
from jumpcore.motion.play.modes import BUTTONS, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, State, Vector

_MOST_STRIDES = 200  # An edge further off than this many of the character's widths is not looked for.
_MOST_TICKS = 2_000


class LateJump(NamedTuple):
    fall: tuple[Vector, ...]
    """The feet at each tick, from the edge to the press."""
    flight: Flight
    """The jump through the level, from the end of the tick of the press."""
    late: float
    """Seconds after the edge."""
    gain: float | None
    """How much further than a jump from the edge it comes down to the edge's height. None if either does not."""


def has_coyote_time(project: Project) -> bool:
    return bool(project.character.coyote_time or project.character.coyote) and not always_bounces(project)


def running_rules(project: Project, level: Level, world: World) -> Rules:
    """The rules for a run along the level's facing, with no fixture to catch it."""
    return Rules(project, Level(name=level.name, facing=level.facing, turn=level.turn), world)


def run_to_edge(rules: Rules, feet: Vector) -> Player | None:
    """The player at full run, on the last spot that holds it up. None if a wall, a hazard or a spring comes first."""
    (x, z), run, floor = rules.facing, rules.character.run_speed, ground.floor_under(rules, feet)
    if not run or floor is None or floor.solid.kind == "hazard" or not is_floor(floor.normal):
        return None
    player = Player(floor.position, velocity=(x * run, 0.0, z * run), facing=(x, z))
    changes.stand(rules, player, floor)
    time, halvings = max(rules.character.width / run, rules.tuning.dt), 0
    for _ in range(_MOST_STRIDES):
        ahead = player.copy()
        ground.walk(rules, ahead, time)
        if ahead.mode == "air":
            time, halvings = time / 2, halvings + 1
            if halvings == 20:
                return player
        elif ahead.ended or ahead.contact or ahead.velocity != player.velocity:
            return None
        else:
            player = ahead
    return None


def late_jump(
    rules: Rules, edge: Player, name: str, hold: float | None = None, whole: Rules | None = None
) -> LateJump | None:
    """None unless coyote time there gives the jump of this name, or starts with it as its pre-jump.

    The `whole` level's rules have the fixtures that may catch the jump.
    """
    running = Input(rules.facing[0], depth=rules.facing[1])
    player = play_tick(rules, edge, running)
    coyote = player.coyote
    if coyote is None:
        return None
    if name in coyote.jumps:
        button = BUTTONS[coyote.jumps.index(name)]
    elif name == coyote_rule(rules, "ground").pre_jump:
        button, hold = "jump", None
    else:
        return None
    fall = [edge.position, player.position]
    while rules.within(player.tick + 1 - coyote.since, coyote.duration) and len(fall) < _MOST_TICKS:
        later = play_tick(rules, player, running)
        if later.mode != "air":
            break
        player = later
        fall.append(player.position)

    late, on_time = _pressed(rules, player, running, button), _pressed(rules, edge, running, button)
    if late is None:
        return None

    def flown(state: State, world: World) -> Flight:
        return fly(rules.tuning, world, state, hold, running.move, depth=running.depth)

    level, gain = flat_ground(edge.position[1]), None
    far, near = flown(late, level), on_time and flown(on_time, level)
    if near and far.status == near.status == "landed":
        x, _, z = between(near.end.position, far.end.position)
        gain = x * running.move + z * running.depth
    flight = preview(whole or rules, late, hold, rules.facing)
    return LateJump(tuple(fall), flight, (len(fall) - 1) * rules.tuning.dt, gain)


def _pressed(rules: Rules, player: Player, running: Input, button: Button) -> State | None:
    """The jump after the tick that launches it. One that charges is let go at once."""
    down = running._replace(jump=button == "jump", attack=button == "attack", dodge=button == "dodge")
    player = play_tick(rules, player, down)
    if player.charge:
        player = play_tick(rules, player, running)
    return player.flight if player.jump and player.mode == "air" else None

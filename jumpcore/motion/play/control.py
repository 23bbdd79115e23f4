"""One tick of play: decide what the buttons do, then move in the mode that results. docs/character.md has the rules."""

from collections.abc import Callable
from copy import copy

from jumpcore.motion.collision import is_floor
from jumpcore.motion.play import air, bouncing, changes, charging, ground, holding, rail
from jumpcore.motion.play.player import BUTTONS, PUSHED, UP, Button, Charge, Contact, Player, Source
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.walls import wall_to_jump_off
from jumpcore.motion.segments import gap, length, moved, nearest_on
from jumpcore.motion.state import Input, Vector
from jumpcore.motion.steering import direction_of, stick_of
from jumpcore.motion.world import TOUCH


def spawn(rules: Rules, position: Vector | None = None) -> Player:
    """The character at rest, at a place in the level's own coordinates or else at its spawn."""
    player = Player(rules.feet_at(position or rules.level.spawn.xyz), facing=rules.facing)
    floor = ground.floor_under(rules, player.position)
    near = (hold for hold in rules.holds if gap(hold[1], player.position) <= rules.grab_reach)
    if floor and floor.solid.kind != "hazard" and is_floor(floor.normal):
        player.position = floor.position
        changes.stand(player, floor)
        if player.contact is None and rules.character.pogo.jump:
            player.contact = Contact(rules.character.pogo.jump, -1, floor.normal, 0.0)
    elif hold := next(near, None):
        holding.take_hold(rules, player, hold[0], nearest_on(hold[1], player.position))
    elif not rail.catch(rules, player, moved(player.position, UP, TOUCH)):
        player.flight = changes.falling(player)
    player.events = ()
    return player


def play_tick(rules: Rules, player: Player, input: Input) -> Player:
    """The character one tick later. After a hazard, or a fall out of the level, it stays as it is."""
    player = copy(player)
    player.events = ()
    if player.ended:
        return player
    if input.jump and not player.last.jump:
        player.pressed_at = player.tick
    if player.mode not in ("ledge", "rail") and not _locked(rules, player):
        player.facing = direction_of(*stick_of(input)) or player.facing
    if player.mode in ("ground", "air") and player.charge is None:
        holding.mount_ladder(rules, player, input)

    if player.contact:
        bouncing.bounce(rules, player, input)
    elif player.charge:
        charging.go_on(rules, player, input)
    elif player.pressed_at is not None or input.attack or input.dodge:
        _ = any(_press(rules, player, button, input) for button in BUTTONS if _asks(rules, player, button, input))

    if player.mode == "rail":
        before = player.flight
        if (flight := rail.slide(rules, player, air.held(player, input))) and before:
            air.note_progress(rules, player, before, flight)
    else:
        _MOVES[player.mode](rules, player, input)
    bouncing.remember_speed(rules, player, length(player.velocity))
    player.last, player.tick = input, player.tick + 1
    return player


_MOVES: dict[str, Callable[[Rules, Player, Input], object]] = {
    "ground": ground.run,
    "air": air.fly,
    "ladder": holding.climb,
    "ledge": holding.hang_from_ledge,
    "pole": holding.hang_from_pole,
}


def _locked(rules: Rules, player: Player) -> bool:
    return bool(player.jump and player.flight and rules.within(player.flight.tick, player.jump.steering_lock))


def _asks(rules: Rules, player: Player, button: Button, input: Input) -> bool:
    """A press of jump that found nothing to do waits in the buffer."""
    if button != "jump":
        return bool(getattr(input, button) and not getattr(player.last, button))
    if player.pressed_at is None:
        return False
    age = player.tick - player.pressed_at
    return age == 0 or age * rules.tuning.dt <= (rules.character.jump_buffer or 0) + 1e-9


def _press(rules: Rules, player: Player, button: Button, input: Input) -> bool:
    """Whether the press was used."""
    if button == "jump" and player.mode == "ground" and input.climb < -PUSHED and ground.drop_through(rules, player):
        player.pressed_at = None
        return True
    name, source, from_ground = _choose(rules, player, button)
    if name is None:
        return False
    if button == "jump":
        player.pressed_at = None
    jump = rules.jumps.get(name, rules.ground_jump)
    if jump.charge_time is None:
        changes.start_jump(rules, player, jump, button, from_ground)
    else:
        grace = player.grace if source == "coyote" else None
        player.charge = Charge(jump, button, player.tick, player.mode, from_ground, source, grace)
        charging.go_on(rules, player, input)
    return True


def _choose(rules: Rules, player: Player, button: Button) -> tuple[str | None, Source, bool]:
    """The jump that a press makes now, what allows it, and whether it counts as from the ground. Its cost is spent."""
    character, grace = rules.character, player.grace
    if player.flight is None:
        return changes.action(rules, player, player.mode, button), "footing", player.mode == "ground"
    if (
        grace
        and rules.within(player.tick - grace.since, grace.duration)
        and (name := grace.jumps[BUTTONS.index(button)])
    ):
        player.facing = grace.away or player.facing
        return name, "coyote", grace.mode == "ground"
    if button == "attack" and character.moves.air_attack and not player.air_attacked:
        player.air_attacked = True
        _leave_the_rail(player)
        return character.moves.air_attack, "air", False
    if (name := changes.action(rules, player, "wall", button)) and (away := wall_to_jump_off(rules, player)):
        player.facing = away
        _leave_the_rail(player)
        return name, "wall", False
    if button == "jump" and player.air_jumps < len(character.air_jumps):
        player.air_jumps += 1
        return character.air_jumps[player.air_jumps - 1], "air", False
    return None, "air", False


def _leave_the_rail(player: Player) -> None:
    if player.mode == "rail":
        player.mode, player.let_go_at, player.flight = "air", player.tick, changes.falling(player)

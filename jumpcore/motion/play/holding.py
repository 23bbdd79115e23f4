"""Hanging from a ledge or a pole, and climbing a ladder."""

from jumpcore.motion.play import changes
from jumpcore.motion.play.ground import footing
from jumpcore.motion.play.player import PUSHED, Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.walls import ledge_passed, wall_pushed_at
from jumpcore.motion.segments import gap, moved, nearest_to_segment
from jumpcore.motion.state import ORIGIN, Input, Vector
from jumpcore.motion.steering import stick_of
from jumpcore.motion.world import TOUCH


def just_let_go(rules: Rules, player: Player) -> bool:
    return player.let_go_at is not None and rules.within(player.tick - player.let_go_at, changes.REGRAB_TIME)


def catch(rules: Rules, player: Player, start: Vector, input: Input) -> bool:
    """Take hold of a pole or a ledge that a fall from `start` has passed, unless down is held."""
    if player.position[1] > start[1] or input.climb < -PUSHED:
        return False
    path = start, player.position
    for fixture, segment in rules.holds_near(path):
        if fixture == player.fixture and gap(segment, start) <= rules.grab_reach:
            continue  # It has yet to get clear of the one that it left.
        if gap(path, point := nearest_to_segment(segment, path)) <= rules.grab_reach:
            take_hold(rules, player, fixture, point)
            return True
    if rules.character.walls.ledge_grab is None or just_let_go(rules, player):
        return False
    away = wall_pushed_at(rules, player, input)
    if hanging := away and ledge_passed(rules, player, start, away):
        player.position, player.wall = hanging, away
        changes.settle(player, "ledge", "ledge")
    return bool(hanging)


def take_hold(rules: Rules, player: Player, index: int, point: Vector) -> None:
    fixture = rules.level.fixtures[index]
    player.position, player.fixture, player.surface, player.wall = point, index, fixture.surface, None
    changes.settle(player, "pole", fixture.name)


def hang_from_pole(rules: Rules, player: Player, input: Input) -> None:
    if input.climb < -PUSHED:
        changes.fall_off(rules, player, "pole")


def hang_from_ledge(rules: Rules, player: Player, input: Input) -> None:
    """Up climbs onto it; down, or away from the wall, lets go."""
    assert player.wall is not None
    (x, z), (away_x, away_z), character = stick_of(input), player.wall, rules.character
    if input.climb < -PUSHED or x * away_x + z * away_z > PUSHED:
        changes.fall_off(rules, player, "ledge")
    elif input.climb > PUSHED:
        top, inwards = moved(player.position, (0.0, character.height + TOUCH, 0.0)), (-away_x, 0.0, -away_z)
        stride = moved(ORIGIN, inwards, character.width / 2 + TOUCH)
        blocked = rules.world.sweep(top, stride)
        floor = footing(rules, blocked.position if blocked else moved(top, stride), TOUCH)
        if floor and floor.solid.kind != "hazard" and rules.world.is_free(top):
            player.position, player.wall = floor.position, None
            changes.stand(player, floor)


def mount_ladder(rules: Rules, player: Player, input: Input) -> None:
    if abs(input.climb) <= PUSHED or player.contact or just_let_go(rules, player):
        return
    ladder = rules.world.ladder_at(player.position)
    if ladder is None:
        return
    at_top = player.position[1] >= ladder.bounds[3] - TOUCH
    if at_top if input.climb > 0 else rules.world.sweep(player.position, (0.0, -TOUCH, 0.0), one_ways=False):
        return
    player.surface, player.wall, player.fixture = ladder.surface, None, None
    changes.settle(player, "ladder", ladder.id or "ladder")


def climb(rules: Rules, player: Player, input: Input) -> None:
    """One-ways stop nothing on a ladder. The feet go no higher than its top."""
    world, dt, (x, z) = rules.world, rules.tuning.dt, stick_of(input)
    speed = rules.character.climb_speed or rules.character.run_speed / 2
    ladder, floor = world.ladder_at(player.position), None
    headroom = max(0.0, ladder.bounds[3] - player.position[1]) if ladder else 0.0
    for move in ((0.0, min(input.climb * speed * dt, headroom), 0.0), (x * speed * dt, 0.0, z * speed * dt)):
        hit = world.sweep(player.position, move, one_ways=False) if any(move) else None
        player.position = hit.position if hit else moved(player.position, move)
        if hit and hit.solid.kind == "hazard":
            changes.end(player, "hazard", hit.solid.id or "")
            return
        floor = floor or (hit if move[1] < 0 else None)
    player.velocity = x * speed, 0.0, z * speed
    if floor or (input.climb > 0 and headroom <= input.climb * speed * dt):
        floor = footing(rules, player.position)
    if floor and floor.solid.kind != "hazard":
        player.position = floor.position
        changes.stand(player, floor)
    elif world.ladder_at(player.position) is None:
        changes.fall_off(rules, player, "ladder")

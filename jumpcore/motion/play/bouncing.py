"""Springs and the pogo. The tick that makes a touch writes it down, and a later tick launches from that alone."""

import math
from itertools import takewhile

from jumpcore.motion.collision import Hit, is_floor
from jumpcore.motion.play import changes
from jumpcore.motion.play.player import Contact, Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.play.walls import wall_towards
from jumpcore.motion.segments import dot, length
from jumpcore.motion.state import Input, State, Vector, launch
from jumpcore.motion.steering import directed, direction_of, in_the_air

_DIAGONAL = math.sqrt(0.5)


def remember_speed(rules: Rules, player: Player, speed: float) -> None:
    if rules.character.pogo.jump:
        player.speeds = (*player.speeds, speed)[-rules.character.pogo.ticks :]


def on_a_floor(rules: Rules, player: Player, floor: Hit, falling: float) -> None:
    """A spring comes before the pogo."""
    if player.contact is None:
        _touch(rules, player, floor.normal, (player.velocity[0], falling, player.velocity[2]))


def off_a_wall(rules: Rules, player: Player, before: State, input: Input) -> bool:
    flight = player.flight
    if not (rules.character.pogo.jump and flight and any(sample.kind == "wall" for sample in flight.events)):
        return False
    x, z = in_the_air(rules.tuning, before, before.phase, input)
    for sample in takewhile(lambda sample: sample.kind != "wall", flight.events):
        if sample.kind == "phase_start" and 0 <= sample.phase < len(flight.jump.phases):
            x, z = directed(flight.jump.phases[sample.phase], before, (x, z))
    away, last = wall_towards(rules, player.position, direction_of(x, z) or player.facing), player.last_wall_bounce
    # A stick that turns the character at once would otherwise bounce it off one wall on every tick.
    if away is None or (last and last[1] == away and rules.within(player.tick - last[0], changes.REGRAB_TIME)):
        return False
    player.last_wall_bounce = player.tick, away
    kept = rules.tuning.kept_share
    _touch(rules, player, (away[0], 0.0, away[1]), (x * kept, player.velocity[1], z * kept))
    return True


def _touch(rules: Rules, player: Player, normal: Vector, velocity: Vector) -> None:
    if jump := rules.character.pogo.jump:
        speed, remembered = (
            length(velocity),
            player.speeds[max(0, len(player.speeds) + 1 - rules.character.pogo.ticks) :],
        )
        squareness = max(0.0, -dot(velocity, normal) / speed) if speed else 1.0
        player.contact = Contact(jump, player.tick, normal, max((speed, *remembered)), squareness)


def bounce(rules: Rules, player: Player, input: Input) -> None:
    """Launch from the contact, unless a held button keeps the pogo on the floor to charge."""
    contact, pogo = player.contact, rules.character.pogo
    assert contact is not None
    jump, (nx, ny, nz) = rules.jumps.get(contact.jump, rules.ground_jump), contact.normal
    if contact.speed is None:
        changes.start_jump(rules, player, jump, None, from_ground=False)
        return
    on_floor, waited = is_floor(contact.normal), player.tick - contact.tick - 1
    if on_floor and input.jump and rules.within(waited, pogo.charge_time):
        return
    least = launch(jump).velocity[1]
    angle_scale = pogo.glancing_scale + (1 - pogo.glancing_scale) * contact.squareness
    speed = max(least, contact.speed * (pogo.floor_scale if on_floor else pogo.wall_scale) * angle_scale)
    if pogo.charge_time:
        speed *= 1 + (pogo.charge_scale - 1) * min(1.0, waited * rules.tuning.dt / pogo.charge_time)
    speed = min(speed, pogo.max_speed or 1e9)
    if not on_floor:  # Half-way between straight up and straight out.
        nx, ny, nz = nx * _DIAGONAL, _DIAGONAL, nz * _DIAGONAL
        player.facing = contact.normal[0], contact.normal[2]
    player.velocity = player.velocity[0] + nx * speed, 0.0, player.velocity[2] + nz * speed
    player.pressed_at = None
    changes.start_jump(rules, player, jump, None, from_ground=False, power=ny * speed / least if least > 0 else 1.0)

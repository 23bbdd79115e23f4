"""The tick that makes a touch writes it down, and a later tick launches from that alone."""

import math
from itertools import takewhile

from jumpcore.abilities.spring.state import Contact
from jumpcore.model import Pogo, Project
from jumpcore.model.params import fields
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import Hit, is_floor
from jumpcore.motion.geometry.segments import dot, length
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import may_meet_a_wall, wall_towards
from jumpcore.motion.state import Input, State, Vector, launch
from jumpcore.motion.steering import directed, direction_of, in_the_air
from jumpcore.motion.tuning import Tuning

_DIAGONAL = math.sqrt(0.5)


class PogoAbility(Ability):
    title, switches, move_name = "Pogo", ("character.pogo.jump",), "spring"
    always_bounces = True
    details = tuple(f"character.pogo.{name}" for name in fields(Pogo) if name != "jump")

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        return "No effect without a pogo jump." if isinstance(owner, Pogo) and owner.jump is None else None

    def charged(self, rules: Setup, player: Player) -> float | None:
        contact, full = player.contact, rules.character.pogo.charge_time
        if full and contact and contact.speed is not None and player.last.jump:
            return min(1.0, (player.tick - contact.tick - 1) * rules.tuning.dt / full)
        return None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"jump": "hold to charge"} if rules.character.pogo.charge_time else {}

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return may_meet_a_wall(rules, free, start)

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        if touching := player.contact is not None:
            _bounce(rules, player, input)
        return touching

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        flight = player.flight
        if not (flight and any(sample.kind == "wall" for sample in flight.events)):
            return False
        x, z = in_the_air(tuning, before, before.phase, input)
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

    def after_tick(self, rules: Setup, player: Player) -> None:
        player.speeds = (*player.speeds, length(player.velocity))[-rules.character.pogo.ticks :]

    def on_spawn(self, rules: Setup, player: Player) -> None:
        if player.mode == "ground" and player.contact is None and rules.character.pogo.jump:
            player.contact = Contact(rules.character.pogo.jump, -1, player.ground, 0.0)

    def on_impact(self, rules: Setup, player: Player, floor: Hit, speed: float) -> None:
        if player.contact is None:  # A spring comes first.
            _touch(rules, player, floor.normal, (player.velocity[0], speed, player.velocity[2]))


def _touch(rules: Setup, player: Player, normal: Vector, velocity: Vector) -> None:
    if jump := rules.character.pogo.jump:
        speed, remembered = (
            length(velocity),
            player.speeds[max(0, len(player.speeds) + 1 - rules.character.pogo.ticks) :],
        )
        squareness = max(0.0, -dot(velocity, normal) / speed) if speed else 1.0
        player.contact = Contact(jump, player.tick, normal, max((speed, *remembered)), squareness)


def _bounce(rules: Setup, player: Player, input: Input) -> None:
    """Launch from the contact, unless a held button keeps the pogo on the floor to charge."""
    contact, pogo = player.contact, rules.character.pogo
    assert contact is not None and contact.speed is not None
    jump, (nx, ny, nz) = rules.jumps.get(contact.jump, rules.ground_jump), contact.normal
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

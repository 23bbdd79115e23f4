"""A jump's height is an offset above the rail, so the character follows its bends and comes back down."""

from jumpcore.model import Project
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.geometry.segments import between, dot, moved
from jumpcore.motion.geometry.world import FLAT_GROUND, TOUCH
from jumpcore.motion.play import air, changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.modes import PUSHED, UP, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ORIGIN, Input, State, Vector, launch
from jumpcore.motion.steering import direction_of
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning


class RailAbility(Ability):
    title, in_levels, mode, keeps_facing, move_name = "Rails", True, "rail", True, "targeted"
    mode_text = "on a rail"

    def is_used(self, project: Project) -> bool:
        return any(fixture.kind == "rail" for level in project.levels for fixture in level.fixtures)

    def prepared_for(self, rules: Setup) -> Ability | None:
        return self if rules.rails else None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"down": "let go"}

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return any(
            rail.is_near([each.position for each in free.samples], rules.grab_reach) for rail in rules.rails.values()
        )

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        on_it = mode == "rail" and button == "jump"
        return rules.level.fixtures[player.fixture].jump if on_it and player.fixture is not None else None

    def move(self, rules: Setup, player: Player, input: Input) -> None:
        before = player.flight
        if (flight := _slide(rules, player, air.held(player, input))) and before:
            air.note_progress(rules, player, before, flight)

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        return _land_on_one(rules, player, before.position)

    def on_spawn(self, rules: Setup, player: Player) -> None:
        if player.mode == "air" and not rules.can_hold(player.position):
            _land_on_one(rules, player, moved(player.position, UP, TOUCH))

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        if left == "rail" and player.jump:  # The jump runs by itself over flat ground, and the rail adds its height.
            player.mode, player.flight = "rail", launch(player.jump, ORIGIN, power)


def _land_on_one(rules: Setup, player: Player, start: Vector) -> bool:
    """Land on a rail that the move from `start` has come down on."""
    for index, spline in rules.rails.items():
        if index == player.fixture and changes.just_let_go(rules, player):
            continue
        along = spline.crossing(start, player.position, rules.grab_reach)
        if along is not None:
            point, tangent = spline.at(along)
            (vx, _, vz), (x, z), fixture = player.velocity, player.facing, rules.level.fixtures[index]
            player.forwards = (dot((vx, 0.0, vz), tangent) or dot((x, 0.0, z), tangent)) >= 0
            player.position, player.fixture, player.along, player.wall = point, index, along, None
            player.surface = fixture.surface
            changes.settle(rules, player, "rail", fixture.name)
            return True
    return False


def _slide(rules: Setup, player: Player, input: Input) -> State | None:
    """Gives the jump as this tick has left it, if there is one. Down drops off the rail."""
    assert player.fixture is not None
    spline, fixture, start = rules.rails[player.fixture], rules.level.fixtures[player.fixture], player.position
    speed = (fixture.speed or rules.character.run_speed) * (1 if player.forwards else -1)
    player.along += speed * rules.tuning.dt
    point, tangent = spline.at(player.along)
    flight = player.flight and step(rules.tuning, FLAT_GROUND, player.flight, Input(jump=input.jump))
    height, rising = (flight.position[1], flight.velocity[1]) if flight else (0.0, 0.0)
    player.position = moved(point, (0.0, height, 0.0))
    player.velocity = moved(moved(ORIGIN, tangent, speed), (0.0, rising, 0.0))
    player.facing = direction_of(player.velocity[0], player.velocity[2]) or player.facing
    player.flight = flight

    hit = rules.world.sweep(start, between(start, player.position), one_ways=False)
    if hit and hit.solid.kind == "hazard":
        player.position = hit.position
        changes.end(player, "hazard", hit.solid.id or "")
    elif hit and is_floor(hit.normal):  # The rail runs into the ground.
        player.position, player.let_go_at = hit.position, player.tick
        changes.settle(rules, player, "ground", hit.solid.id or "")
        changes.stand(rules, player, hit)
    elif hit:
        player.position, player.velocity = hit.position, ORIGIN
        changes.fall_off(rules, player, "rail")
    elif flight and flight.status == "air":
        if not 0 <= player.along <= spline.length:  # Past its end, the jump goes on as any other.
            player.mode, player.let_go_at = "air", player.tick
            player.flight = flight._replace(position=player.position, velocity=player.velocity, facing=player.facing)
    else:
        if flight:
            changes.settle(rules, player, "rail", fixture.name)
        if not 0 <= player.along <= spline.length or input.climb < -PUSHED:
            changes.fall_off(rules, player, "rail")
    return flight

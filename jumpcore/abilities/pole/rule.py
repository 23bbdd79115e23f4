"""A fall catches a pole or a ledge that it passes, and a jump with a detector flies to one by itself."""

from jumpcore.abilities.pole.state import Arrival
from jumpcore.abilities.pole.targeting import search
from jumpcore.model import Project
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.segments import gap, nearest_on, nearest_to_segment
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.modes import PUSHED, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input, State, Vector
from jumpcore.motion.steering import stick_of
from jumpcore.motion.tuning import Tuning


class PoleAbility(Ability):
    title, in_levels, mode, move_name = "Poles and ledges", True, "pole", "targeted"
    mode_text = "holding on"
    details = ("jumps.detector",)

    def is_used(self, project: Project) -> bool:
        holds = any(fixture.kind != "rail" for level in project.levels for fixture in level.fixtures)
        return holds or any(jump.detector for jump in project.jumps)

    def prepared_for(self, rules: Setup) -> Ability | None:
        return self if rules.holds else None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"down": "let go"}

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return bool(rules.holds_near([sample.position for sample in free.samples]))

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        on_it = mode == "pole" and button == "jump"
        return rules.level.fixtures[player.fixture].jump if on_it and player.fixture is not None else None

    def move(self, rules: Setup, player: Player, input: Input) -> None:
        if input.climb < -PUSHED:
            changes.fall_off(rules, player, "pole")

    def before_flight(self, rules: Setup, player: Player, input: Input) -> None:
        """A targeted jump flies by itself unless, once its lock is over, the stick pulls against it."""
        if (flight := player.flight) is None or flight.steering:
            return
        (x, z), lock = stick_of(input), player.jump.steering_lock if player.jump else None
        against = x * flight.velocity[0] + z * flight.velocity[2] < 0
        if not player.arrival or (against and not rules.within(flight.tick, lock)):
            player.arrival, player.flight = None, flight._replace(steering=True)

    def arrives(self, rules: Setup, player: Player) -> bool:
        """On the tick in which its time is up. Anything that it meets before then ends the attempt to get there."""
        arrival, flight = player.arrival, player.flight
        if arrival is None or flight is None:
            return False
        due = arrival.time - 1e-6
        if any(s.kind in ("wall", "ceiling", "landed", "hazard", "fell") and s.time < due for s in flight.events):
            player.arrival = None
        elif flight.tick * rules.tuning.dt >= due:
            _hang(rules, player, arrival.fixture, arrival.position)
        return player.mode == "pole"

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        """Take hold of one that a fall has passed, unless down is held."""
        start = before.position
        if player.position[1] > start[1] or input.climb < -PUSHED:
            return False
        path = start, player.position
        for fixture, segment in rules.holds_near(path):
            if fixture == player.fixture and gap(segment, start) <= rules.grab_reach:
                continue  # It has yet to get clear of the one that it left.
            if gap(path, point := nearest_to_segment(segment, path)) <= rules.grab_reach:
                _hang(rules, player, fixture, point)
                return True
        return False

    def on_spawn(self, rules: Setup, player: Player) -> None:
        near = (hold for hold in rules.holds if gap(hold[1], player.position) <= rules.grab_reach)
        if player.mode == "air" and (hold := next(near, None)):
            _hang(rules, player, hold[0], nearest_on(hold[1], player.position))

    def on_launch(self, rules: Setup, player: Player, left: str, power: float) -> None:
        player.arrival = None
        if player.jump is None or player.jump.detector is None:
            return
        found = search(rules, player.jump, player.position, player.facing, player.fixture)
        if found.chosen and found.shot and found.shot.time > 0:
            player.flight, player.mode = found.shot.launch(player.position)._replace(facing=player.facing), "air"
            player.arrival = Arrival(found.chosen.fixture, found.chosen.point, found.shot.time)

    def on_land(self, rules: Setup, player: Player) -> None:
        player.arrival = None


def _hang(rules: Setup, player: Player, index: int, point: Vector) -> None:
    fixture = rules.level.fixtures[index]
    player.position, player.fixture, player.surface, player.wall = point, index, fixture.surface, None
    changes.settle(rules, player, "pole", fixture.name)

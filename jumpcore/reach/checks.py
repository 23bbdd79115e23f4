"""Run the checks of a project's levels."""

from collections.abc import Callable, Collection, Iterator

from attrs import evolve, frozen

from jumpcore.design.steps import Steps, finish
from jumpcore.model import Check, Level, Project
from jumpcore.reach.breaks import with_break_named
from jumpcore.reach.difficulty.rating import hardest_step, is_still_wide, rated_route, rating_text
from jumpcore.reach.moves import without_pickups
from jumpcore.reach.naming import end_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import Route, end_spots, rest_on, start_spots
from jumpcore.reach.search.by_playing.retrace import Trace, retraced, trace_of
from jumpcore.reach.search.efforts import Effort
from jumpcore.reach.terrain.terrain import Terrain

_PAUSE = 64  # Ticks between chances to pause.
WideWays = dict[tuple[Terrain, Check], list[tuple[int, int]]]
"""For a check with a least window, the two places of each hop of the route on which it last held."""


@frozen(eq=False)
class Outcome:
    level: Level
    check: Check
    route: Route
    names: tuple[str, str] | None = None
    """What a person knows the check's two ends by."""
    rating: str = ""
    """The route's chance and its hardest step in words, if its windows were measured."""

    @classmethod
    def of(cls, reach: Reach, level: Level, check: Check, found: Route, timing_error: float | None = None) -> "Outcome":
        names = end_name(reach, check.start), end_name(reach, check.end)
        rating = rating_text(reach, found, timing_error)
        if timing_error and hardest_step(found.timings) is not None and reach.level.changes:
            rating += "; an easier route was not looked for"
        return cls(level, check, found, names, rating)

    @property
    def title(self) -> str:
        return " → ".join(self.names or (end_name(None, self.check.start), end_name(None, self.check.end)))

    @property
    def holds(self) -> bool:
        """A check whose verdict is unproven never holds."""
        return self.route.verdict == self.check.expect


class OldProofs:
    """The routes that have proved checks. One that still works after an edit is a true proof, and needs no search."""

    def __init__(self) -> None:
        self._traces: dict[tuple[str, Check], Trace] = {}

    def keep(self, reach: Reach, check: Check, route: Route) -> None:
        # One route does not stand for all pickups, and a whole play's moves do not tell its taps from its jumps.
        if route.proof and len(reach.level.pickups_named(check.end)) < 2 and "jump" in reach.moves:
            self._traces[reach.level.name, check] = trace_of(reach.pilot, route.proof.found)

    def still_works(self, reach: Reach, check: Check) -> Steps[bool]:
        """The route is only played, so the bound is not prepared."""
        if not (trace := self._traces.get((reach.level.name, check))):
            return False
        yield from reach.terrain.build()
        pilot, pickups = reach.pilot, [pickup.id for pickup in reach.level.pickups_named(check.end)]
        start = pilot.at_rest(*trace[0].position[:2]).player
        place, x = pilot.place_of(start), start.position[0]
        if not any(it.place == place and it.left <= x <= it.right for it in start_spots(reach, check.start)):
            return False
        ends = {} if pickups else {spot.place: spot for spot in end_spots(reach, check.end)[::-1]}
        for trip in retraced(pilot, trace):
            if not trip.moves <= reach.moves:
                break
            if pickups and trip.player.progress.taken.issuperset(pickups):
                return True
            if (place := pilot.place_of(trip.player)) in ends and rest_on(reach, trip, ends.pop(place or 0)):
                return True
            if trip.player.tick % _PAUSE == 0:
                yield
        return False


class Reaches:
    """One `Reach` for each level of a project and each set of moves, made when it is first asked for."""

    def __init__(self, project: Project, old_proofs: OldProofs | None = None, wide: WideWays | None = None) -> None:
        """To try many tunings or layouts, give each the same `old_proofs` or `wide`, which `holds` tries first."""
        self._wide: WideWays = {} if wide is None else wide
        self.project, self._old_proofs = project, old_proofs
        self._made: dict[tuple[str, frozenset[str], frozenset[str]], Reach] = {}

    def of(self, level: Level, moves: Collection[str] = (), without: Collection[str] = ()) -> Reach:
        key = level.name, frozenset(moves), frozenset(without)
        if key not in self._made:
            self._made[key] = Reach(*without_pickups(self.project, level, without), moves)
        return self._made[key]

    def outcome(self, level: Level, check: Check, effort: Effort | None = "thorough") -> Steps[Outcome]:
        reach = self.of(level, check.moves, check.without)
        found = yield from rated_route(reach, check, effort, self.project.timing_error)
        return Outcome.of(reach, level, check, found, self.project.timing_error)

    def checks(self) -> Iterator[tuple[Level, Check]]:
        return ((level, check) for level in self.project.levels for check in level.checks)

    def holds(self, level: Level, check: Check) -> Steps[bool]:
        """This is for trying many tunings. It makes no thorough search, which near a limit would run on every try."""
        if check.expect != "reachable":  # Only the bound can rule out.
            return (yield from self.outcome(level, check, None)).holds
        reach, old = self.of(level, check.moves, check.without), None if check.least_window else self._old_proofs
        if old and (yield from old.still_works(reach, check)):
            return True
        if (steps := self._wide.get((reach.terrain, check))) and (yield from is_still_wide(reach, check, steps)):
            return True
        outcome = yield from self.outcome(level, check, "guided")
        if check.least_window and outcome.holds and not (reach.level.changes or level.pickups_named(check.end)):
            self._wide[reach.terrain, check] = [(hop.start, hop.end) for hop in outcome.route.hops]
        if old:
            old.keep(reach, check, outcome.route)
        return outcome.holds

    def all_hold(self) -> Steps[bool]:
        """The quickest to run go first: those that ask only the bound, and last those whose windows are played."""
        ordered = sorted(self.checks(), key=lambda each: (each[1].expect == "reachable", bool(each[1].least_window)))
        for level, check in ordered:
            if not (yield from self.holds(level, check)):
                return False
        return True

    def outcomes(self, progress: Callable[[float], None] = lambda share: None) -> Steps[list[Outcome]]:
        found, checks = list[Outcome](), list(self.checks())
        for level, check in checks:
            progress(len(found) / len(checks))
            outcome, reach = (yield from self.outcome(level, check)), self.of(level, check.moves, check.without)
            found.append(evolve(outcome, route=(yield from with_break_named(reach, check, outcome.route))))
        return found


def run_checks(project: Project, progress: Callable[[float], None] = lambda share: None) -> list[Outcome]:
    """Every check of every level, in order. `progress` is told the share of them that is done."""
    return finish(Reaches(project).outcomes(progress))

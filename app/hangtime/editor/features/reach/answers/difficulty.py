"""Windows and easiest ways, as far as the background has measured them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from hangtime.editor.features.reach.answers.findings import survey_answer
from hangtime.editor.features.reach.answers.graph import ReachGraph
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.shell import Job, Store
from hangtime.editor.shell.background import WINDOWS
from jumpcore.reach.difficulty.easiest import easiest_ways, risk
from jumpcore.reach.difficulty.hops import is_timed, timed
from jumpcore.reach.hop import Hop

Grade = Literal["easy", "tricky", "hard"]
EASY, TRICKY = 0.95, 0.7  # The least chance of each.
_AT_ONCE = 4  # Hops that are measured between two redraws.


class EasiestWays(NamedTuple):
    graph: ReachGraph
    timing_error: float
    ways: dict[int, Hop]
    """For each place, the last hop of the easiest way to it from the start."""


def grade_of(chance: float) -> Grade:
    return "easy" if chance >= EASY else "tricky" if chance >= TRICKY else "hard"


def shown_error(store: Store) -> float | None:
    """The timing error, while the level is coloured by it."""
    return store.project.timing_error if store.state(ReachState).shows_difficulty else None


def measure_soon(store: Store, graph: ReachGraph, hops: Iterable[Hop]) -> int:
    """Have the windows of some of the graph's hops measured. Gives how many are left."""
    left = [hop for hop in hops if not is_timed(graph.reach, hop)]

    def job() -> Job[None]:
        for hop in left[:_AT_ONCE]:
            yield from timed(graph.reach, hop)

    store.background.ask("windows", left[:_AT_ONCE], job if left and _is_at_rest(store) else None, WINDOWS)
    return len(left)


def easiest_of(store: Store) -> EasiestWays | None:
    """None while the switch is off, and until the ways are known for the survey that is shown."""
    graph, error = survey_answer(store).value, shown_error(store)
    if graph is None or error is None:
        store.background.drop("difficulty")
        return None

    def job() -> Job[EasiestWays]:
        leads = {
            start: [hop for hop in hops.values() if hop.verdict == "reachable" and not graph.is_pit_or_sky(hop.end)]
            for start, hops in graph.leads.items()
        }
        # What can only be steered to in the fall from the spawn has no way in, and so is a start too.
        reached = (place for place in graph.surfaces if graph.status(place) == "reachable")
        starts = graph.survey.origins | {place for place in reached if place not in graph.ways_in}
        return EasiestWays(graph, error, (yield from easiest_ways(graph.reach, leads, starts, risk(error))))

    wanted = _is_at_rest(store) and not graph.searching
    found, _ = store.background.ask("difficulty", (graph, error), job if wanted else None, WINDOWS)
    return found if found and found.graph.reach is graph.reach else None


def _is_at_rest(store: Store) -> bool:
    return survey_answer(store).fresh and not store.in_gesture

"""Which hops the canvas shows, and what of reach lies under the pointer. All of them at once would be a tangle."""

import math
from typing import NamedTuple, TypeVar

from hangtime.editor.common.camera import XY, Camera
from hangtime.editor.common.geometry import distance_to_line
from hangtime.editor.features.reach.answers.difficulty import easiest_of, grade_of, measure_soon, shown_error
from hangtime.editor.features.reach.answers.findings import graph_of, outcomes_of, retune_of
from hangtime.editor.features.reach.answers.graph import ReachGraph, path_of
from hangtime.editor.features.reach.words import change_text, hop_text
from hangtime.editor.shell import Item, Store
from jumpcore.reach.bearing import importance
from jumpcore.reach.checks import Outcome
from jumpcore.reach.difficulty.hops import known
from jumpcore.reach.hop import Hop

T = TypeVar("T")
_SHORT_ROUTE = 4
_MOST_HOPS = 160
_SURFACE_REACH, _HOP_REACH = 7, 5  # Pixels.


class ShownHop(NamedTuple):
    item: Item
    path: list[XY]
    look: str  # "way", "chosen", a grade of difficulty, or the kind of a change.
    text: str
    is_faint: bool = False  # Whether it gives way to the changes that cut a place off.


def selected_surface(store: Store) -> int | None:
    """The selected surface, or the one that the selected hop starts from."""
    item, graph = store.focus.item, graph_of(store)
    return item[1] if graph and item and item[0] in ("surface", "hop") and item[1] in graph.lines else None


def selected_check(store: Store) -> int | None:
    item = store.focus.item
    there = store.camera.mode == "reach" and item and item[0] == "check" and item[1] < len(store.level.checks)
    return item[1] if there and item else None


def selected_outcome(store: Store) -> Outcome | None:
    index = selected_check(store)
    return None if index is None else outcomes_of(store).get(store.level.checks[index])


def shown_hops(store: Store) -> list[ShownHop]:
    """A retune's changes, and the selected surface's hops or check's route. With none of these, the ways in."""
    graph = graph_of(store)
    if graph is None:
        return []
    retune, outcome, place = retune_of(store), selected_outcome(store), selected_surface(store)
    chosen = store.focus.item if store.focus.item and store.focus.item[0] == "change" else None

    easiest, error = easiest_of(store), shown_error(store)
    asked = outcome.route.hops if outcome else () if place is None else graph.leads.get(place, {}).values()
    # A check that allows only some moves has hops of its own, which the survey's reach must not measure.
    unmeasured = measure_soon(store, graph, (hop for hop in asked if hop.origin or _is_of(graph, hop)))

    def work() -> list[ShownHop]:
        found = []
        for change in sorted(retune.changes, key=importance) if retune else ():
            item = "change", change.new.start, change.new.end
            matters = change.kind != "unproven" and change.bearing != "aside"
            asked_for = place == change.new.start or (place is None and (matters or item == chosen))
            if retune and asked_for:
                is_faint = bool(retune.breaks) and change.bearing != "decisive" and place is None and item != chosen
                text = change_text(change, short=True) * (not is_faint)
                found.append(ShownHop(item, retune.path(change), change.kind, text, is_faint))
        changed = {each.item[1:] for each in found}
        ways = [hop for hop in graph.ways_in.values() if not found and not graph.is_pit_or_sky(hop.end)]
        is_asked, plain = bool(outcome) or place is not None, list[ShownHop]()
        timings = dict(zip(outcome.route.hops, outcome.route.timings, strict=False)) if outcome else {}
        for hop in asked if is_asked else easiest.ways.values() if easiest else ways:
            if hop.found and (hop.start, hop.end) not in changed:
                timed = (timings.get(hop) or known(graph.reach, hop)) if is_asked or easiest else None
                look = grade_of(timed.chance(error)) if timed and error else "chosen" if is_asked else "way"
                # On a long route, a label for each hop that needs no care would hide those that do.
                is_idle = outcome and len(asked) > _SHORT_ROUTE and timed and timed.seconds == math.inf
                text = hop_text(hop, timed, error) * (not is_idle and (is_asked or look != "easy"))
                item = ("route" if outcome else "hop"), hop.start, hop.end
                plain.append(ShownHop(item, path_of(graph.reach, hop, timed), look, text))
        return found + sorted(plain, key=lambda each: (each.look != "hard", each.look != "tricky"))

    every = store.cached("shown hops", (graph, retune, outcome, place, chosen, easiest, error, unmeasured), work)
    in_view = [each for each in every if store.camera.sees(each.path[0], each.path[-1])]
    return in_view[:_MOST_HOPS] + [each for each in in_view[_MOST_HOPS:] if each.item == store.focus.item]


def _is_of(graph: ReachGraph, hop: Hop) -> bool:
    return graph.leads.get(hop.start, {}).get(hop.end) is hop


def surface_under(store: Store, pixel: XY, reach: float = _SURFACE_REACH) -> int | None:
    graph = graph_of(store)
    lines = {place: graph.lines[place] for place in graph.surfaces} if graph else {}
    return _nearest(store.camera, pixel, reach, lines)


def hop_under(store: Store, pixel: XY) -> Item | None:
    return _nearest(store.camera, pixel, _HOP_REACH, {each.item: each.path for each in shown_hops(store)})


def _nearest(camera: Camera, pixel: XY, pixels: float, lines: dict[T, list[XY]]) -> T | None:
    """The key of the nearest line, if that is within so many pixels."""
    at, reach = camera.to_level(pixel), pixels / camera.scale
    near = (key for key, line in lines.items() if min(line)[0] - reach <= at[0] <= max(line)[0] + reach)
    gaps = {key: gap for key in near if (gap := distance_to_line(at, lines[key])) <= reach}
    return min(gaps, key=gaps.__getitem__, default=None)

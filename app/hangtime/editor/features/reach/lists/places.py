"""The lists of the open level's places: the selected surface, what the start leads to, pickups and openings."""

from collections import Counter

from hangtime.editor.canvas.description import ReachRowData
from hangtime.editor.canvas.items.pickups import middle_of
from hangtime.editor.features.reach import words
from hangtime.editor.features.reach.answers import findings
from hangtime.editor.features.reach.answers.asking import Answer
from hangtime.editor.features.reach.answers.graph import ReachGraph
from hangtime.editor.features.reach.answers.losses import losses_of
from hangtime.editor.features.reach.description import ReachGroupData
from hangtime.editor.features.reach.difficulty.answers import shown_error
from hangtime.editor.features.reach.lists.rows import group, row_of
from hangtime.editor.features.reach.state import ROWS
from hangtime.editor.shell import Store
from jumpcore import Pickup, Point
from jumpcore.abilities.locks.settings import ALL_PICKUPS
from jumpcore.design.numbers import counted
from jumpcore.reach.advice import advice
from jumpcore.reach.difficulty.hops import known
from jumpcore.reach.entrances import spawn_fault
from jumpcore.reach.naming import end_name, is_goal

_PLACES = 4
_MISSES = 2  # Of the places that a surface does not lead to, the nearest are listed at first.


def surface_list(store: Store, answer: Answer[ReachGraph], graph: ReachGraph, place: int) -> ReachGroupData:
    reach, leads = graph.reach, graph.leads.get(place, {})
    ends = [end for end in graph.nearest(place, list(graph.lines)) if end != place]
    missed = [end for end in ends if end not in leads and end < len(reach.surfaces)]
    sure = [end for end in ends if end in leads and leads[end].verdict == "reachable"]
    unsure = [end for end in ends if end in leads and end not in sure]

    def row(end: int) -> ReachRowData:
        """The row is about one direct hop. If the place itself has another verdict, the row shows no sign."""
        hop, name = leads.get(end), graph.name(end)
        if hop and hop.verdict == "reachable":
            item = ("hop", place, end) if hop.found else None
            return row_of(
                store, "▶" if item else "→", name, words.hop_text(hop, known(reach, hop), shown_error(store)), item
            )
        if hop and not answer.settled:
            return row_of(store, "searching", name, words.NOT_YET)
        verdict, why = (hop.verdict, hop.reason) if hop else ("unreachable", _miss(graph, place, end))
        if verdict == graph.status(end):
            return row_of(store, verdict, name, f"{verdict}: {why}")
        return row_of(store, "·", name, f"no direct hop{' is known' * bool(hop)}: {why}")

    status = graph.status(place)
    said = words.status_text(graph, place).replace(status, f"{status} from {graph.origin}", 1)
    note = f"{said[0].upper()}{said[1:]}." + " There is no way out." * (place in graph.survey.traps)
    note = note if answer.fresh else f"Before the last edit: {said}."
    count = _count(answer, counted(len(sure), "hop"), len(unsure))
    note += f" {advice(said)}" if status == "unproven" and answer.fresh else ""
    name, places = graph.name(place), [*sure, *unsure, *missed]
    first = min(ROWS, len(sure) + len(unsure) + _MISSES)
    actions = [] if is_goal(name) else [["Make this the goal", "reach.goal", {"place": place}]]
    found = group(store, "surface", f"Hops from {name}", places, row, note, count, actions, first=first)
    return found | {"name": {"value": name, "place": place, "id": reach.name(place)}}


def level_list(store: Store, answer: Answer[ReachGraph]) -> ReachGroupData:
    if (graph := answer.value) is None:
        return group(store, "level", "From the start", (), lambda row: row, note=words.NOT_YET)
    survey, statuses = graph.survey, Counter(map(graph.status, graph.surfaces))
    listed = [place for place in graph.surfaces if graph.status(place) not in ("reachable", "searching")]

    def row(place: int) -> ReachRowData:
        item, status = ("surface", place), graph.status(place)
        if place in survey.traps:
            how = " from an entrance" * (status == "entered")
            return row_of(store, "▼", graph.name(place), f"can be entered{how}, but not left", item)
        return row_of(store, status, graph.name(place), words.status_text(graph, place), item)

    sure = f"{statuses['reachable']:,} of {counted(len(graph.surfaces), 'surface')}"
    unsure = sum(survey.verdicts[place] == "unproven" for place in graph.surfaces)
    cut_off = losses_of(store).all
    places = [*sorted(survey.traps), *(place for place in listed if place not in survey.traps)]
    # The lowest are the nearest misses, and the tops of walls come last.
    places.sort(
        key=lambda place: (place not in cut_off, place not in survey.traps, graph.reach.terrain.bounds_of(place)[1])
    )
    is_retuned = findings.baseline(store) is not None  # Then what has changed matters more.
    return group(
        store,
        "level",
        "From the start",
        places,
        row,
        _level_note(graph),
        _count(answer, sure, unsure),
        folded=is_retuned,
        first=_PLACES,
    )


def pickup_list(store: Store, answer: Answer[ReachGraph], graph: ReachGraph) -> ReachGroupData:
    """Those that are missed, or that can be taken only at a price."""
    routes, level = graph.survey.pickups, graph.reach.level
    verdicts = Counter(route.verdict for route in routes.values())

    def row(pickup: Pickup) -> ReachRowData:
        (x, y), name = middle_of(pickup.bounds), pickup.id
        found = row_of(store, graph.pickup_status(name), end_name(graph.reach, name), words.pickup_text(graph, name))
        return found | {"action": ("reach.look", {"x": x, "y": y})}

    listed = [each for each in level.pickups if routes[each.id].reason and graph.pickup_status(each.id) != "searching"]
    listed.sort(key=lambda each: routes[each.id].verdict == "reachable")
    count = _count(answer, f"{verdicts['reachable']:,} of {len(routes):,}", verdicts["unproven"])
    checked = any(check.end == ALL_PICKUPS for check in store.level.checks)
    actions = [] if checked else [["+ Check for all", "check.pickups"]]
    return group(store, "pickups", "Pickups", listed, row, count=count, actions=actions, folded=not listed)


def opening_list(store: Store, graph: ReachGraph) -> ReachGroupData | None:
    count = len(graph.reach.surfaces)
    places = [place for place in graph.lines if place >= count and not graph.reach.openings[place - count].is_sky]
    # The order must not follow the switches, or a row would move as it is clicked.
    places.sort(key=lambda place: place not in graph.entrances)

    def row(place: int) -> ReachRowData:
        status, is_on, name = graph.status(place), graph.entrances.get(place), graph.name(place)
        detail = words.opening_text(graph, place)
        if status == "entered" and detail:
            detail += words.status_text(graph, place).removeprefix("reached from an entrance")
        elif status != "reachable":
            detail = ", ".join(filter(None, [detail, words.status_text(graph, place)]))
        (ax, ay), (bx, by) = graph.lines[place]
        found = row_of(store, status, name, detail)
        found["action"] = "reach.look", {"x": (ax + bx) / 2, "y": (ay + by) / 2}
        if is_on is not None:
            switch = "reach.entrance", {"place": place, "on": not is_on}
            found["toggle"] = {"label": f"Come in by {name}", "on": is_on, "action": switch}
        return found

    note = "Switch on each gap that the player comes in by." * bool(graph.entrances)
    return group(store, "openings", "Entrances and exits", places, row, note=note, folded=True) if places else None


def unmodelled_list(store: Store) -> ReachGroupData | None:
    level = store.level
    kinds: dict[str, list[Point | None]] = {}
    for thing in level.unmodelled:
        kinds.setdefault(thing.name, []).append(thing.at)

    def row(name: str) -> ReachRowData:
        at, count = next(filter(None, kinds[name]), None), len(kinds[name])
        action = ("reach.look", {"x": at.x, "y": at.y}) if at else None
        return row_of(store, "⊠", name if count == 1 else f"{name} × {count:,}", "", None) | {"action": action}

    note = "Reach knows nothing of these. Where one takes the player somewhere, draw a passage."
    actions = [["+ Passage", "tool", {"name": "passage"}]]
    return (
        group(
            store,
            "unmodelled",
            "Not modelled",
            list(kinds),
            row,
            note,
            f"{len(level.unmodelled):,}",
            actions,
            folded=True,
        )
        if kinds
        else None
    )


def _level_note(graph: ReachGraph) -> str:
    survey, reach = graph.survey, graph.reach
    if reach.doubts:
        return f"Nothing can be called unreachable here: {'; '.join(reach.doubts)}."
    if fault := spawn_fault(reach):
        return f"Nothing is ruled out, since {fault}. Drag the spawn."
    if not survey.origins:
        return "The spawn leads to no surface. Drag it."
    note = "Select a surface to see where it leads."
    if survey.from_spawn:
        return f"Green is what the spawn leads to. {note}" if graph.entrances else note
    doors = f" and {counted(len(survey.entrances), 'entrance')}" * bool(survey.entrances)
    return f"The map marks no spawn, so this is from a guessed one{doors}. {note}"


def _miss(graph: ReachGraph, start: int, end: int) -> str:
    reach = graph.reach
    return reach.shortfall(start, end).text(reach.units) + ", before anything has changed" * reach.level.changes


def _count(answer: Answer[ReachGraph], sure: str, unsure: int) -> str:
    if not answer.fresh:
        return f"{sure} · out of date"
    return sure if not unsure else f"{sure}, {unsure:,} unproven" if answer.settled else f"{sure} so far"

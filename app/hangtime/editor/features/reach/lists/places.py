"""The lists of the open level's places: the selected surface, what the start leads to, pickups and openings."""

from collections import Counter

from hangtime.editor.features.reach import words
from hangtime.editor.features.reach.answers import findings
from hangtime.editor.features.reach.answers.asking import Answer
from hangtime.editor.features.reach.answers.difficulty import shown_error
from hangtime.editor.features.reach.answers.graph import ReachGraph, middle
from hangtime.editor.features.reach.answers.losses import losses_of
from hangtime.editor.features.reach.description import ReachGroupData, ReachRowData
from hangtime.editor.features.reach.lists.rows import group, list_row, looking_at, plain_row
from hangtime.editor.features.reach.state import ROWS
from hangtime.editor.shell import Store
from jumpcore import Point
from jumpcore.abilities.locks.settings import ALL_PICKUPS
from jumpcore.design.numbers import counted
from jumpcore.reach.advice import advice
from jumpcore.reach.difficulty.hops import known
from jumpcore.reach.entrances import spawn_fault
from jumpcore.reach.naming import is_goal

_PLACES = 4
_MISSES = 2  # So many of the nearest places that a surface does not lead to are listed at first.


def surface_list(store: Store, answer: Answer[ReachGraph], graph: ReachGraph, place: int) -> ReachGroupData:
    reach, leads = graph.reach, graph.leads.get(place, {})
    ends = sorted((end for end in graph.lines if end != place), key=lambda end: reach.terrain.gap_between(place, end))
    missed = [end for end in ends if end not in leads and end < len(reach.surfaces)]
    sure = [end for end in ends if end in leads and leads[end].verdict == "reachable"]
    unsure = [end for end in ends if end in leads and end not in sure]

    def row(end: int) -> ReachRowData:
        """The row is about one direct hop. If the place itself has another verdict, the row shows no sign."""
        hop, name = leads.get(end), graph.name(end)
        if hop and hop.verdict == "reachable":
            detail = words.hop_text(hop, known(reach, hop), shown_error(store))
            if not hop.found:
                return plain_row("→", name, detail)
            return list_row(store, "▶", name, detail, ("hop", place, end))
        if hop and not answer.settled:
            return list_row(store, "searching", name, words.NOT_YET)
        verdict, why = (hop.verdict, hop.reason) if hop else ("unreachable", reach.miss_text(place, end))
        if verdict == graph.status(end):
            return list_row(store, verdict, name, f"{verdict}: {why}")
        return list_row(store, "·", name, f"no direct hop{' is known' * bool(hop)}: {why}")

    status, origin = graph.status(place), "the spawn" if graph.survey.from_spawn else "the start"
    said = words.status_text(graph, place).replace(status, f"{status} from {origin}", 1)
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
            return list_row(store, "▼", graph.name(place), f"can be entered{how}, but not left", item)
        return list_row(store, status, graph.name(place), words.status_text(graph, place), item)

    sure = f"{statuses['reachable']:,} of {counted(len(graph.surfaces), 'surface')}"
    unsure = sum(survey.verdicts[place] == "unproven" for place in graph.surfaces)
    cut_off, bounds_of = losses_of(store).all, graph.reach.terrain.bounds_of
    places = [*sorted(survey.traps), *(place for place in listed if place not in survey.traps)]
    # The lowest are the nearest misses, and the tops of walls come last.
    places.sort(key=lambda place: (place not in cut_off, place not in survey.traps, bounds_of(place)[1]))
    note, count = _level_note(graph), _count(answer, sure, unsure)
    is_retuned = findings.baseline(store) is not None  # Then what has changed matters more.
    return group(store, "level", "From the start", places, row, note, count, folded=is_retuned, first=_PLACES)


def pickup_list(store: Store, answer: Answer[ReachGraph], graph: ReachGraph) -> ReachGroupData:
    """The pickups that are missed, or that can be taken only at a price."""
    routes = graph.survey.pickups
    verdicts = Counter(route.verdict for route in routes.values())

    def row(name: str) -> ReachRowData:
        found = list_row(store, graph.status(name), graph.name(name), words.pickup_text(graph, name))
        return found | {"action": looking_at(graph.anchor(name))}

    names = graph.reach.level.pickup_numbers
    listed = [name for name in names if routes[name].reason and graph.status(name) != "searching"]
    listed.sort(key=lambda name: routes[name].verdict == "reachable")
    count = _count(answer, f"{verdicts['reachable']:,} of {len(routes):,}", verdicts["unproven"])
    checked = any(check.end == ALL_PICKUPS for check in store.level.checks)
    actions = [] if checked else [["+ Check for all", "check.pickups"]]
    return group(store, "pickups", "Pickups", listed, row, count=count, actions=actions, folded=not listed)


def opening_list(store: Store, graph: ReachGraph) -> ReachGroupData | None:
    places = [place for place in graph.lines if place in graph.openings and not graph.openings[place].is_sky]
    # The order must not follow the switches, or a row would move as it is clicked.
    places.sort(key=lambda place: place not in graph.entrances)

    def row(place: int) -> ReachRowData:
        status, is_on, name = graph.status(place), graph.entrances.get(place), graph.name(place)
        detail = words.opening_text(graph, place)
        if status == "entered" and detail:
            detail += words.status_text(graph, place).removeprefix("reached from an entrance")
        elif status != "reachable":
            detail = ", ".join(filter(None, [detail, words.status_text(graph, place)]))
        found = list_row(store, status, name, detail)
        found["action"] = looking_at(middle(graph.lines[place]))
        if is_on is not None:
            switch = "reach.entrance", {"place": place, "on": not is_on}
            found["toggle"] = {"label": f"Come in by {name}", "on": is_on, "action": switch}
        return found

    note = "Switch on each gap that the player comes in by." * bool(graph.entrances)
    return group(store, "openings", "Entrances and exits", places, row, note=note, folded=True) if places else None


def unmodelled_list(store: Store) -> ReachGroupData | None:
    if not (things := store.level.unmodelled):
        return None
    kinds: dict[str, list[Point | None]] = {}
    for thing in things:
        kinds.setdefault(thing.name, []).append(thing.at)

    def row(name: str) -> ReachRowData:
        at, count = next(filter(None, kinds[name]), None), len(kinds[name])
        action = looking_at((at.x, at.y)) if at else None
        return plain_row("⊠", name if count == 1 else f"{name} × {count:,}", action=action)

    note = "Reach knows nothing of these. Where one takes the player somewhere, draw a passage."
    actions = [["+ Passage", "tool", {"name": "passage"}]]
    return group(store, "unmodelled", "Not modelled", list(kinds), row, note, f"{len(things):,}", actions, folded=True)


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


def _count(answer: Answer[ReachGraph], sure: str, unsure: int) -> str:
    if not answer.fresh:
        return f"{sure} · out of date"
    return sure if not unsure else f"{sure}, {unsure:,} unproven" if answer.settled else f"{sure} so far"

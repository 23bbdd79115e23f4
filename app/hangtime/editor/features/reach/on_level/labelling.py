"""The words on the canvas, in their order of importance. One that finds no free room is left out."""

from textwrap import wrap

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.geometry import halfway
from hangtime.editor.common.sketch import LETTER_WIDTH, Sketch, shorten
from hangtime.editor.features.reach.answers.findings import baseline, graph_of, retune_of
from hangtime.editor.features.reach.answers.graph import ReachGraph, middle
from hangtime.editor.features.reach.answers.losses import losses_of
from hangtime.editor.features.reach.lists.goal import goals_of
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.on_level.drawing import colour_of, hop_look
from hangtime.editor.features.reach.words import opening_text, short_reason
from hangtime.editor.shell import Store

_LABELS = {"entered": "from an entrance", "unproven": "unproven"}
_MOST_LABELS = 12  # With more of one kind in view, zoom in or select to read them.
_MOST_WAYS, _MOST_NAMES = 4, 40
_LONGEST = 180  # Pixels of a name.


def label_selection(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The selected hop, the names of its ends or of the selected surface, and the goal."""
    theme, graph, item = store.theme, graph_of(store), store.focus.item
    if graph is None:
        return
    for each in (each for each in shown.shown_hops(store) if each.item == item):
        lines = [(line, hop_look(theme, each.look).colour) for line in wrap(each.text, 34)]
        labels.add(middle(each.path), lines, lens_of(store).above)
    for place in _selected_places(store, graph):
        labels.add(graph.anchor(place), [(shorten(graph.name(place), _LONGEST), theme.accent)], sides.BELOW)
    for goal in goals_of(graph)[:_MOST_LABELS]:
        if goal.key not in _selected_places(store, graph):
            labels.add(goal.at, [(f"⚑ {shorten(goal.name, _LONGEST)}", theme.text)], sides.BELOW, needed=False)


def label_hops(sketch: Sketch, labels: Labels, store: Store) -> None:
    hops = shown.shown_hops(store)
    ways = sum(each.look == "way" for each in hops)
    for each in hops[:_MOST_LABELS]:
        if each.item != store.focus.item and (each.look != "way" or ways <= _MOST_WAYS) and each.text:
            lines = [(line, hop_look(store.theme, each.look).colour) for line in wrap(each.text, 34)]
            labels.add(middle(each.path), lines, lens_of(store).above, needed=False)


def label_misses(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Why a surface or a pickup is out of reach. In a retune, only for one that is cut off with no hop to blame."""
    theme, graph, camera = store.theme, graph_of(store), store.camera
    if graph is None:
        return
    survey, only = graph.survey, losses_of(store).all if baseline(store) else None
    if (retune := retune_of(store)) and retune.breaks:
        only = set()
    # With no start, every reason would be the same.
    labelled = ("unreachable", "unproven", "entered") if survey.origins else ("entered",)
    for keys, side in ((graph.surfaces, lens_of(store).above), (graph.reach.level.pickup_numbers, sides.RIGHT)):
        missed = {key: graph.anchor(key) for key in keys if graph.status(key) in labelled}
        missed = {key: at for key, at in missed.items() if camera.sees(at, at) and (only is None or key in only)}
        for key, at in missed.items() if len(missed) <= _MOST_LABELS else ():
            if key not in survey.traps:
                why = _LABELS.get(graph.status(key)) or short_reason(graph.why_not(key))
                labels.add(at, [(why, colour_of(theme, graph.status(key)))], side, needed=False)
    for place in survey.traps if len(survey.traps) <= _MOST_LABELS else ():
        labels.add(graph.anchor(place), [("no way out", theme.warning)], sides.BELOW, needed=False)


def label_places(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The ways in and out, and the name of each surface that is wide enough on the screen to carry it."""
    theme, graph, camera = store.theme, graph_of(store), store.camera
    if graph is None:
        return
    named = {*_selected_places(store, graph), *(it.key for it in goals_of(graph))}
    for place, opening in graph.openings.items():
        if opening.side != "bottom" and place not in named and (text := opening_text(graph, place)):
            side = sides.ABOVE if opening.side == "top" else sides.RIGHT
            labels.add(graph.anchor(place), [(text, theme.target)], side, needed=False)
    seen = [place for place in graph.surfaces if camera.sees(graph.lines[place][0], graph.lines[place][-1])]
    for place in seen if len(seen) <= _MOST_NAMES else ():
        line, name = graph.lines[place], shorten(graph.name(place), _LONGEST)
        if place not in named and abs(line[-1][0] - line[0][0]) * camera.scale > 0.7 * LETTER_WIDTH * len(name):
            labels.add_at(halfway(line), (name, theme.muted), sides.BELOW)


def _selected_places(store: Store, graph: ReachGraph) -> list[int]:
    item = store.focus.item
    ends = item[1:] if item and item[0] in ("surface", "hop", "change") else ()
    return [place for place in ends if place in graph.lines]

"""Draw what can be reached: surfaces, openings, hops and checks. Each verdict has a pattern as well as a colour."""

from textwrap import wrap

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.arrows import draw_head
from hangtime.editor.canvas.items.pickups import middle_of
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.reach import shown
from hangtime.editor.features.reach.answers.asking import is_stopped
from hangtime.editor.features.reach.answers.findings import graph_of, survey_answer
from hangtime.editor.features.reach.answers.graph import middle
from hangtime.editor.features.reach.words import opening_text, short_reason
from hangtime.editor.shell import Store
from jumpcore import Point
from jumpcore.formats.theme import Theme
from jumpcore.reach.routes import start_spots

_PATTERNS = {"unreachable": ("dashed", "x"), "unproven": ("dotted", "circle"), "entered": ("dashdot", "square")}
_LABELS = {"entered": "from an entrance", "unproven": "unproven"}
_MOST_LABELS = 12  # Of one kind. With more than that in view, zoom in or select to read them.


def draw_surfaces(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, graph = store.theme, graph_of(store)
    if graph is None:
        return
    survey, chosen = graph.survey, shown.selected_surface(store)
    alpha = 0.3 if is_stopped(store) and not survey_answer(store).fresh else 1
    for place in graph.surfaces:
        line, status = graph.lines[place], graph.status(place)
        if store.camera.sees(line[0], line[-1]):
            if place == chosen:
                sketch.line(line, theme.accent, 11, 0.45)
            if status == "reachable":
                sketch.line(line, theme.accepted, 3, alpha)
            elif status != "searching":
                dash, marker = _PATTERNS[status]
                sketch.line(line, theme.canvas, 3)  # So that the solid's own edge does not fill the pattern in.
                sketch.line(line, _colour(theme, status), 3, alpha, dash)
                sketch.dot(middle(line), 10, theme.canvas, _colour(theme, status), 2, marker)
            if place in survey.traps:
                sketch.dot(middle(line), 14, theme.warning, theme.canvas, 1, "inverted_triangle")
    for place in graph.lines.keys() - graph.surfaces:
        if opening_text(graph, place):
            sketch.line(graph.lines[place], theme.target, 4, 0.9 * alpha, "dashdot")
        elif place in graph.entrances:
            sketch.line(graph.lines[place], theme.muted, 2, 0.7 * alpha, "dashdot")


def draw_hops(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, hops = store.theme, shown.shown_hops(store)
    looks = {
        "way": (theme.muted, 1.2, "solid"),
        "chosen": (theme.text, 1.8, "solid"),
        "lost": (theme.danger, 2.5, "dashed"),
        "gained": (theme.accent, 2.5, "solid"),
        "harder": (theme.warning, 2.5, "dashdot"),
        "unproven": (theme.warning, 2, "dotted"),
    }
    marks = {"lost": "x", "gained": "cross", "harder": "diamond"}
    for each in hops[:_MOST_LABELS]:
        labels.avoid(middle(each.path), 5)
    ways = sum(each.look == "way" for each in hops)
    for rank, each in enumerate(sorted(hops, key=lambda each: each.item != store.focus.item)):
        (colour, width, dash), chosen, top = looks[each.look], each.item == store.focus.item, middle(each.path)
        if chosen:
            sketch.line(each.path, theme.accent, 9, 0.35)
        sketch.line(each.path, colour, width, 0.7 if each.look == "way" else 1, dash)
        draw_head(sketch, each.path, colour, store.camera.scale)
        if each.look in marks:
            sketch.dot(top, 12, colour, colour, 2.5, marks[each.look])
        if rank < _MOST_LABELS and (each.look != "way" or ways <= _MOST_LABELS):
            labels.add(top, [(line, colour) for line in wrap(each.text, 34)], lens_of(store).above, needed=chosen)


def name_places(sketch: Sketch, labels: Labels, store: Store) -> None:
    """Why a surface is out of reach, which are traps, and the ways in and out."""
    theme, graph = store.theme, graph_of(store)
    if graph is None:
        return
    survey, above = graph.survey, lens_of(store).above
    seen = [place for place, line in graph.lines.items() if store.camera.sees(middle(line), middle(line))]
    surfaces = (place for place in seen if place < len(graph.reach.surfaces))
    labelled = _PATTERNS if survey.origins else ("entered",)  # With no start, every reason would be the same.
    missed = {place for place in surfaces if graph.status(place) in labelled}
    for place in seen:
        at, status = middle(graph.lines[place]), graph.status(place)
        if place >= len(graph.reach.surfaces):
            if text := opening_text(graph, place):
                (ax, ay), (bx, by) = graph.lines[place]
                side = sides.ABOVE if abs(bx - ax) > abs(by - ay) else sides.RIGHT
                labels.add(at, [(text, theme.target)], side, needed=False)
        elif place in survey.traps and len(survey.traps) <= _MOST_LABELS:
            labels.add(at, [("no way out", theme.warning)], sides.BELOW, needed=False)
        elif place in missed and len(missed) <= _MOST_LABELS:
            why = _LABELS.get(status) or short_reason(graph.why_not(place))
            labels.add(at, [(why, _colour(theme, status))], above, needed=False)


def mark_pickups(sketch: Sketch, labels: Labels, store: Store) -> None:
    """An edge round each that can be taken, and by how much each other is missed."""
    theme, graph, missed = store.theme, graph_of(store), list[tuple[XY, str, str]]()
    for pickup in graph.reach.level.pickups if graph and not store.camera.top else ():
        assert graph
        at, status = middle_of(pickup.bounds), graph.pickup_status(pickup.id)
        if status == "reachable":
            sketch.line([*corners(pickup.bounds), pickup.bounds[:2]], theme.accepted, 1.5)
        elif status != "searching" and store.camera.sees(at, at):
            sketch.dot(at, 14, theme.canvas, _colour(theme, status), 2, _PATTERNS[status][1])
            why = _LABELS.get(status) or short_reason(graph.survey.pickups[pickup.id].reason)
            missed.append((at, why, _colour(theme, status)))
    for at, why, colour in missed if len(missed) <= _MOST_LABELS else ():
        labels.add(at, [(why, colour)], sides.RIGHT, needed=False)


def draw_check_ends(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The ends of the selected check, or the first end of one that is being made."""
    theme, level = store.theme, store.level
    index, first = shown.selected_check(store), store.focus.check_from
    ends = [first] if first else [] if index is None else [level.checks[index].start, level.checks[index].end]
    for end, word in zip(ends, ("from", "to"), strict=False):
        if place := place_of_end(store, end):
            sketch.dot(place, 16, theme.canvas, theme.accent, 2.5, "circle_dot")
            labels.add(place, [(word, theme.accent)], sides.BELOW)


def place_of_end(store: Store, end: str | Point) -> XY | None:
    if isinstance(end, Point):
        return end.x, end.y
    if len(pickups := store.level.pickups_named(end)) == 1:
        return middle_of(pickups[0].bounds)
    graph = graph_of(store)
    if graph is None or all(solid.id != end for solid in graph.reach.level.solids):
        return None
    for place, left, right in start_spots(graph.reach, end):
        x = (left + right) / 2
        return graph.reach.rules.upright.outward((x, graph.reach.surfaces[place].height_at(x), 0.0))[:2]
    return None


def _colour(theme: Theme, status: str) -> str:
    return {"unreachable": theme.danger, "entered": theme.target}.get(status, theme.warning)

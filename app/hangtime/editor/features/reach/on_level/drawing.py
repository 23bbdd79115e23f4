"""Draw what can be reached: surfaces, openings, hops and checks. Each verdict has a pattern as well as a colour."""

from typing import NamedTuple

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.arrows import draw_head
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.camera import REACH_TOP, XY
from hangtime.editor.common.geometry import corners, halfway, middle_of
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.reach.answers.asking import is_stopped
from hangtime.editor.features.reach.answers.findings import graph_of, survey_answer
from hangtime.editor.features.reach.answers.graph import middle
from hangtime.editor.features.reach.answers.losses import losses_of
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.words import opening_text
from hangtime.editor.shell import Store
from jumpcore import Point
from jumpcore.formats.theme import Theme
from jumpcore.reach.routes import start_spots

_PATTERNS = {"unreachable": ("dashed", "x"), "unproven": ("dotted", "circle"), "entered": ("dashdot", "square")}
_LEGEND = 26  # Pixels at the bottom of the view.


class HopLook(NamedTuple):
    colour: str
    width: float
    dash: str
    mark: str | None = None


def hop_look(theme: Theme, look: str) -> HopLook:
    return {
        "way": HopLook(theme.muted, 1.2, "solid"),
        "chosen": HopLook(theme.text, 1.8, "solid"),
        "easy": HopLook(theme.accepted, 1.5, "solid"),
        "tricky": HopLook(theme.warning, 2.5, "solid", "triangle"),
        "hard": HopLook(theme.danger, 3.5, "solid", "diamond"),
        "lost": HopLook(theme.danger, 2.5, "dashed", "x"),
        "gained": HopLook(theme.accent, 2.5, "solid", "cross"),
        "harder": HopLook(theme.warning, 2.5, "dashdot", "diamond"),
        "unproven": HopLook(theme.warning, 2, "dotted"),
    }[look]


def draw_surfaces(sketch: Sketch, labels: Labels, store: Store) -> None:
    """In a retune, what was out of reach before it is faint."""
    theme, graph, camera = store.theme, graph_of(store), store.camera
    labels.avoid_box((0, 0, camera.width, REACH_TOP))
    labels.avoid_box((0, camera.height - _LEGEND, camera.width, camera.height))
    if graph is None:
        return
    losses = losses_of(store)
    survey, chosen = graph.survey, shown.selected_surface(store)
    alpha = 0.3 if is_stopped(store) and not survey_answer(store).fresh else 1
    for place in graph.surfaces:
        line, status = graph.lines[place], graph.status(place)
        if store.camera.sees(line[0], line[-1]):
            labels.avoid_line(line)
            if place == chosen:
                sketch.line(line, theme.accent, 11, 0.45)
            if status == "reachable":
                sketch.line(line, theme.accepted, 3, alpha)
            elif status != "searching":
                dash, marker = _PATTERNS[status]
                sketch.line(line, theme.canvas, 3)  # So that the solid's own edge does not fill the pattern in.
                is_old = status == "unreachable" and bool(losses.had) and place not in losses.all
                sketch.line(line, colour_of(theme, status), 3, alpha * (0.45 if is_old else 1), dash)
                if not is_old:
                    sketch.dot(halfway(line), 10, theme.canvas, colour_of(theme, status), 2, marker)
                    labels.avoid(halfway(line), 6)
            if place in survey.traps:
                sketch.dot(halfway(line), 14, theme.warning, theme.canvas, 1, "inverted_triangle")
                labels.avoid(halfway(line))
    for place, opening in graph.openings.items():
        if opening_text(graph, place):
            sketch.line(graph.lines[place], theme.target, 2 if opening.side == "bottom" else 4, 0.9 * alpha, "dashdot")
        elif place in graph.entrances:
            sketch.line(graph.lines[place], theme.muted, 2, 0.7 * alpha, "dashdot")


def draw_hops(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme = store.theme
    for each in shown.shown_hops(store):
        colour, width, dash, mark = hop_look(theme, each.look)
        if each.is_faint:
            sketch.line(each.path, colour, 1.5, 0.45, dash)
            continue
        if each.item == store.focus.item:
            sketch.line(each.path, theme.accent, 9, 0.35)
        sketch.line(each.path, colour, width, 0.7 if each.look == "way" else 1, dash)
        draw_head(sketch, each.path, colour, store.camera.scale)
        labels.avoid_line(each.path)
        if mark:
            sketch.dot(middle(each.path), 12, colour, colour, 2.5, mark)
            labels.avoid(middle(each.path), 6)


def mark_pickups(sketch: Sketch, labels: Labels, store: Store) -> None:
    """An edge round each that can be taken, and a sign on each other."""
    theme, graph = store.theme, graph_of(store)
    if graph is None:
        return
    for pickup in graph.reach.level.pickups:
        at, status = middle_of(pickup.bounds), graph.status(pickup.id)
        if store.camera.sees(at, at):
            labels.avoid(at)
            if status == "reachable":
                sketch.line([*corners(pickup.bounds), pickup.bounds[:2]], theme.accepted, 1.5)
            elif status != "searching":
                sketch.dot(at, 14, theme.canvas, colour_of(theme, status), 2, _PATTERNS[status][1])


def draw_check_ends(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The ends of the selected check, or the first end of one that is being made."""
    theme, level = store.theme, store.level
    index, first = shown.selected_check(store), store.focus.check_from
    ends = [first] if first else [] if index is None else [level.checks[index].start, level.checks[index].end]
    for end, word in zip(ends, ("from", "to"), strict=False):
        if place := place_of_end(store, end):
            sketch.dot(place, 16, theme.canvas, theme.accent, 2.5, "circle_dot")
            labels.avoid(place, 8)
            labels.add(place, [(word, theme.accent)], sides.BELOW, needed=False)


def place_of_end(store: Store, end: str | Point) -> XY | None:
    if isinstance(end, Point):
        return end.x, end.y
    if room := store.level.room_named(end):
        return middle_of(room.bounds)
    if len(pickups := store.level.pickups_named(end)) == 1:
        return middle_of(pickups[0].bounds)
    graph = graph_of(store)
    if graph is None or all(solid.id != end for solid in graph.reach.level.solids):
        return None
    for place, left, right in start_spots(graph.reach, end):
        x = (left + right) / 2
        return graph.reach.rules.upright.outward((x, graph.reach.surfaces[place].height_at(x), 0.0))[:2]
    return None


def colour_of(theme: Theme, status: str) -> str:
    return {"unreachable": theme.danger, "entered": theme.target}.get(status, theme.warning)

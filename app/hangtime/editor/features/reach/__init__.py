"""Reach mode: what the core finds in the background, and words for it. docs/retune.md describes the mode."""

from hangtime.editor.canvas.hooks import ITEM_KINDS, PAINTERS, Painter
from hangtime.editor.features.reach import checking, commands, difficulty, repair, replays
from hangtime.editor.features.reach.answers.difficulty import shown_error
from hangtime.editor.features.reach.answers.findings import drop_unwanted, graph_of
from hangtime.editor.features.reach.answers.ranges import range_row
from hangtime.editor.features.reach.description import ReachBarPart
from hangtime.editor.features.reach.lists.headline import headline
from hangtime.editor.features.reach.on_level import drawing, failures, labelling
from hangtime.editor.features.reach.on_level.picking import ReachKind
from hangtime.editor.features.reach.sections import range_entries, reach_sections
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.features.reach.summary import tune_line
from hangtime.editor.features.reach.view import ReachPanel
from hangtime.editor.features.reach.words import opening_text
from hangtime.editor.forms.fields import NUMBER_TOUCHED
from hangtime.editor.forms.hooks import ANNOTATIONS, SECTIONS, Annotation, Sections
from hangtime.editor.shell import COMMANDS, PANE_PARTS, VIEWS, Feature, PanePart, Store, hooks, later
from jumpcore import View


def _describe_bar(store: Store) -> ReachBarPart:
    graph = graph_of(store)
    return {
        "broken": tune_line(store) if store.camera.mode == "tune" else None,
        "headline": headline(store) if store.camera.mode == "reach" else None,
        "openings": graph is not None and any(opening_text(graph, place) for place in graph.openings),
    }


def _drop_half_made_check(store: Store) -> None:
    if store.tool != "check":
        store.state(ReachState).redoing = None
        if store.focus.check_from:
            store.set_focus(check_from=None)


def _start_afresh(store: Store) -> None:
    state = store.state(ReachState)
    state.ranged, state.rows = None, {}
    store.background.drop("checks", "changes")


def _review_from_link(store: Store, view: View, from_autosave: bool) -> None:
    if view.review:
        store.dialog = "review"


FEATURE: Feature = (
    COMMANDS.add(commands, checking, replays, repair),
    VIEWS.add(ReachPanel),
    ITEM_KINDS.add(ReachKind),
    PAINTERS.add(
        Painter("reach", 0, drawing.draw_surfaces),
        Painter("reach", 0, drawing.draw_hops),
        Painter("reach", 0, drawing.mark_pickups),
        Painter("reach", 1, drawing.draw_check_ends),
        Painter("reach", 1, failures.draw_failures),
        Painter("reach", 1, replays.draw_game_path, lambda store: store.state(replays.InGameState).found),
        Painter("reach", 2, labelling.label_selection),
        Painter("reach", 2, labelling.label_hops),
        Painter("reach", 1, difficulty.draw_difficulty, shown_error),
        Painter("reach", 6, labelling.label_misses),
        Painter("reach", 9, labelling.label_places),
    ),
    PANE_PARTS.add(PanePart("canvasbar", _describe_bar)),
    SECTIONS.add(Sections("selection", reach_sections, inputs=reach_sections)),
    SECTIONS.add(Sections("selection", difficulty.timing_sections, lambda store: store.camera.mode)),
    ANNOTATIONS.add(Annotation(range_entries, lambda store: (range_row(store), store.state(ReachState).ranged))),
    NUMBER_TOUCHED.add(commands.show_range),
    hooks.AFTER_COMMAND.add(_drop_half_made_check, drop_unwanted, repair.drop_stale),
    hooks.PROJECT_SWITCHED.add(_start_afresh),
    hooks.DIALOGS.add(hooks.Dialog("review", later(__name__, "review.view.describe_review"))),
    hooks.PROJECT_OPENED.add(_review_from_link),
)

"""What the rows, buttons and switches of Reach mode's lists do."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.canvas.panning import bring_into_view
from hangtime.editor.features.reach.answers.asking import levels_of
from hangtime.editor.features.reach.answers.difficulty import shown_error
from hangtime.editor.features.reach.answers.findings import baseline, graph_of, retune_of
from hangtime.editor.features.reach.answers.ranges import is_tuning
from hangtime.editor.features.reach.lists.goal import GOAL
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.on_level.failures import end_of
from hangtime.editor.features.reach.state import ROWS, ReachState
from hangtime.editor.shell import Store, command
from jumpcore import InputError
from jumpcore.model.project import USUAL_TIMING_ERROR
from jumpcore.reach.entrances import switched
from jumpcore.reach.naming import renamed


@command("reach.show")
def show(store: Store, item: list[Any], level: int | None = None) -> None:
    """Select a surface, a check or a change, in whichever level, and bring it into view."""
    if level is not None and level != store.focus.level and level < len(levels_of(store)):
        store.set_focus(level=level)
        store.refit()
    set_mode(store, "reach")
    store.set_focus(item=tuple(item))
    if store.camera.stale and store.camera.fit:
        return
    graph, retune = graph_of(store), retune_of(store)
    if item[0] == "change" and retune and (change := retune.find(*item[1:])):
        bring_into_view(store, retune.path(change))
    elif item[0] == "surface" and graph and item[1] in graph.lines:
        bring_into_view(store, graph.lines[item[1]])
    elif (index := shown.selected_check(store)) is not None:
        bring_into_view(store, list(filter(None, [end_of(store, store.level.checks[index])])))


@command("reach.look")
def look_at(store: Store, x: float, y: float) -> None:
    store.camera = evolve(store.camera, x=x, y=y, fit=None)


@command("reach.more")
def show_more(store: Store, group: str) -> None:
    rows = store.state(ReachState).rows
    rows[group] = rows.get(group, ROWS) + 5 * ROWS


@command("reach.rename")
def rename(store: Store, place: int, name: str) -> None:
    if (graph := graph_of(store)) and place in graph.surfaces and name != graph.name(place):
        store.edit_level(renamed(store.level, graph.reach, place, name))


@command("reach.goal")
def make_goal(store: Store, place: int) -> None:
    """The surface that was the goal gets its usual name back."""
    if (graph := graph_of(store)) and place in graph.surfaces:
        store.edit_level(renamed(store.level, graph.reach, place, GOAL, takes=True))


@command("reach.entrance")
def switch_entrance(store: Store, place: int, on: bool) -> None:
    if (graph := graph_of(store)) and place in graph.entrances:
        store.edit_level(switched(store.level, graph.reach, place, on))


@command("reach.difficulty")
def switch_difficulty(store: Store) -> None:
    """A project that has no timing error is given the usual one."""
    store.state(ReachState).shows_difficulty = is_on = not shown_error(store)
    if is_on and not store.project.timing_error:
        store.edit(evolve(store.project, timing_error=USUAL_TIMING_ERROR))


@command("review.show", "Review the retune")
def show_review(store: Store) -> None:
    if not baseline(store):
        raise InputError("There is no retune to review: the tuning does not differ from a baseline.")
    store.dialog = "review"


@command("field.range", passive=True)
def show_range(store: Store, path: Sequence[str | int]) -> None:
    """On this number's slider, show where all checks hold."""
    if is_tuning(tuple(path)):
        store.state(ReachState).ranged = tuple(path)

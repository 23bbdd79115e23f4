"""Reach mode's lists and replays, and its checks."""

from typing import Any

from attrs import evolve

from hangtime.editor.canvas.camera import XY
from hangtime.editor.canvas.draw_reach import place_of_end
from hangtime.editor.canvas.modes import set_mode
from hangtime.editor.commands.play import FOUND
from hangtime.editor.commands.table import command
from hangtime.editor.reach import shown
from hangtime.editor.reach.asking import levels_of
from hangtime.editor.reach.findings import chart_of, retune_of
from hangtime.editor.reach.ranges import is_tuning
from hangtime.editor.results import Results
from hangtime.editor.store import Store
from jumpcore import InputError, Replay
from jumpcore.levels.entrances import entrances_of, switched
from jumpcore.levels.reach import Link
from jumpcore.model.paths import put

ROWS = 8
"""How many a list shows at first."""


@command("reach.show")
def show(results: Results, item: list[Any], level: int | None = None) -> None:
    """Select a surface, a check or a change, in whichever level, and bring it into view."""
    store = results.store
    if level is not None and level != store.focus.level and level < len(levels_of(results)):
        store.look(level=level)
        store.refit()
    set_mode(store, "reach")
    store.look(item=tuple(item))
    if store.camera.stale and store.camera.fit:
        return
    chart, retune = chart_of(results), retune_of(results, store.focus.level)
    if item[0] == "change" and retune and (change := retune.find(*item[1:])):
        bring_into_view(store, retune.path(change))
    elif item[0] == "surface" and chart and item[1] in chart.lines:
        bring_into_view(store, chart.lines[item[1]])
    elif (index := shown.selected_check(results)) is not None:
        bring_into_view(store, list(filter(None, [place_of_end(results, store.level.checks[index].end)])))


@command("reach.look")
def look_at(results: Results, x: float, y: float) -> None:
    results.store.camera = evolve(results.store.camera, x=x, y=y, fit=None)


def bring_into_view(store: Store, points: list[XY]) -> None:
    if not all(store.camera.sees(point, point) for point in points):
        (ax, ay), (bx, by) = points[0], points[-1]
        store.camera = evolve(store.camera, x=(ax + bx) / 2, y=(ay + by) / 2, fit=None)


@command("reach.more")
def show_more(results: Results, group: str) -> None:
    rows = results.store.modes.rows
    rows[group] = rows.get(group, ROWS) + 5 * ROWS


@command("reach.entrance")
def switch_entrance(results: Results, place: int, on: bool) -> None:
    store, chart = results.store, chart_of(results)
    if chart and place in entrances_of(chart.reach):
        store.edit_level(switched(store.level, chart.reach, place, on))


@command("reach.watch")
def watch(results: Results, item: list[Any] | None = None) -> None:
    """Play the replay of a link or a check, by default the selected one. A lost link's is its old input."""
    store = results.store
    if item and item[0] != "route":
        store.look(item=tuple(item))
    replay = _replay(results, item or list(store.focus.item or ()))
    store.playing, store.notice = False, None
    game = store.play.start(store.stage)
    store.play.recordings.keep(store.stage, FOUND, replay)
    game.watch(FOUND)


def _replay(results: Results, item: list[Any]) -> Replay:
    chart, retune, outcome = (
        chart_of(results),
        retune_of(results, results.store.focus.level),
        shown.selected_outcome(results),
    )
    link: Link | None = None
    match item:
        case ["check", _] if outcome:
            if outcome.route.replay is None:
                raise InputError(f"There is nothing to watch: it is {outcome.route.verdict}, {outcome.route.reason}.")
            return outcome.route.replay
        case ["route", start, end] if outcome:
            link = next((each for each in outcome.route.links if (each.start, each.end) == (start, end)), None)
        case ["link", start, end] if chart:
            link = chart.leads.get(start, {}).get(end)
        case ["change", start, end] if retune and (change := retune.find(start, end)):
            if change.new.replay is None and change.old.replay:
                return evolve(change.old.replay, hz=retune.old.rules.tuning.engine.hz)
            link = change.new
    if link is None or link.replay is None:
        raise InputError("There is nothing to watch: only a link that was found by playing has a replay.")
    return link.replay


@command("check.ends")
def pick_ends_again(results: Results) -> None:
    store = results.store
    store.modes.redoing, store.tool = shown.selected_check(results), "check"
    store.ask_page("focus", stage="canvas")


@command("check.swap")
def swap_ends(results: Results) -> None:
    store = results.store
    if (index := shown.selected_check(results)) is not None:
        check = store.level.checks[index]
        store.edit_level(put(store.level, ("checks", index), evolve(check, start=check.end, end=check.start)))


@command("field.range", passive=True)
def show_range(results: Results, path: list[str | int]) -> None:
    """On this number's slider, show where all checks hold."""
    if is_tuning(tuple(path)):
        results.store.modes.ranged = tuple(path)

"""The Difficulty list with its switch, the timing error in the inspector, and the marks on the level."""

from collections.abc import Sequence
from typing import NamedTuple

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.reach.answers.difficulty import (
    EASY,
    TRICKY,
    EasiestWays,
    easiest_of,
    grade_of,
    shown_error,
)
from hangtime.editor.features.reach.answers.findings import outcomes_of
from hangtime.editor.features.reach.answers.graph import middle
from hangtime.editor.features.reach.description import ReachGroupData, ReachRowData, ReachSwitchData
from hangtime.editor.features.reach.lists.goal import goals_of
from hangtime.editor.features.reach.lists.rows import group, list_row
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.on_level.drawing import hop_look
from hangtime.editor.features.reach.words import hop_text
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section
from hangtime.editor.shell import Store
from jumpcore.reach.difficulty.easiest import way_to
from jumpcore.reach.difficulty.hops import known, percent
from jumpcore.reach.difficulty.rating import chance_along, hardest_step
from jumpcore.reach.difficulty.windows import Timed
from jumpcore.reach.naming import hop_name

_MOST_LABELS = 12
_MODEL = (
    "These chances come from a model, and not from players: each press scatters by {:g} ms, and steering is perfect. "
    f"A hop marked ▲ is under {EASY:.0%}, and ◆ under {TRICKY:.0%}."
)


def difficulty_list(store: Store) -> ReachGroupData:
    error, easiest = shown_error(store), easiest_of(store)
    label = "Colour by chance of success"
    switch: ReachSwitchData = {"label": label, "on": bool(error), "action": ("reach.difficulty", {})}
    rows, note, count = list[ReachRowData](), _MODEL.format(1000 * error) if error else "", ""
    if error and easiest:
        rows, count = _risky_hops(store, easiest, error)
        keys = " The fetching of keys is left out." * easiest.graph.reach.level.changes
        note = f"{_answer(store, easiest)} {note}{keys}".strip()
    elif error:
        count = "not worked out yet"
    return group(store, "difficulty", "Difficulty", rows, lambda row: row, note, count, (), [switch], folded=not error)


def _risky_hops(store: Store, easiest: EasiestWays, error: float) -> tuple[list[ReachRowData], str]:
    """A row for each, the hardest first, and their count in words."""
    reach, rows = easiest.graph.reach, []
    found = {hop: known(reach, hop) for hop in easiest.ways.values() if hop.found}
    chances = {hop: each.chance(error) if each else 0.0 for hop, each in found.items()}
    for hop in sorted((hop for hop in chances if chances[hop] < EASY), key=chances.__getitem__):
        title, kind = hop_name(reach, hop.start, hop.end), grade_of(chances[hop]) if found[hop] else "?"
        detail = hop_text(hop, found[hop], error) + ": its windows could not be measured" * (found[hop] is None)
        rows.append(list_row(store, kind, title, detail, ("hop", hop.start, hop.end)))
    return rows, f"{len(rows):,} of {len(chances):,} hops under {EASY:.0%}" if rows else "no hop is hard"


def timing_sections(store: Store) -> list[Section]:
    wanted = store.camera.mode == "reach" and store.project.timing_error
    return [section(store, "timing", "The player", (), ["timing_error"])] if wanted else []


def draw_difficulty(sketch: Sketch, labels: Labels, store: Store) -> None:
    """The chance of getting to each surface that is not easy to get to, and each route's hardest step."""
    if (easiest := easiest_of(store)) is None:
        return
    theme, graph = store.theme, easiest.graph
    ways = {place: _way(easiest, place) for place in easiest.ways if place in graph.lines}
    routes: list[Sequence[Timed | None]] = [_way(easiest, place).timings for place in _asked_about(store, easiest)]
    routes += (each.route.timings for each in outcomes_of(store).values())
    if chosen := shown.selected_outcome(store):
        routes = [chosen.route.timings]
    steps = (timings[index] for timings in routes if (index := hardest_step(timings)) is not None)
    for position in dict.fromkeys(each.tightest.position for each in steps if each and each.tightest):
        at = graph.reach.rules.upright.outward(position)[:2]
        sketch.dot(at, 15, theme.text, theme.canvas, 1, "star")
        labels.avoid(at, 8)
        labels.add(at, [("hardest step", theme.text)], sides.BELOW, needed=False, far=True)
    risky = [place for place, way in ways.items() if way.chance < EASY and store.camera.sees(*graph.lines[place][:2])]
    for place in risky:
        colour = hop_look(theme, grade_of(ways[place].chance)).colour
        sketch.line(graph.lines[place], colour, 5)
        if len(risky) <= _MOST_LABELS:
            text = f"{percent(ways[place].chance)} get here"
            labels.add(middle(graph.lines[place]), [(text, colour)], sides.BELOW, needed=False)


def _asked_about(store: Store, easiest: EasiestWays) -> list[int]:
    """The selected surface, or else the goals, or else the place that is hardest to get to."""
    if (place := shown.selected_surface(store)) is not None:
        return [place] * (place in easiest.ways)
    goals = [goal.key for goal in goals_of(easiest.graph) if isinstance(goal.key, int) and goal.key in easiest.ways]
    return goals or sorted(easiest.ways, key=lambda each: _way(easiest, each).chance)[:1]


def _answer(store: Store, easiest: EasiestWays) -> str:
    ways = {place: _way(easiest, place) for place in _asked_about(store, easiest)}
    if not ways:
        return ""
    place = max(ways, key=lambda each: ways[each].chance)
    at_most = "at most " * (not ways[place].is_whole)
    name, chance = easiest.graph.name(place), percent(ways[place].chance)
    return f"By the easiest way, {at_most}{chance} of tries get to “{name}” with no miss."


class RatedWay(NamedTuple):
    timings: list[Timed | None]
    chance: float
    is_whole: bool  # Whether every hop that is played was measured.


def _way(easiest: EasiestWays, place: int) -> RatedWay:
    timings = [known(easiest.graph.reach, hop) for hop in way_to(easiest.ways, place) if hop.found]
    return RatedWay(timings, chance_along(timings, easiest.timing_error), None not in timings)

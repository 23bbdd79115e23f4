"""Surveys, checks and retunes, as far as the background has worked them out."""

from collections.abc import Collection, Iterable

from hangtime.editor.background import Job
from hangtime.editor.pins import baseline_of
from hangtime.editor.reach.asking import KINDS, SEARCHES, Answer, Progress, ask, in_hand, must_wait
from hangtime.editor.reach.chart import Chart, Retune
from hangtime.editor.results import Results
from jumpcore import Level, Project
from jumpcore.levels.checks import Outcome
from jumpcore.levels.reach import Link, Reach
from jumpcore.levels.retune import comparison_in
from jumpcore.levels.routes import route
from jumpcore.levels.search.efforts import Effort
from jumpcore.levels.survey import survey
from jumpcore.model import Check


def tuning_of(project: Project) -> object:
    return project.units, project.engine, project.character, project.jumps


def shape_of(level: Level) -> object:
    """All of a level that reach depends on."""
    angles = level.facing, level.turn, level.gravity_angle, level.camera_angle
    starts = level.spawn, level.spawn_marked, level.source, level.entrances
    return level.name, level.solids, level.fixtures, level.links, level.room, level.unmodelled, starts, angles


def chart_of(results: Results) -> Chart | None:
    return survey_answer(results).value


def survey_answer(results: Results) -> Answer[Chart]:
    """Of the open level, in Reach mode."""
    store = results.store
    if store.camera.mode != "reach":
        return Answer()
    index, item = store.focus.level, store.focus.item
    (project, level), proved = in_hand(results, index), _proved(results, index)
    chosen = item[1] if item and item[0] in ("surface", "link") else None

    def job(progress: Progress, effort: Effort) -> Job[tuple[Chart, bool]]:
        reach = _reach(results, "now", project, level, index)
        if effort == "thorough" and chosen is not None:
            yield from reach.links_from(chosen, effort)
        found = yield from survey(reach, progress, effort)
        _note(proved, found.links)
        doubts = "unproven" in (*found.verdicts.values(), *(link.verdict for link in found.links))
        return Chart(reach, found, searching=doubts and effort == "quick"), doubts

    return ask(results, "survey", index, _inputs, job, keenest=(chosen, len(proved)))


def outcomes_of(results: Results, index: int) -> dict[Check, Outcome]:
    return checks_answer(results, index).value or {}


def checks_answer(results: Results, index: int) -> Answer[dict[Check, Outcome]]:
    """Of a level's checks. One that is unproven is left out until every search for it has ended."""
    (project, level), proved = in_hand(results, index), _proved(results, index)
    if not level.checks:
        return Answer({}, fresh=True, settled=True)

    def job(progress: Progress, effort: Effort) -> Job[tuple[dict[Check, Outcome], bool]]:
        found = {}
        for done, check in enumerate(level.checks):
            progress(done / len(level.checks))
            reach = _reach(results, "now", project, level, index, check.moves)
            found[check] = Outcome(level, check, (yield from route(reach, check.start, check.end, effort)))
        _note(proved, (link for check, outcome in found.items() if not check.moves for link in outcome.route.links))
        known = {check: outcome for check, outcome in found.items() if outcome.route.verdict != "unproven"}
        return found if effort == "thorough" else known, len(known) < len(found)

    return ask(results, "checks", index, lambda *now: (_inputs(*now), now[1].checks), job, keenest=len(proved))


def retune_of(results: Results, index: int) -> Retune | None:
    return retune_answer(results, index).value


def retune_answer(results: Results, index: int) -> Answer[Retune]:
    """It has no value without a pin, while the tuning is the pinned one, and until it is first worked out."""
    (project, level), old, store = in_hand(results, index), baseline(results), results.store
    if old is None:
        if store.focus.pinned and store.camera.mode == "reach" and index == store.focus.level:
            _reach(results, "pinned", project, level, index, same=_reach(results, "now", project, level, index))
        return Answer(fresh=True, settled=True)
    proved = _proved(results, index)

    def job(progress: Progress, effort: Effort) -> Job[tuple[Retune, bool]]:
        was, now = _reach(results, "pinned", old, level, index), _reach(results, "now", project, level, index)
        found = yield from comparison_in(was, now, progress, effort)
        _note(proved, (change.new for change in found.changes))
        known = [change for change in found.changes if effort == "thorough" or change.kind != "unproven"]
        return Retune(was, now, known, len(found.undecided), len(found.unmatched)), True

    return ask(results, "changes", index, lambda *now: (tuning_of(old), _inputs(*now)), job, about=store.focus.pinned)


def baseline(results: Results) -> Project | None:
    """The pinned tuning, if the present one differs from it."""
    project, pinned = results.store.project, results.store.focus.pinned

    def work() -> Project | None:
        assert pinned is not None
        old = baseline_of(pinned, project)
        now = {jump.name: jump for jump in project.jumps}
        same = (old.engine, old.character, old.jumps[0]) == (project.engine, project.character, project.jumps[0])
        return None if same and all(now.get(jump.name) == jump for jump in old.jumps) else old

    return pinned and results.keep("baseline", (pinned, project), work)


def drop_unwanted(results: Results) -> None:
    """Jobs that no view will ask about again."""
    store = results.store
    if store.camera.mode != "reach":
        results.background.drop("survey", "survey search")
    if baseline(results) is None:
        results.background.drop("changes", "changes search")
    if must_wait(results):
        results.background.drop(*KINDS, *SEARCHES)


def _inputs(project: Project, level: Level) -> object:
    return tuning_of(project), shape_of(level)


def _proved(results: Results, index: int) -> set[tuple[int, int]]:
    """The links that any job has proved in a level.

    A job that has ended in doubt looks again when this grows, so the survey and the checks cannot end up at odds.
    """
    return results.keep(("proved", index), _inputs(*in_hand(results, index)), set[tuple[int, int]])


def _note(proved: set[tuple[int, int]], links: Iterable[Link]) -> None:
    proved.update((link.start, link.end) for link in links if link.verdict == "reachable")


def _reach(
    results: Results,
    key: str,
    project: Project,
    level: Level,
    index: int,
    moves: Collection[str] = (),
    same: Reach | None = None,
) -> Reach:
    """It keeps all that it has worked out, so the survey, the checks and the retune share one."""
    inputs = _inputs(project, level)
    return results.keep(("reach", key, index, frozenset(moves)), inputs, lambda: same or Reach(project, level, moves))

"""Surveys, checks and retunes, as far as the background has worked them out."""

from collections.abc import Collection, Iterable

from hangtime.editor.features.reach.answers import asking
from hangtime.editor.features.reach.answers.asking import Answer, Progress, ask, working_copy
from hangtime.editor.features.reach.answers.graph import ReachGraph, Retune
from hangtime.editor.shell import Job, Store
from hangtime.editor.shell.projects import tuning_before
from jumpcore import Level, Project
from jumpcore.design.edits.pins import named_jumps
from jumpcore.model import Check
from jumpcore.reach.breaks import with_break_named
from jumpcore.reach.checks import Outcome
from jumpcore.reach.difficulty.rating import rated_route
from jumpcore.reach.graph import head_out
from jumpcore.reach.hop import Hop
from jumpcore.reach.moves import without_pickups
from jumpcore.reach.reach import Reach
from jumpcore.reach.retune import comparison_in
from jumpcore.reach.search.efforts import Effort
from jumpcore.reach.survey import survey


def tuning_of(project: Project) -> object:
    """It leaves out unused jumps as a baseline does, so that the first edit can keep the survey as the baseline's."""
    named = named_jumps(project.character, project.levels)
    jumps = project.jumps[0], {jump.name: jump for jump in project.jumps[1:] if jump.name in named}
    return project.units, project.engine, project.character, jumps


def shape_of(level: Level) -> object:
    """All of a level that reach depends on."""
    angles = level.facing, level.turn, level.gravity_angle, level.camera_angle
    starts = level.spawn, level.spawn_marked, level.source, level.entrances, level.surface_names
    things = level.solids, level.pickups, level.fixtures, level.zones, level.links
    return level.name, things, level.room, level.unmodelled, starts, angles


def graph_of(store: Store) -> ReachGraph | None:
    return survey_answer(store).value


def survey_answer(store: Store) -> Answer[ReachGraph]:
    """The survey of the open level. There is none outside Reach mode."""
    if store.camera.mode != "reach":
        return Answer()
    index, item = store.focus.level, store.focus.item
    (project, level), proved = working_copy(store, index), _proved(store, index)
    chosen = item[1] if item and item[0] in ("surface", "hop") else None

    def job(progress: Progress, effort: Effort) -> Job[tuple[ReachGraph, bool]]:
        reach = _reach(store, "now", project, level, index)
        if effort == "thorough" and chosen is not None:
            yield from reach.hops_from(chosen, effort)
        found = yield from survey(reach, progress, effort)
        _note(proved, found.hops)
        doubts = "unproven" in (*found.verdicts.values(), *(hop.verdict for hop in found.hops))
        doubts = doubts or any(each.verdict == "unproven" for each in found.pickups.values())
        return ReachGraph(reach, found, searching=doubts and effort == "quick"), doubts

    def head_start() -> Job[None]:
        reach = _reach(store, "now", project, level, index)
        yield from head_out(reach, (yield from survey(reach, effort="quick")).origins)

    return ask(store, "survey", index, _inputs, job, thorough_inputs=(chosen, len(proved)), head_start=head_start)


def pinned_answer(store: Store) -> Answer[ReachGraph]:
    """The survey of the open level under the baseline, while that differs. No edit of the tuning outdates it."""
    index, old = store.focus.level, baseline(store)
    if old is None or store.camera.mode != "reach":
        return Answer(fresh=True, settled=True)
    level = working_copy(store, index)[1]

    def job(progress: Progress, effort: Effort) -> Job[tuple[ReachGraph, bool]]:
        reach = _reach(store, "pinned", old, level, index)
        graph = ReachGraph(reach, (yield from survey(reach, progress, effort)))
        return graph, "unproven" in graph.verdicts.values()

    return ask(store, "pinned", index, lambda _, level: _inputs(old, level), job)


def outcomes_of(store: Store) -> dict[Check, Outcome]:
    return checks_answer(store, store.focus.level).value or {}


def checks_answer(store: Store, index: int) -> Answer[dict[Check, Outcome]]:
    """The outcomes of a level's checks. An unproven one is left out until every search for it has ended."""
    (project, level), proved = working_copy(store, index), _proved(store, index)
    if not level.checks:
        return Answer({}, fresh=True, settled=True)

    def outcomes(progress: Progress, effort: Effort | None) -> Job[dict[Check, Outcome]]:
        found = {}
        for done, check in enumerate(level.checks):
            progress(done / len(level.checks))
            reach = _reach(store, "now", project, level, index, check.moves, without=check.without)
            rated = yield from rated_route(reach, check, effort, project.timing_error)
            if effort in ("guided", "thorough"):  # It needs the bound beyond the break, which a drag cannot wait for.
                rated = yield from with_break_named(reach, check, rated)
            found[check] = Outcome.of(reach, level, check, rated, project.timing_error)
        return found

    def job(progress: Progress, effort: Effort) -> Job[tuple[dict[Check, Outcome], bool]]:
        # A check that the bound alone fails is shown without waiting for the routes of the others to be played.
        found = (yield from outcomes(lambda _: None, None)) if effort == "quick" else {}
        if not any(map(_is_cut_off, found.values())):
            found = yield from outcomes(progress, effort)
        _note(proved, (hop for check, outcome in found.items() if not check.moves for hop in outcome.route.hops))
        known = {check: outcome for check, outcome in found.items() if outcome.route.verdict != "unproven"}
        to_explain = effort == "quick" and any(map(_is_cut_off, found.values()))
        doubts = len(known) < len(found) or bool(project.timing_error) or to_explain
        return found if effort == "thorough" else known, doubts

    def inputs(project: Project, level: Level) -> object:
        return _inputs(project, level), level.checks, project.timing_error

    return ask(store, "checks", index, inputs, job, thorough_inputs=len(proved))


def _is_cut_off(outcome: Outcome) -> bool:
    return outcome.route.verdict == "unreachable" and not outcome.holds


def retune_of(store: Store) -> Retune | None:
    return retune_answer(store, store.focus.level).value


def retune_answer(store: Store, index: int) -> Answer[Retune]:
    """The changes in a level. The answer has no value while there is no `baseline`, and until it is worked out."""
    (project, level), old = working_copy(store, index), baseline(store)
    if old is None:
        if store.camera.mode == "reach" and index == store.focus.level:
            _reach(store, "pinned", project, level, index, same=_reach(store, "now", project, level, index))
        return Answer(fresh=True, settled=True)
    proved = _proved(store, index)
    # It is compared again if a longer search, such as the selected surface's, proves one of these.
    unproven = store.cached(("unproven", index), _inputs(project, level), set[tuple[int, int]])

    def job(progress: Progress, effort: Effort) -> Job[tuple[Retune, bool]]:
        was, now = _reach(store, "pinned", old, level, index), _reach(store, "now", project, level, index)
        found = yield from comparison_in(was, now, progress, effort, bool(project.timing_error))
        _note(proved, (change.new for change in found.changes))
        if effort == "thorough":
            doubts = (change.new for change in (*found.changes, *found.undecided) if change.new.verdict == "unproven")
            unproven.update((hop.start, hop.end) for hop in doubts)
        known = [change for change in found.changes if effort == "thorough" or change.kind != "unproven"]
        return Retune(was, now, known, len(found.undecided), len(found.unmatched), len(found.unmeasured)), True

    def inputs(project: Project, level: Level) -> object:
        return tuning_of(old), _inputs(project, level), bool(project.timing_error)

    return ask(store, "changes", index, inputs, job, about=store.focus.baseline, thorough_inputs=len(unproven & proved))


def baseline(store: Store) -> Project | None:
    """The baseline, if the present tuning differs from it. Without a pin, only Reach mode and the review compare."""
    is_wanted = store.focus.pinned or store.camera.mode == "reach" or store.dialog == "review"
    return tuning_before(store) if is_wanted else None


def drop_unwanted(store: Store) -> None:
    """Stop the jobs that no view will ask about again."""
    if store.camera.mode != "reach":
        store.background.drop("survey", "survey search", "windows", "difficulty")
    if baseline(store) is None:
        store.background.drop("changes", "changes search")
    if store.camera.mode != "reach" or baseline(store) is None:
        store.background.drop("pinned", "pinned search")
    if asking.must_wait(store):
        store.background.drop(*asking.KINDS, *asking.SEARCHES)


def _inputs(project: Project, level: Level) -> object:
    return tuning_of(project), shape_of(level)


def _proved(store: Store, index: int) -> set[tuple[int, int]]:
    """The hops that any job has proved in a level.

    A job that has ended in doubt looks again when this grows, so the survey and the checks cannot end up at odds.
    """
    return store.cached(("proved", index), _inputs(*working_copy(store, index)), set[tuple[int, int]])


def _note(proved: set[tuple[int, int]], hops: Iterable[Hop]) -> None:
    proved.update((hop.start, hop.end) for hop in hops if hop.verdict == "reachable")


def _reach(
    store: Store,
    key: str,
    project: Project,
    level: Level,
    index: int,
    moves: Collection[str] = (),
    same: Reach | None = None,
    without: Collection[str] = (),
) -> Reach:
    """A `Reach` keeps all that it has worked out, so the survey, the checks and the retune share one."""
    name, inputs = ("reach", key, index, frozenset(moves), frozenset(without)), _inputs(project, level)
    return store.cached(name, inputs, lambda: same or Reach(*without_pickups(project, level, without), moves))

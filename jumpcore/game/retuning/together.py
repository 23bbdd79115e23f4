"""Results, locks and feel for more than one jump: for all of the character's jumps, and with the run speed's help."""

from collections.abc import Sequence

from attrs import evolve, frozen

from jumpcore.design.solve.feel import Feel, with_feel
from jumpcore.design.solve.results import Miss, unmet
from jumpcore.game.retuning.whole import with_results, with_run_speed
from jumpcore.game.turning import Turned
from jumpcore.game.turning.by_feel import turned_by_feel
from jumpcore.game.turning.following import game_jumps
from jumpcore.game.turning.from_results import results_in, turned_together
from jumpcore.game.turning.targets import Result
from jumpcore.model import Goals, Project
from jumpcore.model.paths import put, put_all
from jumpcore.motion.tuning import Tuning

_DISTANCES = ("distance", "apex_distance")
_TIMES = ("apex_time", "fall_time", "air_time")


@frozen
class Scope:
    """What the solver may change besides the selected jump."""

    all_jumps: bool = False
    run_speed: bool = False


def jumps_in(scope: Scope, project: Project, jump: int) -> list[int]:
    """The selected jump comes first. A dash, which does not rise and land, has no feel and no results to lock."""
    names = (name for _, name in project.character.jump_references) if scope.all_jumps else ()
    others = [0] * scope.all_jumps + [project.jump_index(name) for name in names]
    flown = (index for index in others if (it := results_in(project, index))["apex_height"] and it["air_time"])
    return list(dict.fromkeys([jump, *flown]))


def asked_within(scope: Scope, project: Project, wish: Goals | Feel, jump: int) -> Turned:
    """A feel is given to every jump of the scope, and a result only to the selected one."""
    jumps = jumps_in(scope, project, jump) if isinstance(wish, Feel) else [jump]
    distance = _distance_to_keep(project, wish, jump) if scope.run_speed and project.character.run_speed else None
    if distance is None:
        return _asked(project, wish, jumps)
    # The jumps are solved as if no distance were locked, and the run speed then makes up the difference.
    (name, length), goals = distance, wish.given if isinstance(wish, Goals) else {}
    locked = ((index, it, at) for index in jumps for it, at in project.jumps[index].locks.given.items())
    locks = {("jumps", index, "locks", it): at for index, it, at in locked if it in _DISTANCES}
    turned = _asked(put_all(project, dict.fromkeys(locks)), put(wish, (name,), None) if name in goals else wish, jumps)
    if (now := results_in(turned.project, jump)[name]) and abs(now / length - 1) > 1e-6:
        turned = evolve(turned, project=with_run_speed(turned.project, project.character.run_speed * length / now, 6))
    project = put_all(turned.project, {path: goals.get(path[-1], value) for path, value in locks.items()})
    for index in jumps[1:]:
        if unmet(Tuning.of(project), project.jumps[index], own := project.jumps[index].locks.given):
            project = with_results(project, own, index).project
    return Turned(project, turned.misses)


def _distance_to_keep(project: Project, wish: Goals | Feel, jump: int) -> tuple[str, float] | None:
    """A feel keeps the distance. For a result, the run speed turns only where a time and a distance are both fixed."""
    locks = project.jumps[jump].locks.given
    if isinstance(wish, Feel):
        fixed = locks | {"distance": locks.get("distance") or results_in(project, jump)["distance"] or 0.0}
        names = sorted(_DISTANCES, key=lambda name: name not in locks)
    else:
        fixed = locks | wish.given
        names = sorted(_DISTANCES, key=lambda name: name not in wish.given) if fixed.keys() & set(_TIMES) else []
    return next(((name, fixed[name]) for name in names if fixed.get(name)), None)


def _asked(project: Project, wish: Goals | Feel, jumps: Sequence[int]) -> Turned:
    if isinstance(wish, Goals):
        return with_results(project, wish.given, jumps[0])
    tied = [index for index in jumps if project.bindings and index in game_jumps(project)]
    misses: tuple[Miss, ...] = ()
    if tied:  # A game's jumps share their gravity, so one is given the feel, and the others get their heights back.
        heights = {Result(index, "apex_height"): results_in(project, index)["apex_height"] or 1.0 for index in tied[1:]}
        turned = turned_by_feel(project, wish, tied[0])
        project, misses = turned.project, turned.misses
        if heights and wish != Feel():
            now = results_in(project, tied[0])
            felt = {Result(tied[0], name): now[name] or 1.0 for name in ("apex_height", "air_time")}
            project = turned_together(project, felt, heights).project
    for index in (index for index in jumps if index not in tied):
        solution = with_feel(Tuning.of(project), project.jumps[index], wish)
        project, misses = put(project, ("jumps", index), solution.jump), misses + solution.misses
    return Turned(project, misses)

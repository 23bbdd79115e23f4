"""What a retune does to levels: the hops that it changes, and how far a number can go before a check breaks."""

from collections.abc import Callable, Iterable
from operator import add
from typing import Literal

from attrs import astuple, evolve, frozen

from jumpcore.design.solve.locks import hold_locks
from jumpcore.design.steps import Steps, finish
from jumpcore.errors import InputError, Path
from jumpcore.model import Level, Project
from jumpcore.model.paths import get, put
from jumpcore.reach.bearing import Bearing, with_bearings
from jumpcore.reach.checks import Reaches, WideWays
from jumpcore.reach.difficulty.hops import harder_among
from jumpcore.reach.difficulty.windows import Window
from jumpcore.reach.hop import Hop
from jumpcore.reach.naming import hop_name
from jumpcore.reach.reach import Reach
from jumpcore.reach.search.by_playing.retrace import trace_of
from jumpcore.reach.search.efforts import Effort, for_all_hops
from jumpcore.reach.search.found import Found, Played

_HALVINGS = 7
_SCAN = 6
_LEAST_TICKS, _TICKS_EACH = 500, 12  # A level's short searches get this many ticks, and this many more for each hop.


ChangeKind = Literal["lost", "gained", "harder", "unproven"]
""""unproven" is a hop that was reachable and is now neither, or the other way round."""


@frozen(eq=False)
class Change:
    kind: ChangeKind
    level: str
    start: str
    end: str
    """The surfaces' ids."""
    old: Hop
    new: Hop
    """Each of the two hops has the places of its own `Reach`."""
    bearing: Bearing = "on_route"
    title: str = ""
    """The hop's two ends, by the names that a person can find."""
    windows: tuple[Window, Window] | None = None
    """For a hop that is harder, its tightest window before and after."""

    @property
    def is_open_to_search(self) -> bool:
        """Whether more work might settle it: it is unproven in just one of the two, or its windows are estimates."""
        if self.windows:
            return self.windows[1].is_estimate
        return self.kind == "unproven" and self.old.verdict != self.new.verdict


@frozen(eq=False)
class Comparison:
    """What differs between two tunings, and what could not be compared. Only with none of either is all the same."""

    changes: tuple[Change, ...] = ()
    undecided: tuple[Change, ...] = ()
    """Hops that are unproven in one or both and reachable in neither. Each may have been lost or gained."""
    unmatched: tuple[tuple[str, str], ...] = ()
    """The level and the name of each place that is in only one of the two, so that its hops were not compared."""
    unmeasured: tuple[Change, ...] = ()
    """Hops whose windows have shrunk, by the estimate not enough to be harder, and were not played to make sure."""

    def __add__(self, other: "Comparison") -> "Comparison":
        return Comparison(*map(add, astuple(self, recurse=False), astuple(other, recurse=False)))

    def detached(self) -> "Comparison":
        """Plain values that can go to another process. Its hops keep their paths, but have no replays."""

        def plain(hop: Hop) -> Hop:
            found = hop.found and hop.found._replace(play=Played.of(hop.found.play))
            return evolve(hop, found=found, proof=None, origin=None)

        changes, undecided, unmeasured = (
            tuple(evolve(change, old=plain(change.old), new=plain(change.new)) for change in some)
            for some in (self.changes, self.undecided, self.unmeasured)
        )
        return Comparison(changes, undecided, self.unmatched, unmeasured)


def comparison_in(
    old: Reach,
    new: Reach,
    progress: Callable[[float], None] = lambda share: None,
    effort: Effort = "thorough",
    every_hop: bool = False,
    in_full: bool = False,
) -> Steps[Comparison]:
    """Compare the direct hops. Surfaces are matched by where they are, so the box or the map may differ too.

    A thorough `effort` adds a short search for each hop that is proved in one of the two and unproven in the other.
    With `in_full`, each hop that is unproven in just one then gets the whole thorough search, and each that
    may be harder is played. That is far slower.
    A quick `effort` finds none harder. Hops of several presses are slow to time, so they need `every_hop` for that.
    """

    def change(kind: ChangeKind, was: Hop, now: Hop, windows: tuple[Window, Window] | None = None) -> Change:
        names, title = (new.level.name, new.name(now.start), new.name(now.end)), hop_name(new, now.start, now.end)
        return Change(kind, *names, was, now, title=title, windows=windows)

    yield from old.prepare()
    yield from new.prepare()
    before = _matches(new, old)
    after, changes, undecided = {was: now for now, was in before.items()}, list[Change](), list[Change]()
    sources = [place for place in before if place < len(new.surfaces) and new.in_room(place)]
    first, kept, unmeasured = for_all_hops(effort), list[tuple[Hop, Hop]](), list[Change]()
    if effort == "thorough":
        yield from _look_again(old, new, sources, before, progress)
    for done, start in enumerate(sources):
        progress(done / len(sources))
        had, has = (yield from old.hops_from(before[start], first)), (yield from new.hops_from(start, first))
        for end in sorted({*(after[was] for was in had if was in after), *(now for now in has if now in before)}):
            was, now = had.get(before[end]), has.get(end)
            if end == start or not (new.in_room(end) or any(each and each.found for each in (was, now))):
                continue
            if not (was and now and was.verdict == now.verdict):
                was = yield from old.hop(before[start], before[end], effort if in_full else first)
                now = yield from new.hop(start, end, effort if in_full else first)
            verdicts = {was.verdict, now.verdict}
            if verdicts == {"reachable"}:
                kept.append((was, now))
            elif "unproven" in verdicts:
                (changes if "reachable" in verdicts else undecided).append(change("unproven", was, now))
            elif "reachable" in verdicts:
                changes.append(change("lost" if was.verdict == "reachable" else "gained", was, now))
    narrowed = {} if effort == "quick" else (yield from harder_among(old, new, kept, every_hop, in_full))
    for was, now in (pair for pair in kept if pair[1] in narrowed):
        (changes if narrowed[now] else unmeasured).append(change("harder", was, now, narrowed[now]))
    changes.sort(key=lambda each: (each.new.start, each.new.end))
    progress(1.0)
    unmatched = [
        (new.level.name, reach.name(place))
        for reach, matched in ((old, after), (new, before))
        for place in reach.terrain.places
        if place not in matched and reach.in_room(place)
    ]
    with_each_bearing = yield from with_bearings(old, new, changes, effort)
    return Comparison(with_each_bearing, tuple(undecided), tuple(unmatched), tuple(unmeasured))


def _look_again(
    old: Reach, new: Reach, sources: list[int], before: dict[int, int], progress: Callable[[float], None]
) -> Steps[None]:
    """Retry each hop that only one tuning has proved. They share a budget, which grows with the level's hops."""
    if (key := (old, "looked again")) in new.kept:
        return
    doubts, budget = list[tuple[Reach, Hop, Reach, Found]](), _LEAST_TICKS
    for done, start in enumerate(sources):
        progress(done / len(sources))
        had, has = (yield from old.hops_from(before[start])), (yield from new.hops_from(start))
        for was, now in ((had[before[end]], now) for end, now in has.items() if before.get(end) in had):
            budget += _TICKS_EACH
            for reach, hop, other, proved in ((old, was, new, now), (new, now, old, was)):
                if hop.verdict != "unproven" or proved.found is None:
                    continue
                if hop.end in (yield from reach.playable_from(hop.start)):
                    doubts.append((reach, hop, other, proved.found))
    for reach, hop, other, found in doubts:
        yield from reach.searches.retrace(hop.start, hop.end, trace_of(other.pilot, found.play), budget // len(doubts))
    new.kept[key] = True


def levels_to_compare(old: Project, new: Project) -> list[tuple[Level, Level]]:
    """The levels that both have, by name. Where neither the tuning nor the level differs, no hop can."""
    earlier = {level.name: level for level in old.levels}
    retuned = any(getattr(old, part) != getattr(new, part) for part in ("engine", "character", "jumps"))
    pairs = ((earlier[level.name], level) for level in new.levels if level.name in earlier)
    return [(was, now) for was, now in pairs if retuned or was != now]


def comparison(
    old: Project, new: Project, progress: Callable[[float], None] = lambda share: None, in_full: bool = False
) -> Comparison:
    """Compare the levels that both have, by name. `progress` is told the share that is done of the level in hand."""
    pairs = ((Reach(old, was), Reach(new, now)) for was, now in levels_to_compare(old, new))
    found = (finish(comparison_in(*pair, progress, "thorough", bool(new.timing_error), in_full)) for pair in pairs)
    return sum(found, Comparison())


def compare(old: Project, new: Project) -> list[Change]:
    """The hops that are known to differ, in each level that both have."""
    return list(comparison(old, new).changes)


def comparison_at(project: Project, hz: float) -> Comparison:
    """Compare the verdicts at the project's own rate with those at another."""
    found = comparison(project, put(evolve(project, timing_error=None), ("engine", "hz"), hz))
    return evolve(found, changes=tuple(change for change in found.changes if change.kind != "harder"), unmeasured=())


def compare_rates(project: Project, rates: Iterable[float]) -> dict[float, list[Change]]:
    """For each rate, the hops whose verdict is known to differ from that at the project's own."""
    return {hz: list(comparison_at(project, hz).changes) for hz in rates}


def safe_range(project: Project, path: Path, low: float, high: float) -> Steps[tuple[float, float] | None]:
    """The stretch round a number's present value, within `low` and `high`, over which every check holds.

    None if one fails as it is. It steps outwards and then halves, so a narrow break between two steps can be missed.
    """
    value, wide = get(project, path), WideWays()
    if not (yield from _holds(project, path, value, wide)):
        return None
    ends = []
    for limit in (min(low, value), max(high, value)):
        good, bad = value, None
        for step in range(1, _SCAN + 1):
            trial = value + (limit - value) * (step / _SCAN) ** 2
            if not (yield from _holds(project, path, trial, wide)):
                bad = trial
                break
            good = trial
        for _ in range(_HALVINGS if bad else 3):  # Next to a gravity of 0, flights take very long to work out.
            if bad is not None:
                middle = (good + bad) / 2
                good, bad = (middle, bad) if (yield from _holds(project, path, middle, wide)) else (good, middle)
        ends.append(good)
    return ends[0], ends[1]


def _holds(project: Project, path: Path, value: float, wide: WideWays) -> Steps[bool]:
    is_whole = isinstance(get(project, path), int) and path[-1] in ("substeps", "ticks")
    try:
        edited = put(project, path, round(value) if is_whole else value)
        for index in range(len(edited.jumps)):
            if edited.jumps[index].locks.given:
                edited = put(edited, ("jumps", index), hold_locks(project, edited, index))
    except InputError:
        return False
    return (yield from Reaches(edited, wide=wide).all_hold())


def _matches(new: Reach, old: Reach) -> dict[int, int]:
    """For each place of `new` that `old` has too, its index there."""
    if new.terrain is old.terrain:
        return {place: place for place in new.terrain.places}
    found: dict[int, int] = {}
    names = {surface.name: place for place, surface in enumerate(old.surfaces)}
    unique = [surface.name for surface in (*old.surfaces, *new.surfaces)]
    for place, surface in enumerate(new.surfaces):
        is_spring = bool(surface.spring)
        here = names.get(surface.name) if surface.mover else old.terrain.surface_at(*surface.middle, is_spring)
        moved = names.get(surface.name) if new.level.source is None and unique.count(surface.name) == 2 else None
        if (match := moved if here is None else here) is not None and match not in found.values():
            found[place] = match
    openings = {opening.name: place for place, opening in old.terrain.opening_at.items()}
    return found | {place: openings[it.name] for place, it in new.terrain.opening_at.items() if it.name in openings}

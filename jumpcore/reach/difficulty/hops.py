"""The windows of a level's hops, each measured when it is first asked for, and the words for them."""

from collections.abc import Sequence

from jumpcore.design.numbers import counted
from jumpcore.design.steps import Steps
from jumpcore.limits import WIDEST_WINDOW
from jumpcore.model.levels.checks import MOVES
from jumpcore.reach.difficulty.windows import Timed, Window, measure
from jumpcore.reach.hop import Hop
from jumpcore.reach.reach import Reach

_HARDER = 0.5  # A window that has shrunk to this share, and to no more than `_COMFORTABLE`, is worth a mention.
_COMFORTABLE = 0.2  # Seconds.
_DOUBT = 1.25  # The bound's estimate of a window is trusted to within this factor.
_PLAINLY_MORE = 6  # Ticks of that estimate, above which a jump is not played to see whether it has only one.
_PLAYED, _HOPS_EACH = 2, 200  # In a comparison of one level: two hops are played, and one more for each 200 it has.
_NAMES = {**MOVES, "jump": "jump", "drop": "drop through"}


def timed(reach: Reach, hop: Hop, every_tick: bool = False) -> Steps[Timed | None]:
    """A hop's windows. None for a passage drawn by hand, and for a hop that cannot be measured."""
    reach, hop = hop.origin or (reach, hop)
    if hop.found is None or hop.start >= len(reach.surfaces):
        return None
    if (key := (hop, "timed", every_tick)) not in reach.kept:
        reach.kept[key] = yield from measure(reach.takeoffs, reach.moves, hop.start, hop.end, hop.found, every_tick)
    found: Timed | None = reach.kept[key]
    return found


def is_timed(reach: Reach, hop: Hop) -> bool:
    """Whether `timed` would answer at once."""
    reach, hop = hop.origin or (reach, hop)
    return hop.found is None or hop.start >= len(reach.surfaces) or (hop, "timed", False) in reach.kept


def known(reach: Reach, hop: Hop) -> Timed | None:
    """The hop's windows, if they have been measured."""
    reach, hop = hop.origin or (reach, hop)
    found: Timed | None = reach.kept.get((hop, "timed", False))
    return found


def needs_a_single_tick(reach: Reach, hop: Hop) -> Steps[bool]:
    """Far quicker than `timed`, since it first asks only whether each press has a second tick."""
    reach, hop = hop.origin or (reach, hop)
    if hop.found is None or (hop.window or 0) > _PLAINLY_MORE or hop.start >= len(reach.surfaces):
        return False
    two_ticks = 2 * reach.rules.tuning.dt
    rough = yield from measure(reach.takeoffs, reach.moves, hop.start, hop.end, hop.found, widest=two_ticks)
    found = (yield from timed(reach, hop)) if rough and rough.tightest and rough.tightest.ticks == 1 else None
    return bool(found and found.tightest and found.tightest.ticks == 1)


def harder_among(
    old: Reach, new: Reach, pairs: Sequence[tuple[Hop, Hop]], every_hop: bool, in_full: bool
) -> Steps[dict[Hop, tuple[Window, Window] | None]]:
    """Each new hop that is harder, with its tightest window before and after. Both tunings can make each pair.

    A hop that may be harder, but was neither played nor estimated to be, has None.

    Playing one hop's windows takes as long as finding a hundred hops. So the bound's estimates pick the single jumps to
    play, the likeliest and shortest first, and past a limit the estimates stand. With `in_full` there is no limit, and
    with `every_hop` other moves are played too.
    """

    def estimate(was: Hop, now: Hop) -> tuple[Window, Window] | None:
        if not (was.window and now.window and now.window * new.rules.tuning.dt <= _limit(old, was) + 1e-9):
            return None
        return _estimated(old, was), _estimated(new, now)

    likely = [pair for pair in pairs if _may_be_harder(old, pair[0], new, pair[1], every_hop)]
    likely.sort(key=lambda pair: (not estimate(*pair), new.terrain.gap_between(pair[1].start, pair[1].end)))
    most, found = len(pairs) if every_hop or in_full else _PLAYED + len(pairs) // _HOPS_EACH, {}
    for number, (was, now) in enumerate(likely):
        if number >= most:
            found[now] = estimate(was, now)
        elif windows := (yield from _played(old, was, new, now)):
            found[now] = windows
    return found


def _limit(old: Reach, was: Hop) -> float:
    """The seconds to which a hop's estimated window must shrink for it to be harder."""
    return min(_COMFORTABLE, _HARDER * (was.window or 0) * old.rules.tuning.dt)


def _estimated(reach: Reach, hop: Hop) -> Window:
    ticks = hop.window or 0
    return Window(hop.move or "jump", ticks, ticks * reach.rules.tuning.dt, False, hop.path[0], is_estimate=True)


def _may_be_harder(old: Reach, was: Hop, new: Reach, now: Hop, every_hop: bool) -> bool:
    dt = new.rules.tuning.dt
    if was.window and now.window:
        return (now.window - 1) * dt <= _DOUBT * _limit(old, was)
    return every_hop or bool(now.window and now.window * dt <= _COMFORTABLE)


def _played(old: Reach, was: Hop, new: Reach, now: Hop) -> Steps[tuple[Window, Window] | None]:
    after = yield from timed(new, now)
    if not (after and after.tightest and after.seconds <= _COMFORTABLE + 1e-9):
        return None
    if not ((before := (yield from timed(old, was))) and after.seconds <= _HARDER * before.seconds + 1e-9):
        return None
    ticks = round(WIDEST_WINDOW / old.rules.tuning.dt)
    return before.tightest or after.tightest._replace(ticks=ticks, seconds=WIDEST_WINDOW, is_wide=True), after.tightest


def percent(chance: float) -> str:
    """A chance never rounds to a certainty, since it comes from a model."""
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{chance:.0%}"


def ticks_text(window: Window) -> str:
    return "a single tick" if window.ticks == 1 else f"{window.ticks:,}{'+' * window.is_wide} ticks"


def windows_text(windows: Sequence[Window]) -> str:
    """Each press with its window. In a long move, those that are wide are left out."""
    shown = windows if len(windows) <= 2 else [each for each in windows if not each.is_wide] or windows[:1]
    return ", ".join(f"{_NAMES.get(each.move, each.move).lower()} · {ticks_text(each)}" for each in shown)


def narrowing_text(before: Window, after: Window) -> str:
    text = f"{before.ticks:,}{'+' * before.is_wide} → {counted(after.ticks, 'tick')}"
    return text + ", estimated" * after.is_estimate

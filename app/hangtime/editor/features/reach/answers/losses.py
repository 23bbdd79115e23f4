"""What the start of the open level led to under the baseline, and does not lead to now."""

from typing import NamedTuple

from hangtime.editor.features.reach.answers.findings import pinned_answer, survey_answer
from hangtime.editor.features.reach.answers.graph import Key, ReachGraph
from hangtime.editor.shell import Store
from jumpcore import Point


class Losses(NamedTuple):
    """Its places are those of the present survey."""

    had: frozenset[Key] = frozenset()
    sure: tuple[Key, ...] = ()
    unsure: tuple[Key, ...] = ()  # Unproven under one of the two tunings.
    settled: bool = False

    @property
    def all(self) -> set[Key]:
        return {*self.sure, *self.unsure}


def losses_of(store: Store) -> Losses:
    was, now = pinned_answer(store), survey_answer(store)
    if not (was.fresh and (old := was.value) and (new := now.value)):
        return Losses()
    return store.cached("losses", (old, new), lambda: _compared(old, new))._replace(settled=was.settled)


def _compared(old: ReachGraph, new: ReachGraph) -> Losses:
    verdicts = {
        same: (verdict, new.verdicts[same])
        for key, verdict in old.verdicts.items()
        if (same := _match(old, new, key)) is not None and same in new.verdicts
    }
    doubtful = ("reachable", "unproven"), ("unproven", "unreachable")
    return Losses(
        frozenset(key for key, pair in verdicts.items() if pair[0] == "reachable"),
        tuple(key for key, pair in verdicts.items() if pair == ("reachable", "unreachable")),
        tuple(key for key, pair in verdicts.items() if pair in doubtful),
    )


def _match(old: ReachGraph, new: ReachGraph, key: Key) -> Key | None:
    """The same place or pickup in the new survey. Pits and the sky have none, since they are no loss."""
    if isinstance(key, str):
        return key
    if edge := old.openings.get(key):
        places = {opening.name: place for place, opening in new.openings.items()}
        return None if edge.is_pit_or_sky else places.get(edge.name)
    x, y = old.anchor(key)
    return key if old.reach.terrain is new.reach.terrain else new.reach.place_under(Point(x=x, y=y))

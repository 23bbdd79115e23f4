"""Each level's recorded input. It is no edit, so it stays out of the project and its history."""

from typing import Literal

from attrs import evolve

from hangtime.editor.features.play.context import PlayContext
from jumpcore.design.convert.units import scale_length, unit_factor
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Replay

Source = Literal["played", "given", "found"]
"""A recording was played here, came with a link or an example, or was found by reach."""
SOURCES: tuple[Source, ...] = ("played", "given")


class Recordings:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, str, Source], tuple[Replay, str]] = {}  # With the units that its start is in.

    def keep(self, context: PlayContext, source: Source, replay: Replay) -> None:
        """A replay that names no rate is taken to be at the project's."""
        replay = replay if replay.hz else evolve(replay, hz=context.project.engine.hz)
        self._kept[context.slot, context.level.name, source] = replay, context.project.units

    def get(self, context: PlayContext, source: Source) -> Replay | None:
        """The recording, with its start in the project's present units."""
        replay, units = self._kept.get((context.slot, context.level.name, source), (None, ""))
        if replay and replay.start and units != context.project.units:
            factor = unit_factor(context.project, units)
            start = (max(-MAX_NUMBER, min(MAX_NUMBER, scale_length(value, 1 / factor))) for value in replay.start)
            self.keep(context, source, replay := evolve(replay, start=tuple(start)))
        return replay

    def sources(self, context: PlayContext) -> list[Source]:
        """The sources that the level has a recording from, the latest first."""
        return [source for source in SOURCES if (context.slot, context.level.name, source) in self._kept]

    def latest(self, context: PlayContext) -> Replay | None:
        return self.get(context, "played") or self.get(context, "given")

    def forget(self, context: PlayContext) -> None:
        for source in SOURCES:
            self._kept.pop((context.slot, context.level.name, source), None)

    def follow_rename(self, before: PlayContext, after: PlayContext) -> None:
        for source in self.sources(before):
            self._kept[after.slot, after.level.name, source] = self._kept.pop((before.slot, before.level.name, source))

"""Each level's recorded input. It is no edit, so it stays out of the project and its history."""

from typing import Literal

from attrs import evolve

from hangtime.editor.features.play.stage import Stage
from jumpcore.design.convert.units import scale_length, unit_factor
from jumpcore.limits import MAX_NUMBER
from jumpcore.model import Replay

Source = Literal["played", "given", "found"]
"""Played here, or come with a link or an example."""
SOURCES: tuple[Source, ...] = ("played", "given")


class Recordings:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, str, Source], tuple[Replay, str]] = {}  # With the units that its start is in.

    def keep(self, stage: Stage, source: Source, replay: Replay) -> None:
        """One that names no rate is taken to be at the project's."""
        replay = replay if replay.hz else evolve(replay, hz=stage.project.engine.hz)
        self._kept[stage.slot, stage.level.name, source] = replay, stage.project.units

    def get(self, stage: Stage, source: Source) -> Replay | None:
        """In the project's present units."""
        replay, units = self._kept.get((stage.slot, stage.level.name, source), (None, ""))
        if replay and replay.start and units != stage.project.units:
            factor = unit_factor(stage.project, units)
            start = (max(-MAX_NUMBER, min(MAX_NUMBER, scale_length(value, 1 / factor))) for value in replay.start)
            self.keep(stage, source, replay := evolve(replay, start=tuple(start)))
        return replay

    def sources(self, stage: Stage) -> list[Source]:
        """Those that the level has, the latest first."""
        return [source for source in SOURCES if (stage.slot, stage.level.name, source) in self._kept]

    def latest(self, stage: Stage) -> Replay | None:
        return self.get(stage, "played") or self.get(stage, "given")

    def forget(self, stage: Stage) -> None:
        for source in SOURCES:
            self._kept.pop((stage.slot, stage.level.name, source), None)

    def follow_rename(self, before: Stage, after: Stage) -> None:
        for source in self.sources(before):
            self._kept[after.slot, after.level.name, source] = self._kept.pop((before.slot, before.level.name, source))

"""The results that a designer can ask a jump for, and lock."""

from typing import Annotated

from attrs import frozen

from jumpcore.limits import MAX_FLIGHT_TIME
from jumpcore.model.params import LENGTH, Number, Value, fields


def _length(label: str, help: str, most: float) -> Number:
    return Number(label, help, LENGTH, positive=True, usual=(0, most), step=0.01)


def _time(label: str, help: str, most: float) -> Number:
    return Number(label, help, "s", positive=True, high=MAX_FLIGHT_TIME / 2, usual=(0, most), step=0.005)


@frozen(kw_only=True, cache_hash=True)
class Goals(Value):
    """Each is for a jump at full run over flat ground, held throughout unless it says otherwise."""

    apex_height: Annotated[float | None, _length("Apex height", "How high a held jump gets.", 5)] = None
    apex_time: Annotated[float | None, _time("Time to apex", "From the press to the top.", 1)] = None
    apex_distance: Annotated[float | None, _length("Apex distance", "How far it has run at the top.", 6)] = None
    fall_time: Annotated[float | None, _time("Fall time", "From the top back to the ground.", 1)] = None
    air_time: Annotated[float | None, _time("Air time", "From the press to the landing.", 2)] = None
    distance: Annotated[float | None, _length("Distance", "From take-off to landing, at full run.", 12)] = None
    tapped_height: Annotated[float | None, _length("Tapped height", "How high a press of one tick gets.", 5)] = None

    @property
    def given(self) -> dict[str, float]:
        return {name: value for name in fields(Goals) if (value := getattr(self, name)) is not None}


NO_GOALS = Goals()

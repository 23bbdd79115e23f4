"""Moments of a jump at which a game plays a sound or an effect."""

from collections.abc import Sequence
from typing import Annotated

from attrs import frozen

from jumpcore.model.params import Choice, Name, Number, Value

MOMENTS = {"launch": "Launch", "apex": "Apex", "land": "Landing", "time": "A time"}


@frozen(kw_only=True, cache_hash=True)
class Event(Value):
    tucked_away = ("surface",)
    on: Annotated[str, Choice("When", "The moment of the jump at which it happens.", MOMENTS)]
    time: Annotated[
        float, Number("Time", "From the launch, for an event at a time.", "s", low=0, usual=(0, 1.5), step=0.005)
    ] = 0.0
    cue: Annotated[str, Name("Cue", "What the game is told to play.")]
    surface: Annotated[
        str | None,
        Name(
            "Only on", "A surface: the one landed on, or else the one left. There it replaces the moment's plain cues."
        ),
    ] = None


def cues_on(events: Sequence[Event], surface: str | None) -> list[Event]:
    """Those of these events that happen on this surface."""

    def moment(event: Event) -> tuple[str, float]:
        return event.on, event.time if event.on == "time" else 0.0

    special = {moment(event) for event in events if surface is not None and event.surface == surface}
    return [event for event in events if event.surface == (surface if moment(event) in special else None)]

"""Fixed ticks from uneven frames. A change of the controls goes by its own time, not by when it is looked at."""

from collections import deque
from collections.abc import Iterator

from hangtime.editor.features.play.controls import HANDS_OFF, Controls

MOST_BEHIND = 0.25  # Seconds that are caught up with after a stall. The rest is dropped.
MOST_TICKS = 200  # In one go, so that a rate that Python cannot keep up with slows the game and not the editor.
_MOST_OVERDUE = 4  # Changes of one control that wait for ticks of their own.


class Clock:
    """Times are in seconds, from any origin. It reads no clock itself."""

    def __init__(self) -> None:
        self.due: float | None = None  # When the next tick is. None while stopped.
        self.held = HANDS_OFF
        self._values = list(HANDS_OFF)
        self._changes: list[deque[tuple[float, float]]] = [deque() for _ in HANDS_OFF]

    def set_controls(self, time: float, controls: Controls) -> None:
        for changes, old, new in zip(self._changes, self.held, controls, strict=True):
            if new != old:
                changes.append((time, new))
        self.held = controls

    def ticks(self, now: float, period: float) -> Iterator[tuple[float, Controls]]:
        """The time and the controls of each tick that has come due."""
        earliest = now - min(MOST_BEHIND, (MOST_TICKS - 1) * period)
        self.due = now if self.due is None else max(self.due, earliest)
        while self.due is not None and (time := self.due) <= now:
            self.due = time + period
            yield time, self.read(time)

    def read(self, time: float = float("inf")) -> Controls:
        """The controls for one tick. A press or a release that is over already lasts for this tick."""
        for index, changes in enumerate(self._changes):
            while len(changes) > _MOST_OVERDUE and changes[_MOST_OVERDUE][0] <= time:
                changes.popleft()
            start = _sign(self._values[index])
            while changes and changes[0][0] <= time:
                current, following = _sign(self._values[index]), _sign(changes[0][1])
                turning = current == 0 and following == -start  # Left to right needs no tick in between.
                if current not in (start, following) and not turning:
                    break
                self._values[index] = changes.popleft()[1]
        return Controls(*self._values)

    def stop(self) -> None:
        """The time until `ticks` is next called is not caught up with."""
        self.due = None

    def forget(self) -> None:
        """Drop the presses that no tick has seen. What is held stays held."""
        self._values = list(self.held)
        for changes in self._changes:
            changes.clear()


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)

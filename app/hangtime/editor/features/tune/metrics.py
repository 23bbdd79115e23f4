"""The headline figures over the level."""

from hangtime.editor import preview
from hangtime.editor.features.tune.description import MetricsData
from hangtime.editor.features.tune.notes import without
from hangtime.editor.shell import PaneView
from jumpcore import TAP
from jumpcore.design.convert.units import yardstick
from jumpcore.formats.sharing.poster import headline
from jumpcore.model.project import UNITS, YARDSTICKS

_IS_LENGTH = (True, False, False, True, True)  # For each headline figure.


class MetricsBar(PaneView):
    slot = "metrics"
    takes_turns = True

    def describe(self) -> MetricsData:
        store = self.store
        values = headline(preview.metrics(store), preview.metrics_for(store, TAP))
        pinned = preview.pinned(store)
        before = headline(pinned[0], pinned[1]) if pinned else [(None, "")] * len(values)
        size, units = yardstick(store.project)
        sizes = [size if is_length else 1.0 for is_length in _IS_LENGTH]
        if units != store.project.units:
            values = [
                (value, f"{value / size:.2f}" if is_length and value is not None else text)
                for (value, text), is_length in zip(values, _IS_LENGTH, strict=True)
            ]
        return {
            "units": units,
            "yardsticks": list((YARDSTICKS | {"units": UNITS[store.project.units]}).items()),
            "values": values,
            "changes": [_change(*new, old, per) for new, (old, _), per in zip(values, before, sizes, strict=True)],
            "pinned": pinned is not None,
            "without": without(store),
        }


def _change(new: float | None, shown: str, old: float | None, per: float) -> str:
    """The difference, to as many places as the value itself is shown with."""
    if new is None or old is None:
        return ""
    size = f"{abs(new - old) / per:.{len(shown.partition('.')[2])}f}"
    return f"{'+' if new > old else '−'}{size}" if float(size) else ""

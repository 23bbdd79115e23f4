"""The error of a conversion between phases and a curve, for as long as it is the last edit."""

from collections.abc import Iterator
from functools import lru_cache

from hangtime.editor.shell import Store
from jumpcore import Jump
from jumpcore.design.convert.mismatch import CLOSE, Mismatch, lost_results, mismatch
from jumpcore.design.convert.to_phases import passes_fall_cap
from jumpcore.design.numbers import figure, length_text, time_text

NEGLIGIBLE = 1e-4
_mismatch = lru_cache(2)(mismatch)


def last_conversion(store: Store) -> Mismatch | None:
    """The conversion is read from the history, so it follows undo and redo by itself."""
    before, index = next(store.history.edits(store.now), None), store.focus.jump
    if before is None or store.settled.project is not store.project:
        return None
    if before.origin is not store.now.origin or len(before.project.jumps) != len(store.project.jumps):
        return None
    original = before.project.jumps[index]
    converted = original.name == store.jump.name and bool(original.curve) != bool(store.jump.curve)
    return _mismatch(store.tuning, original, store.jump) if converted else None


def shortfalls(store: Store, original: Jump) -> Iterator[str]:
    """Sentences on what the conversion of this jump did not keep, and on the cause if that is known."""
    tuning, units = store.tuning, store.project.units
    lost = lost_results(tuning, original, store.jump)
    if "apex_height" in lost:
        before, after = lost["apex_height"]
        yield f"The apex goes from {figure(before)} to {length_text(after or 0.0, units)}."
    if "air_time" in lost:
        before, after = lost["air_time"]
        yield f"The air time goes from {time_text(before)} to {time_text(after)}." if after else "It no longer lands."
    if original.curve and _mismatch(tuning, original, store.jump).share > CLOSE and passes_fall_cap(tuning, original):
        yield "The curve falls faster than the fall cap lets phases fall."


def error_text(found: Mismatch, store: Store) -> str:
    if found.share < NEGLIGIBLE:
        return f"error under {NEGLIGIBLE:.2%} of the apex"
    size = figure(found.error) if found.error >= 0.001 else "0.001"
    return f"error up to {size} {store.project.units}, {found.share:.2%} of the apex"

"""The error of a conversion between phases and a curve, for as long as it is the last edit."""

from functools import lru_cache

from hangtime.editor.shell import Store
from jumpcore.design.convert.mismatch import Mismatch, mismatch
from jumpcore.design.numbers import figure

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


def error_text(found: Mismatch, store: Store) -> str:
    if found.share < NEGLIGIBLE:
        return f"error under {NEGLIGIBLE:.2%} of the apex"
    size = figure(found.error) if found.error >= 0.001 else "0.001"
    return f"error up to {size} {store.project.units}, {found.share:.2%} of the apex"

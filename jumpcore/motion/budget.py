"""A limit on the ticks that one question may simulate. It counts work and not time, so every machine agrees."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from jumpcore.errors import InputError

Y = TypeVar("Y")
T = TypeVar("T")


class _Spent(Exception):
    """Not an `InputError`, because searches pass over those and try again."""


class Budget:
    def __init__(self, what: str, ticks: int, advice: str = "Lower the tick rate or the substeps") -> None:
        self.left: float = ticks
        self.refusal = f"{what} would simulate more than the limit of {ticks:,} ticks. {advice}"

    def require(self, ticks: float) -> None:
        """Refuse now if this much is known to be needed."""
        if ticks > self.left:
            raise InputError(self.refusal)

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Raises `InputError` once what is simulated inside has used it up."""
        token = _open.set((*_open.get(), self))
        try:
            yield
        except _Spent:
            if self.left >= 0:  # It is an outer one that has run out.
                raise
            raise InputError(self.refusal) from None
        finally:
            _open.reset(token)

    def over(self, steps: Generator[Y, None, T]) -> Generator[Y, None, T]:
        """Count work that pauses, and nothing that runs in its pauses."""
        while True:
            with self.counting():
                try:
                    value = next(steps)
                except StopIteration as done:
                    return done.value  # type: ignore[no-any-return]
            yield value


_open: ContextVar[tuple[Budget, ...]] = ContextVar("budgets", default=())


def spend(ticks: float) -> None:
    """Charge every budget that is counting."""
    for budget in _open.get():
        budget.left -= ticks
        if budget.left < 0:
            raise _Spent

"""Long work is a generator that yields wherever it can pause. `finish` runs one to its end."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]


def finish(steps: Generator[Any, None, T]) -> T:
    """The result of work that pauses."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]

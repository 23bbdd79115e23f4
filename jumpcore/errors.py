"""The error that every part of the library raises for bad input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

Path = tuple[str | int, ...]
"""Where a value sits in a project, such as `("jumps", 0, "phases", 2, "duration")`."""


class InputError(ValueError):
    """Input that cannot be used. The text names the field, if there is one, and the cause."""

    def __init__(self, cause: str, *path: str | int) -> None:
        super().__init__(f"{path_text(path)}: {cause}" if path else cause)
        self.cause = cause
        self.path: Path = path

    def within(self, *parents: str | int) -> "InputError":
        return InputError(self.cause, *parents, *self.path)


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put the name of this place before the message of any input error."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


def path_text(path: Path) -> str:
    """Such as `jumps[0].phases[2].duration`."""
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")


def quote(value: object) -> str:
    """A user's value as it goes into a message: on one line, and short."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one."""
    nearest = get_close_matches(name[:100].lower(), list(known), n=1, cutoff=0)
    return f"; did you mean {quote(nearest[0])}?" if nearest else ""

"""The wording of notices."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from jumpcore import InputError

MOST_NAMES = 4


def listed(texts: Sequence[str], most: int = MOST_NAMES) -> str:
    shown = texts if len(texts) <= most else [*texts[: most - 1], f"{len(texts) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def sentence(text: str) -> str:
    """With a capital and a full stop. One that starts with a file's name and a colon keeps its letter case."""
    return f"{text}." if text.split()[0].endswith(":") else f"{text[0].upper()}{text[1:]}."


@contextmanager
def reworded(before: str, after: str = "") -> Iterator[None]:
    """Put these words around the text of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{before}{error}{after}") from None

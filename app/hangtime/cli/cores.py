"""Work on a game's levels, one to a core, with progress on a terminal."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from jumpcore.formats.escaping import one_line

T = TypeVar("T")
Progress = Callable[[float], None]
Task = tuple[str, Callable[[Progress], T]]
"""A level's name, and a function that does its work and reports the share done. Both it and its result are pickled."""


def on_all_cores(doing: str, tasks: Sequence[Task[T]], cores: int | None) -> list[T]:
    """The results in order. Levels share nothing, so they are the same on any number of cores."""
    workers, results = min(len(tasks), cores or os.cpu_count() or 1), list[T]()
    with _status() as show:

        def progress(share: float | None = None) -> None:
            percent = "" if share is None else f" ({share:.0%})"
            show(f"{doing} level {len(results) + 1:,} of {len(tasks):,}{percent}: {tasks[len(results)][0]}")

        with _started(tasks, workers, progress) as waits:
            for wait in waits:
                progress()
                results.append(wait())
    return results


@contextmanager
def _started(tasks: Sequence[Task[T]], workers: int, progress: Progress) -> Iterator[list[Callable[[], T]]]:
    """For each task, a function that gives its result."""
    if workers < 2:
        yield [partial(work, progress) for _, work in tasks]
        return
    # Ctrl+C then ends a worker at once, without a traceback.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL))
    try:
        yield [pool.submit(work, _unheard).result for _, work in tasks]
    except BrokenExecutor as error:
        raise OSError("a worker process was stopped, perhaps for want of memory; try fewer --cores") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _unheard(share: float) -> None:
    pass


@contextmanager
def _status() -> Iterator[Callable[[str], None]]:
    """One line that is written over, and wiped at the end. A log or a pipe gets none of it."""
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if sys.stderr.isatty() and (line := one_line(text)[: shutil.get_terminal_size().columns - 1]) != shown:
            print(f"\r{line:<{len(shown)}}", end="" if line else "\r", file=sys.stderr, flush=True)
            shown = line

    try:
        yield show
    finally:
        show("")

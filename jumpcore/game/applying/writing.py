"""Writes all of a plan's files, or none."""

import stat
from collections.abc import Mapping
from pathlib import Path

from jumpcore.errors import InputError
from jumpcore.formats.writing import write_whole
from jumpcore.game.applying.plan import ApplyPlan, FileChange


def write_all(root: Path, plan: ApplyPlan, others: Mapping[Path, FileChange] | None = None) -> None:
    """`others`, such as the project file, may be anywhere. They are written last, and on the same terms."""
    changes = [*((_inside(root, path), change) for path, change in plan.files.items()), *(others or {}).items()]
    written: list[tuple[Path, FileChange]] = []
    try:
        for path, change in changes:
            _require_writable(path, change)
        for path, change in changes:
            _require_writable(path, change)  # Two paths may be links to one file.
            written.append((path, change))
            write_whole(path, change.new)
    except BaseException as error:  # An interruption must not leave half of the change either.
        stuck = [str(path) for path, change in reversed(written) if not _put_back(path, change)]
        if not isinstance(error, OSError):
            raise
        outcome = f"{', '.join(stuck)} could not be put back" if stuck else "nothing was changed"
        raise InputError(f"{error.filename}: {error.strerror}; {outcome}") from None


def _inside(root: Path, name: str) -> Path:
    if not (root / name).resolve().is_relative_to(root.resolve()):
        raise InputError(f"{name} leads out of the game's folder")
    return root / name


def _require_writable(path: Path, change: FileChange) -> None:
    # Replacing a file would pass over its read-only mark, which is how Perforce says that it is not checked out.
    if not path.stat().st_mode & stat.S_IWUSR:
        raise InputError(f"{path} is read-only; nothing was changed")
    if path.read_bytes() != change.old:
        raise InputError(f"{path} has changed since the diff was made; nothing was changed")


def _put_back(path: Path, change: FileChange) -> bool:
    try:
        if path.read_bytes() == change.new:
            write_whole(path, change.old)
    except OSError:
        return False
    return True

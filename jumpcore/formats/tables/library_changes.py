"""What merging a library's table did to a project."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from jumpcore.design.numbers import first_few, listed
from jumpcore.formats.tables.library_csv import LISTS, cells_of, settings_of
from jumpcore.formats.tables.spreadsheet import Cell
from jumpcore.model import Jump, Project

_MOST_NAMED, _MOST_SPELT_OUT = 5, 3


@frozen
class Merged:
    project: Project
    added: tuple[str, ...]
    changed: tuple[str, ...]
    """`added` and `changed` hold the names of jumps."""
    settings: tuple[str, ...]
    """The names of the settings that changed."""
    edits: tuple[str, ...]
    """Each cell that changed, with its old and new value."""
    notes: tuple[str, ...]

    @property
    def summary(self) -> str:
        parts = [f"Added {_listed([f'“{name}”' for name in self.added], 'jumps')}."] if self.added else []
        if len(self.edits) <= _MOST_SPELT_OUT:
            parts += [f"{edit}." for edit in self.edits]
        else:
            changed = [f"“{name}”" for name in self.changed]
            parts += [f"Changed {_listed(changed, 'jumps')}."] if changed else []
            parts += [f"Set {_listed(self.settings, 'settings')}."] if self.settings else []
        return " ".join([*(parts or ["Nothing differs from the project."]), *self.notes])


def merged_from(old: Project, new: Project, notes: Sequence[str]) -> Merged:
    had = {jump.name: jump for jump in old.jumps}
    changed = [jump for jump in new.jumps if had.get(jump.name, jump) != jump]
    before, after = ({name: value for name, (*_, value) in settings_of(it).items()} for it in (old, new))
    settings = tuple(name for name in after | before if before.get(name) != after.get(name))
    edits = [edit for jump in changed for edit in _edits(had[jump.name], jump)]
    edits += [_edit(name, before.get(name), after.get(name)) for name in settings]
    added = tuple(jump.name for jump in new.jumps if jump.name not in had)
    return Merged(new, added, tuple(jump.name for jump in changed), settings, tuple(edits), tuple(notes))


def _edits(old: Jump, new: Jump) -> Iterator[str]:
    pairs = [("", cells_of("jump", old), cells_of("jump", new))]
    for part, name in LISTS.items():
        before, after = getattr(old, name), getattr(new, name)
        if len(before) != len(after):
            yield _edit(f"“{new.name}”: {part}s", len(before), len(after))
            continue
        for number, (was, now) in enumerate(zip(before, after, strict=True), 1):
            label = getattr(was, "name", None) or f"{part} {number}"
            pairs.append((f", {label}", cells_of(part, was), cells_of(part, now)))
    for place, was, now in pairs:
        yield from (_edit(f"“{new.name}”{place}: {it}", was[it], now[it]) for it in now if was[it] != now[it])


def _edit(what: str, old: Cell, new: Cell) -> str:
    def text(cell: Cell) -> str:
        if cell is None or isinstance(cell, bool):
            return {None: "blank", True: "TRUE", False: "FALSE"}[cell]
        return cell if isinstance(cell, str) else f"{cell:.10g}"

    return f"{what} {text(old)} → {text(new)}"


def _listed(names: Sequence[str], plural: str) -> str:
    return f"{len(names)} {plural}: {first_few(names, _MOST_NAMED)}" if len(names) > _MOST_NAMED else listed(names)

"""What Apply and its undoing would do, worked out without writing anything."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve, frozen

from jumpcore.design.numbers import in_full
from jumpcore.errors import InputError
from jumpcore.formats.text import decode
from jumpcore.game.applying.patch import file_diff, file_patch
from jumpcore.game.folder import GameFolder, game_in_memory
from jumpcore.game.literals.godot import DEFAULT_GRAVITIES
from jumpcore.game.literals.literal import Literal
from jumpcore.game.literals.rewriting import GameFile, by_file
from jumpcore.game.literals.spelling import value_of
from jumpcore.game.scripts import changed_scripts
from jumpcore.game.turning import settled, with_numbers
from jumpcore.game.turning.following import bindings_of
from jumpcore.model import Project
from jumpcore.model.bindings import GameNumber

_Spellings = dict[GameNumber, str]


class FileChange(NamedTuple):
    old: bytes
    new: bytes


class NumberChange(NamedTuple):
    name: str
    file: str
    old: float
    new: float


@frozen
class ApplyPlan:
    files: Mapping[str, FileChange]
    numbers: tuple[NumberChange, ...]
    warnings: tuple[str, ...]
    project: Project
    """The project as it is once the files are written."""

    @property
    def diff(self) -> str:
        """The changes as text for people to read."""
        return "".join(file_diff(path, decode(old), decode(new)) for path, (old, new) in self.files.items())

    @property
    def patch(self) -> bytes:
        """The changes for `git apply` or `patch -p1`, which are run in the game's folder."""
        return b"".join(file_patch(path, old, new) for path, (old, new) in self.files.items())


def plan_apply(folder: GameFolder, project: Project) -> ApplyPlan:
    """Raises `InputError` if a number that it would write has changed on disk, or is gone."""
    project = settled(project)
    files, numbers, warnings = {}, [], list[str]()
    for file, bound in by_file(folder, bindings_of(project).numbers).items():
        spellings = {it: file.new_spelling(it) for it in bound if it.value != it.saved}
        files[file] = {it: new for it, new in spellings.items() if new != file.spelling(file.literal(it))}
        for number in bound:
            literal = file.literal(number)
            if number in files[file]:
                new = _as_read(number, literal, value_of(spellings[number]))
                numbers.append(evolve(new, previous=file.spelling(literal)))
                if users := number.also_used_by or (
                    "every body that falls" if number.key in DEFAULT_GRAVITIES else None
                ):
                    warnings.append(f"{number.name} is also used by {users.rstrip('.')}.")
                continue
            if number not in spellings and literal.value != number.saved:
                now, then = in_full(literal.value), in_full(number.saved)
                warnings.append(f"{number.name} in {file.path} has changed from {then} to {now}, and is left so.")
            numbers.append(_as_read(number, literal))
    warnings += (
        f"The code in {path} has changed since the tuning was made from it, so the game may jump otherwise."
        for path in changed_scripts(folder, bindings_of(project))
    )
    if written := {it.name for spellings in files.values() for it in spellings}:
        numbers = [it if it.name in written else evolve(it, previous=None) for it in numbers]
    return _plan(files, project, numbers, warnings)


def plan_undo(folder: GameFolder, project: Project) -> ApplyPlan:
    """Puts back what the last Apply replaced, as it was spelt. The project keeps its tuning, to be applied again."""
    applied = [it for it in bindings_of(project).numbers if it.previous is not None]
    if not applied:
        raise InputError("there is no Apply to undo")
    files, numbers = {}, []
    for file, bound in by_file(folder, applied).items():
        files[file] = {it: _previous(it) for it in bound}
        data = file.with_spellings(files[file])
        restored = GameFile(game_in_memory({file.path: data}), file.path)
        for number in bound:
            old = restored.literal(evolve(number, saved=value_of(files[file][number]) or 0.0))
            file.require_unchanged(number, old.value)
            numbers.append(evolve(_as_read(number, old), tuned=number.value, previous=None))
    return _plan(files, settled(project), numbers, [])


def reread(folder: GameFolder, project: Project) -> Project:
    """Takes in the numbers that have changed on disk. They lose their tuned values, and the others keep theirs."""
    files = by_file(folder, bindings_of(project).numbers)
    now = {number: file.literal(number) for file, bound in files.items() for number in bound}
    changed = [_as_read(number, literal) for number, literal in now.items() if literal.value != number.saved]
    return _with_all(settled(project), changed) if changed else project


def _as_read(number: GameNumber, literal: Literal, value: float | None = None) -> GameNumber:
    """The number once the file holds this value, or else the literal's."""
    value = literal.value if value is None else value
    whole = (number.whole or literal.whole) and value.is_integer()
    previous = number.previous if value == number.saved else None
    return evolve(number, key=literal.key, saved=value, tuned=None, whole=whole, previous=previous)


def _previous(number: GameNumber) -> str:
    if value_of(number.previous or "") is None and (number.previous or number.key not in DEFAULT_GRAVITIES):
        raise InputError(f"the previous value of {number.name} is not a number")
    return number.previous or ""


def _plan(
    files: Mapping[GameFile, _Spellings], project: Project, numbers: list[GameNumber], warnings: list[str]
) -> ApplyPlan:
    after = {it.name: it.saved for it in numbers}
    contents, changes = {}, []
    for file, spellings in files.items():
        new = file.with_spellings(spellings)
        if new != file.data:
            contents[file.path] = FileChange(file.data, new)
            changes += [NumberChange(it.name, file.path, file.literal(it).value, after[it.name]) for it in spellings]
    return ApplyPlan(contents, tuple(changes), tuple(warnings), _with_all(project, numbers))


def _with_all(project: Project, numbers: list[GameNumber]) -> Project:
    """The project with these numbers in place of those of the same names, and its fields following them."""
    bindings, new = bindings_of(project), {it.name: it for it in numbers}
    bindings = evolve(bindings, numbers=tuple(new.get(it.name, it) for it in bindings.numbers))
    return with_numbers(evolve(project, bindings=bindings), {})

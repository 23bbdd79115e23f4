"""Puts new values in place of literals, and changes no other byte of their files."""

from collections.abc import Iterable, Mapping

from attrs import evolve

from jumpcore.design.numbers import in_full
from jumpcore.errors import InputError, quote, within
from jumpcore.formats.text import decode, with_text
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals.finding import numbers_in
from jumpcore.game.literals.godot import with_setting, without_setting
from jumpcore.game.literals.literal import Literal, located
from jumpcore.game.literals.spelling import as_written, respelled, value_of
from jumpcore.model.bindings import GameNumber


class GameFile:
    """One file as it is now."""

    def __init__(self, folder: GameFolder, path: str) -> None:
        self.path, self.data = folder.find(path) or path, folder.read(path)
        with within(path):
            self.text = decode(self.data)
            self.literals = numbers_in(path, self.text)

    def literal(self, number: GameNumber) -> Literal:
        found = located(self.literals, number.key, number.saved)
        if found is None:
            what = quote(number.code) if number.code else number.name
            raise InputError(f"{what} is no longer in {self.path}; read the game again")
        return found

    def repeats(self, number: GameNumber) -> list[Literal]:
        """The other places where the number is written. A minus sign that only such a place has is left out."""
        first, found = self.literal(number), []
        for repeat in number.repeats:
            it = located(self.literals, repeat.key, first.value) or located(self.literals, repeat.key, -first.value)
            if it and self.spelling(it).startswith("-") and not self.spelling(first).startswith("-"):
                it = evolve(it, start=it.end - len(self.spelling(it)[1:].lstrip()), value=-it.value)
            if it is None or it.value != first.value:
                raise InputError(
                    f"{number.name} in {self.path} is no longer the same in each of its places; read the game again"
                )
            found.append(it)
        return found

    def spelling(self, literal: Literal) -> str:
        """The literal's text, which is empty for a setting that the file lacks."""
        return self.text[literal.start : literal.end]

    def require_unchanged(self, number: GameNumber, wanted: float) -> None:
        """A number that already has the wanted value is no conflict."""
        literal = self.literal(number)
        if literal.value not in (number.saved, wanted):
            raise InputError(
                f"{number.name} in {self.path} has changed since it was read: "
                f"it is {in_full(literal.value)}, and was {in_full(number.saved)}"
            )

    def new_spelling(self, number: GameNumber) -> str:
        literal, value = self.literal(number), as_written(number.value)
        where = f"{number.name} in {self.path}, line {literal.line},"
        if literal.value in (value, number.value):
            return self.spelling(literal)
        self.require_unchanged(number, value)
        if literal.whole and value != round(value):
            raise InputError(f"{where} takes only a whole number, not {in_full(value)}")
        if value < 0 and not literal.signed:
            raise InputError(f"{where} cannot be written with a minus sign")
        old = self.spelling(literal) or ("0" if literal.whole else "0.0")
        return respelled(old, value, literal.fraction_suffix)

    def with_spellings(self, numbers: Mapping[GameNumber, str]) -> bytes:
        """An empty spelling takes a setting out of the file."""
        text, spellings = self.text, {}
        for number, new in numbers.items():
            first = self.literal(number)
            spellings[first] = new
            for it in self.repeats(number):
                alike = self.spelling(it) == self.spelling(first)
                spellings[it] = new if alike else respelled(self.spelling(it), value_of(new) or 0.0)
        for literal in sorted(spellings, key=lambda it: -it.start):
            new = spellings[literal]
            if new == self.spelling(literal):
                continue
            if literal.start == literal.end:
                text = with_setting(text, literal.key, new)
            elif not new:
                text = without_setting(text, literal)
            else:
                # Two minus signs in a row would be a decrement, or a comment in Lua.
                space = " " if new.startswith("-") and text.endswith("-", 0, literal.start) else ""
                text = text[: literal.start] + space + new + text[literal.end :]
        return with_text(self.data, text)


def by_file(folder: GameFolder, numbers: Iterable[GameNumber]) -> dict[GameFile, list[GameNumber]]:
    grouped: dict[str, list[GameNumber]] = {}
    for number in numbers:
        grouped.setdefault(folder.find(number.file) or number.file, []).append(number)
    return {GameFile(folder, path): within_it for path, within_it in grouped.items()}


def rewritten(folder: GameFolder, numbers: Iterable[GameNumber]) -> dict[str, bytes]:
    """The files that change when each number's `value` takes the place of its `saved`."""
    changed = {}
    for file, its_numbers in by_file(folder, (it for it in numbers if it.value != it.saved)).items():
        data = file.with_spellings({it: file.new_spelling(it) for it in its_numbers})
        if data != file.data:
            changed[file.path] = data
    return changed

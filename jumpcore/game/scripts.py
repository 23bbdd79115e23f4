"""Tells when the player's code is no longer the code that a tuning was read from or measured with."""

from collections.abc import Iterable
from zlib import crc32

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals.rewriting import GameFile
from jumpcore.game.literals.tokens import language_of, tokens_in
from jumpcore.limits import MAX_BINDINGS
from jumpcore.model import Project
from jumpcore.model.bindings import Bindings, ScriptChecksum


def with_scripts(project: Project, folder: GameFolder, paths: Iterable[str | None]) -> Project:
    """Notes how the scripts among these files, and those that hold a bound number, are now."""
    if (bindings := project.bindings) is None:
        return project
    files = sorted({*filter(None, paths), *(it.file for it in bindings.numbers)})
    sums = {file: _checksum(folder, file, bindings) for file in files if not file.endswith(".json")}
    scripts = tuple(ScriptChecksum(file=file, checksum=checksum) for file, checksum in sums.items() if checksum)
    return evolve(project, bindings=evolve(bindings, scripts=scripts[:MAX_BINDINGS]))


def changed_scripts(folder: GameFolder, bindings: Bindings) -> list[str]:
    return [it.file for it in bindings.scripts if _checksum(folder, it.file, bindings) != it.checksum]


def _checksum(folder: GameFolder, path: str, bindings: Bindings) -> str | None:
    """Comments, spacing and the bound numbers' values do not count, since the tuning holds whatever they are."""
    if (language := language_of(path)) is None:
        return None
    try:
        file = GameFile(folder, path)
        bound = [it for one in bindings.numbers if one.file == path for it in (file.literal(one), *file.repeats(one))]
    except InputError:
        return None
    tokens = (it for it in tokens_in(file.text, language) if not any(at.start <= it.start < at.end for at in bound))
    code = "".join(word for it in tokens for word in it.text.split())
    return f"{crc32(code.encode(errors='replace')):08x}"

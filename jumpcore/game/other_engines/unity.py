"""The values that Unity keeps outside a script: in prefabs, assets and scenes, and in the project's settings."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from functools import cache

from attrs import evolve

from jumpcore.design.numbers import first_few
from jumpcore.errors import InputError
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import Literal, numbers_in
from jumpcore.game.literals.assignments import INTEGER_TYPE, name_of
from jumpcore.game.literals.literal import with_line_feeds
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.literals.unity import UNITY_SUFFIXES
from jumpcore.game.other_engines.engines import GameEngine, SavedValues

_BODY_FIELDS = ("m_GravityScale", "m_Mass", "m_LinearDrag", "m_LinearDamping", "m_Drag")
_OBJECT = re.compile(
    r"^--- \S+ &(-?\d+).*\n(\w+):\s*?\n(?:  .*\n){0,6}?  m_GameObject: \{fileID: (-?\d+)", re.MULTILINE
)


def unity_values(folder: GameFolder, engine: GameEngine, sources: Sequence[SourceFile]) -> SavedValues:
    """The literals that take effect, the player's first, and remarks on those that were passed over."""
    files = _UnityFiles(folder)
    found: list[Literal] = []
    for source in (it for it in sources if it.path.endswith(".cs")):
        holders = files.holding(source.path)
        if not holders:
            continue
        literals = files.literals(holders[0])
        own = [it for it in literals if it.target == files.guid(source.path) and not str(it.name).startswith("m_")]
        own = [it for it in own if it.scope == own[0].scope]
        if len(holders) > 1 and own:
            files.remarks.append(f"{', '.join(holders[1:4])} also set the fields of {source.path}, and are left alone.")
        if own and source is sources[0]:
            body = _body_beside(folder.text(holders[0]), own[0].scope)
            own += [it for it in literals if it.scope == body and it.name in _BODY_FIELDS]
        for literal in own:
            whole = bool(INTEGER_TYPE.fullmatch(source.types.get(name_of(str(literal.name)), "")))
            found.append(evolve(files.overridden(literal), whole=whole))
    name = "Physics2DSettings" if engine.profile == "unity_2d" else "DynamicsManager"
    if settings := folder.find(posixpath.join(engine.root, f"ProjectSettings/{name}.asset")):
        found += [evolve(it, kind="setting") for it in files.literals(settings) if it.name == "m_Gravity.y"]
    if not files.holding(sources[0].path):
        files.remarks.append(
            f"No prefab or scene with {sources[0].path} was found as text. Any values in one hide the scripts' own."
        )
    return SavedValues(tuple(found), tuple(files.remarks))


def _body_beside(text: str, script: str) -> str | None:
    """The scope of the rigid body that is on the same game object as a script."""
    owners = {f"{kind} {anchor}": owner for anchor, kind, owner in _OBJECT.findall(with_line_feeds(text))}
    return next((it for it in owners if it.startswith("Rigidbody") and owners[it] == owners.get(script)), None)


class _UnityFiles:
    def __init__(self, folder: GameFolder) -> None:
        self._folder, self.remarks = folder, list[str]()
        self.literals = cache(lambda path: numbers_in(path, folder.text(path)))
        self._unread = list[str]()
        self._guids = dict(self._named())
        if self._unread:
            self.remarks.append(f"Too large or not text, and so not searched: {first_few(self._unread, 3)}.")

    def _named(self) -> Iterator[tuple[str, set[str]]]:
        """Each file, with the scripts and prefabs that it names. Its text is not kept, since scenes can be large."""
        for path in self._folder.ending(*UNITY_SUFFIXES):
            try:
                text = self._folder.text(path)
            except InputError:
                if not path.endswith(".asset"):  # Many assets are binary, such as lighting and terrain.
                    self._unread.append(path)
                continue
            if text.startswith("%YAML"):
                yield path, set(re.findall(r"(?:m_Script|target): [^\r\n]*guid: (\w+)", text))

    def guid(self, path: str) -> str | None:
        meta = self._folder.find(f"{path}.meta")
        found = re.search(r"guid: (\w+)", self._folder.text(meta)) if meta else None
        return found and found[1]

    def holding(self, path: str) -> list[str]:
        """The files that use this script or change this prefab, with prefabs and assets before scenes."""
        guid = self.guid(path)
        found = [name for name, guids in self._guids.items() if guid in guids]
        return sorted(found, key=lambda it: (it.endswith(".unity"), "player" not in it.lower()))

    def overridden(self, literal: Literal) -> Literal:
        """The value that an instance of the prefab has in its place, if one has."""
        guid, anchor = self.guid(literal.file), literal.scope.partition(" ")[2]
        changes = [
            it
            for path in self.holding(literal.file)
            for it in self.literals(path)
            if it.target == guid and it.name == literal.name and it.scope.endswith(f" {anchor}")
        ]
        if changes and len(self.holding(literal.file)) > 1:
            self.remarks.append(f"{literal.name} is tuned in {changes[0].file}. Other scenes may have other values.")
        return changes[0] if changes else literal

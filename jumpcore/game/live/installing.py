"""The files that put the add-on into a Godot game, and take it out again. project.godot is never touched."""

import json
import posixpath
import re
import secrets
from importlib.resources import files
from typing import Self

from attrs import asdict, evolve, frozen

from jumpcore.errors import InputError
from jumpcore.game.folder import GameFolder
from jumpcore.model import Project

ADDON = "addons/hangtime_live/"
PRIVATE = f"{ADDON}private/"
"""Git and Godot's exports both pass over this folder. Without the key in it, the add-on does nothing."""
_KEY = f"{PRIVATE}key.json"
_AUTOLOAD = f'[autoload]\nHangtimeLive="*res://{ADDON}live.gd"\n'
_AUTOLOAD_LINES = re.compile(rb"(\r?\n(?=\[))?\[autoload\]\s+HangtimeLive=.*\n?(?=\s*(\[|\Z))|HangtimeLive=.*\n?")
_PORTS = range(20_000, 30_000)  # Systems hand out the ports above these by themselves.


@frozen
class LiveKey:
    """What the editor and one game share."""

    port: int
    token: str
    origin: str = ""
    """The editor's, unless that is served from the same computer."""

    @classmethod
    def fresh(cls) -> Self:
        return cls(secrets.choice(_PORTS), secrets.token_hex(16))

    @classmethod
    def from_code(cls, code: str) -> Self:
        found = re.fullmatch(r"([0-9]{4,5})-([0-9a-f]{32})", code.strip())
        if not found or not 1024 <= int(found[1]) <= 65535:
            raise InputError("This is not the add-on's key, which is a port, a dash and 32 letters and digits.")
        return cls(int(found[1]), found[2])

    @property
    def code(self) -> str:
        return f"{self.port}-{self.token}"


def godot_root(folder: GameFolder, project: Project) -> str:
    """The folder of project.godot, which is empty or ends in a slash."""
    if project.bindings is None or project.bindings.engine != "godot" or not project.bindings.numbers:
        raise InputError("the add-on needs a project that is tied to a Godot game's numbers")
    found = folder.nearest(project.bindings.numbers[0].file, "project.godot")
    if not found:
        raise InputError("the game's folder has no project.godot")
    return posixpath.join(posixpath.dirname(found[0]), "")


def installed_key(folder: GameFolder, root: str) -> LiveKey | None:
    """A key that is damaged counts as none, so installing again replaces it."""
    try:
        kept = json.loads(folder.read(root + _KEY))
        return evolve(LiveKey.from_code(f"{kept['port']}-{kept['token']}"), origin=str(kept["origin"]))
    except (InputError, ValueError, KeyError, TypeError):
        return None


def addon_files(folder: GameFolder, project: Project, origin: str = "", key: LiveKey | None = None) -> dict[str, bytes]:
    """A game that has a key keeps it. One that has none gets `key`, or a new one."""
    from jumpcore.game.live.places import PlaceList

    root = godot_root(folder, project)
    assert project.bindings is not None
    made = {ADDON + it.name: it.read_bytes() for it in (files(__package__) / "addon").iterdir()}
    made[f"{ADDON}places.json"] = _json(PlaceList(folder, root, project.bindings).plain())
    key = installed_key(folder, root) or key or LiveKey.fresh()
    made[_KEY] = _json(asdict(evolve(key, origin=origin or key.origin)))
    if not folder.find(root + _KEY):
        made |= {f"{PRIVATE}.gitignore": b"*\n", f"{PRIVATE}.gdignore": b""}
    settings = folder.read(f"{root}override.cfg") if folder.find(f"{root}override.cfg") else b""
    if not _AUTOLOAD_LINES.search(settings):
        made["override.cfg"] = settings + b"\n" * bool(settings) + _AUTOLOAD.encode()
    return {root + path: data for path, data in made.items()}


def without_addon(settings: bytes) -> bytes:
    """override.cfg as it was before the add-on was installed."""
    return _AUTOLOAD_LINES.sub(b"", settings)


def _json(value: object) -> bytes:
    return json.dumps(value, indent="\t", ensure_ascii=False).encode() + b"\n"

"""The files that put the add-on into a Godot game. project.godot is never touched."""

import json
import posixpath
import re
import secrets
from importlib.resources import files

from attrs import asdict, evolve, frozen

from jumpcore.errors import InputError, within
from jumpcore.formats.godot.project import LIVE_ADDON
from jumpcore.formats.text import decode, with_text
from jumpcore.game.folder import GameFolder
from jumpcore.game.live.places import PlaceList
from jumpcore.model import Project

PRIVATE = f"{LIVE_ADDON}private/"
"""Git and Godot's exports both pass over this folder. Without the key in it, the add-on does nothing."""
_KEY = f"{PRIVATE}key.json"
_AUTOLOAD = f'[autoload]\nHangtimeLive="*res://{LIVE_ADDON}live.gd"\n'
_PORTS = range(20_000, 30_000)  # Systems hand out the ports above these by themselves.


@frozen
class LiveKey:
    """What the editor and one game share."""

    port: int
    token: str
    origin: str = ""
    """The editor's origin. One that is served from the same computer need not be named."""


def fresh_key() -> LiveKey:
    return LiveKey(secrets.choice(_PORTS), secrets.token_hex(16))


def installed_key(folder: GameFolder, project: Project) -> LiveKey | None:
    """A key that is damaged counts as none, so installing again replaces it."""
    try:
        key = LiveKey(**json.loads(folder.text(_godot_root(folder, project) + _KEY)))
        return key if isinstance(key.port, int) and key.port in _PORTS and re.fullmatch(r"\w{32}", key.token) else None
    except (InputError, ValueError, TypeError):
        return None


def addon_files(folder: GameFolder, project: Project, origin: str = "", key: LiveKey | None = None) -> dict[str, bytes]:
    """The files that are missing or out of date. A game that has a key keeps it. Any other gets `key`, or a new one."""
    root = _godot_root(folder, project)
    assert project.bindings is not None
    made = {LIVE_ADDON + it.name: it.read_bytes() for it in (files(__package__) / "addon").iterdir()}
    made[f"{LIVE_ADDON}places.json"] = _json(PlaceList(folder, root, project.bindings).plain())
    key = installed_key(folder, project) or key or fresh_key()
    made[_KEY] = _json(asdict(evolve(key, origin=origin or key.origin)))
    if not folder.find(root + _KEY):
        made |= {f"{PRIVATE}.gitignore": b"*\n", f"{PRIVATE}.gdignore": b""}
    settings = _held(folder, f"{root}override.cfg") or b""
    with within(f"{root}override.cfg"):
        text = decode(settings)
    if not re.search(r"(?m)^HangtimeLive=", text):
        made["override.cfg"] = with_text(settings, text + "\n" * bool(text) + _AUTOLOAD)
    # Git may have changed the line ends.
    old = {path: held.splitlines() for path in made if (held := _held(folder, root + path)) is not None}
    return {root + path: data for path, data in made.items() if old.get(path) != data.splitlines()}


def _godot_root(folder: GameFolder, project: Project) -> str:
    """The folder of project.godot, which is empty or ends in a slash."""
    if project.bindings is None or project.bindings.engine != "godot" or not project.bindings.numbers:
        raise InputError("the add-on needs a project that is tied to a Godot game's numbers")
    found = folder.nearest(project.bindings.numbers[0].file, "project.godot")
    if not found:
        raise InputError("the game's folder has no project.godot")
    return posixpath.join(posixpath.dirname(found[0]), "")


def _held(folder: GameFolder, path: str) -> bytes | None:
    return folder.read(path) if folder.find(path) else None


def _json(value: object) -> bytes:
    return json.dumps(value, indent="\t", ensure_ascii=False).encode() + b"\n"

"""A Godot project's files: its settings, the paths and uids by which files name each other, and their contents."""

import posixpath
import re
from functools import cached_property
from typing import Any

from jumpcore.errors import InputError, within
from jumpcore.formats.godot.objects import Assigned, GodotObject, SceneNode
from jumpcore.formats.godot.scripts import GodotScripts
from jumpcore.formats.godot.syntax import Constructed, FileSection, parse_sections
from jumpcore.formats.godot.trees import SceneTrees
from jumpcore.formats.maps.files import Files, beside, peek
from jumpcore.formats.text import decode

TEXT_SCENES = (".tscn", ".escn")
_HOLD_UIDS = (*TEXT_SCENES, ".tres", ".uid", ".import")
_UID = re.compile(r'\A[^\n]*?\[gd_\w+ [^\n]*?uid="(uid://\w+)"|^(?:uid=")?(uid://\w+)', re.MULTILINE)

LIVE_ADDON = "addons/hangtime_live/"
"""Hangtime's own add-on, which is no part of the game."""


class GodotProject:
    """Every path that is taken or given is one that `files` can read. `root` is the folder of project.godot."""

    def __init__(self, files: Files, root: str) -> None:
        self.files, self.root = files, "" if root == "." else root
        self._parsed: dict[str, GodotFile] = {}
        self._resolved: dict[tuple[str, str, str | None], str | None] = {}
        self._trees = SceneTrees(self)
        self.scripts = GodotScripts(self)

    @cached_property
    def paths(self) -> list[str]:
        return sorted(path for path in self.files.under(self.root) if LIVE_ADDON not in path)

    @cached_property
    def settings(self) -> dict[str, Any]:
        """What project.godot sets, by full name, such as "physics/2d/default_gravity"."""
        path = self.resolve("res://project.godot")
        sections = self.file(path).sections if path else []
        return {f"{it.tag}/{key}".lstrip("/"): value.value for it in sections for key, value in it.properties.items()}

    def setting(self, name: str, default: Any = None) -> Any:
        return self.settings.get(name, default)

    def resolve(self, reference: str, uid: str = "", owner: str | None = None) -> str | None:
        """The file that a res:// path, a uid:// or a path from `owner` names, if it is there.

        As in Godot, a uid that some file has counts for more than the path that was saved with it.
        """
        if (key := (reference, uid, owner)) not in self._resolved:
            reference = reference.removeprefix("*")  # This marks an autoload that has a global name.
            if reference.startswith("uid://"):
                path, uid = None, reference
            else:
                path = self._at(reference, owner)
            if uid and not (path and self._uid_of(path) == uid):
                path = self._uids.get(uid, path)
            self._resolved[key] = path
        return self._resolved[key]

    def res_path(self, path: str) -> str:
        """A file's path as Godot writes it."""
        return "res://" + posixpath.relpath(f"{'/_' * 64}/{path}", f"{'/_' * 64}/{self.root}")

    def text(self, path: str) -> str:
        with within(path):
            return decode(self.files.read(path))

    def peek(self, path: str) -> str:
        return peek(self.files, path)

    def file(self, path: str) -> "GodotFile":
        if path not in self._parsed:
            text = self.text(path)
            with within(path):
                self._parsed[path] = GodotFile(self, path, parse_sections(text))
        return self._parsed[path]

    def resource(self, path: str) -> GodotObject:
        """The resource in a .tres file. Any other kind of file gives one that is `unread`."""
        if not path.lower().endswith(".tres"):
            return GodotObject("", path, unread=f"{posixpath.basename(path)} is binary")
        return self.file(path).main

    def scene(self, path: str) -> SceneNode:
        """A new copy of the scene's whole tree, with its instances and what it inherits."""
        return self._trees.instance(path)

    def _at(self, reference: str, owner: str | None) -> str | None:
        if owner and not reference.startswith("res://"):
            reference = beside(self.res_path(owner).removeprefix("res://"), reference)
        inside = beside("", reference.removeprefix("res://"))
        return None if inside.startswith(("/", "..")) else self.files.find(posixpath.join(self.root, inside))

    def _uid_of(self, path: str) -> str | None:
        """A scene or a resource holds its own uid. A script's is in a .uid file, and a picture's in an .import file."""
        own = path.lower().endswith(_HOLD_UIDS)
        holder = path if own else self.files.find(f"{path}.uid") or self.files.find(f"{path}.import")
        match = _UID.search(self.peek(holder)[:1000]) if holder else None
        return match[1] or match[2] if match else None

    @cached_property
    def _uids(self) -> dict[str | None, str | None]:
        names = (it for it in self.paths if it.endswith(_HOLD_UIDS))
        found = {self._uid_of(name): re.sub(r"\.(uid|import)$", "", name) for name in names}
        return {uid: path for uid, path in found.items() if self.files.find(path)}


class GodotFile:
    def __init__(self, project: GodotProject, path: str, sections: list[FileSection]) -> None:
        self.project, self.path, self.sections = project, path, sections
        self._listed = {(it.tag, str(it.attributes["id"])): it for it in sections if "id" in it.attributes}
        self._built: dict[FileSection, GodotObject] = {}

    @cached_property
    def main(self) -> GodotObject:
        if not self.sections or self.sections[0].tag != "gd_resource":
            raise InputError(f"{self.path}: it does not start as a Godot resource does")
        own = next((it for it in self.sections if it.tag == "resource"), FileSection("resource"))
        return GodotObject(str(self.sections[0].attributes.get("type")), self.path, self.assigned(own))

    def assigned(self, section: FileSection) -> dict[str, Assigned]:
        return {key: Assigned(written.value, self, section) for key, written in section.properties.items()}

    def path_of(self, value: Any) -> str | None:
        """The file that an `ExtResource(…)` in this file names, if it is there."""
        section = self._section(value)
        if section is None or section.tag != "ext_resource":
            return None
        path, uid = (str(section.attributes.get(key, "")) for key in ("path", "uid"))
        return self.project.resolve(path, uid, self.path)

    def resource(self, value: Any) -> GodotObject | None:
        """What an `ExtResource(…)` or a `SubResource(…)` in this file names."""
        if (section := self._section(value)) is None:
            return None
        kind = str(section.attributes.get("type", ""))
        if section.tag == "sub_resource":
            if section not in self._built:
                name = f"{self.path}::{section.attributes['id']}"
                self._built[section] = GodotObject(kind, name, self.assigned(section))
            return self._built[section]
        if path := self.path_of(value):
            return self.project.resource(path)
        name = str(section.attributes.get("path", ""))
        return GodotObject(kind, name, unread=f"{name} is missing")

    def _section(self, value: Any) -> FileSection | None:
        tags = {"ExtResource": "ext_resource", "SubResource": "sub_resource"}
        if not isinstance(value, Constructed) or value.name not in tags:
            return None
        key = ",".join(map(str, value.arguments))
        if section := self._listed.get((tags[value.name], key)):
            return section
        raise InputError(f"{self.path}: it uses {value.name}({key[:60]}), which it does not declare")

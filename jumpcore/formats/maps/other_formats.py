"""Level files that no reader reads, so that each can be refused by name."""

import re

# Each row is a name, its suffixes, and a pattern for the start of its text.
_FORMATS = (
    ("a Godot scene", ".tscn .escn .scn", r"\s*\[gd_scene\b"),
    ("a Godot resource", ".tres .res", r"\s*\[gd_resource\b"),
    ("a Unity scene or asset", ".unity .prefab .asset", r"%YAML.*\s+%TAG !u!"),
    ("an Unreal level or asset", ".umap .uasset .t3d", r"Begin (Map|Object)\b"),
    ("a GameMaker room or project", ".yy .yyp .gmx", r'\s*\{\s*"\$GM\w+"'),
    ("an Ogmo level or project", ".oel .oep .ogmo", r'\s*\{\s*"ogmoVersion"'),
    ("a Defold tile map or collection", ".tilemap .collection", r'tile_set: "'),
    ("a PICO-8 cartridge", ".p8", r"pico-8 cartridge"),
    ("a SuperTux level", ".stl .stwm", r"\s*\(supertux-level"),
    ("a Quake or Hammer map", ".vmf", r'(\s*//.*\n)*\s*\{\s*"\w+" "'),
    ("a Flare map", "", r"\[header\]\s"),
    ("a Lua file, such as Tiled exports", ".lua", r"return \{"),
    ("a JavaScript file, such as Tiled exports", ".js", r"\(function ?\("),
)
OTHER_SUFFIXES = {suffix: name for name, suffixes, _ in _FORMATS for suffix in suffixes.split()}


def other_format(suffix: str, content: str) -> str | None:
    by_text = (name for name, _, start in _FORMATS if re.match(start, content[:400]))
    return OTHER_SUFFIXES.get(suffix) or next(by_text, None)

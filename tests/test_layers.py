import ast
import sys
from collections import Counter
from pathlib import Path

import hangtime
import jumpcore

CORE = Path(jumpcore.__file__).parent
ORDER = [
    "errors",
    "limits",
    "model",
    "motion",
    "design",
    "reach",
    "formats",
    "export",
    "game",
    "examples",
    "aliases",
    "__init__",
]
PARTS = {"__init__": "errors", "settings": "model", "bound": "reach", "example": "examples"}
"""The layer of each file of an ability. Any other is part of its rule, which is motion."""
LIBRARIES = {*sys.stdlib_module_names, "attrs", "charset_normalizer", "jinja2", "numpy"}
ZSTD = {("tile_data.py", "compression"), ("tile_data.py", "backports")}  # In the standard library from Python 3.14.


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def layer_of(parts):
    if parts and parts[0] == "abilities":
        return ORDER.index(PARTS.get([*parts, "__init__", "__init__"][2], "motion"))
    return ORDER.index(parts[0] if parts else "__init__")


def test_imports_point_one_way_and_the_core_stands_alone():
    wrong, seen = [], 0
    for path in CORE.rglob("*.py"):
        layer = layer_of(path.relative_to(CORE).with_suffix("").parts)
        for name in imports(path):
            top, *parts = name.split(".")
            seen += 1
            allowed = layer_of(parts) <= layer if top == "jumpcore" else top in LIBRARIES
            if not allowed and (path.name, name) not in ZSTD:
                wrong.append((path.name, name))
    assert seen > 50
    assert wrong == []


def test_no_class_name_is_used_twice():
    files = [*CORE.rglob("*.py"), *Path(hangtime.__file__).parent.rglob("*.py")]
    nodes = (node for path in files for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []

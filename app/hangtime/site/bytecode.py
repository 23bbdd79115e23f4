"""Runs inside Pyodide at build time: finds modules, and compiles them as they are shipped.

Bytecode halves the boot, and only the browser's own Python version can write it.
"""

import ast
import marshal
import os
import re
import sys
import zlib
from collections.abc import Iterator
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name
from pathlib import Path

from hangtime.site.trimming import trimmed_module

OWN = ("hangtime", "jumpcore")
_DOCUMENTED = ("pyodide", "_pyodide")  # All others go without their docstrings and assertions.

# Each of these only gathers names from its modules, most of which the editor never uses. See deferring.py.
_DEFERRED = frozenset([
    "jumpcore", "bokeh.models", "bokeh.models.annotations", "bokeh.models.renderers", "bokeh.models.ui",
    "bokeh.models.widgets", "panel", "panel.layout", "panel.models", "panel.pane", "panel.theme", "panel.widgets",
])  # fmt: skip

_IMPORT = re.compile(rb"^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|.*)|import +([\w., ]+))", re.MULTILINE)
_RULES = zlib.crc32(Path(__file__).read_bytes())


@cache
def find(name: str) -> ModuleSpec | None:
    """Where a module is, without importing it or its packages."""
    parent = name.rpartition(".")[0]
    if not parent:
        return PathFinder.find_spec(name)
    folders = (above := find(parent)) and above.submodule_search_locations
    try:
        return PathFinder.find_spec(name, folders) if folders else None
    except KeyError:  # A plain folder, in a package that is not imported.
        return None


def path_of(name: str) -> str | None:
    """A module's file, if it is written in Python."""
    path = (spec := find(name)) and spec.origin
    return path if path and path.endswith(".py") else None


@cache
def source_of(name: str) -> bytes:
    return trimmed_module(name, find(name).loader.get_data(path_of(name)))  # type: ignore[union-attr]


@cache
def compiled(name: str) -> bytes:
    """A module's bytecode. It is kept for later builds, until its source or this file changes."""
    source, kept = source_of(name), Path(f"{sys.pycache_prefix}/shipped-{_RULES:x}/{name}")
    stamp = zlib.crc32(source).to_bytes(4) + len(source).to_bytes(4)
    if kept.exists() and (data := kept.read_bytes()).startswith(stamp):
        return data[len(stamp) :]
    file = name.replace(".", "/") + ("/__init__.py" if _is_package(name) else ".py")
    level = 0 if name.partition(".")[0] in _DOCUMENTED else 2
    tree = _deferred(name) if name in _DEFERRED else source
    data = marshal.dumps(compile(tree, file, "exec", dont_inherit=True, optimize=level))
    kept.parent.mkdir(exist_ok=True)
    draft = kept.with_name(os.urandom(8).hex())  # Another build may be reading it.
    draft.write_bytes(stamp + data)
    draft.replace(kept)
    return data


def named_in(name: str) -> Iterator[str]:
    """The modules that a module's text imports, those inside functions included."""
    package = name if _is_package(name) else name.rpartition(".")[0]
    for base, members, plain in _IMPORT.findall(source_of(name)):
        words = re.findall(r"[\w.]+", (members or plain).decode(errors="replace"))
        if len(base) - len(base.lstrip(b".")) > package.count(".") + bool(package):
            continue  # An example in a docstring.
        if base:
            module = resolve_name(base.decode(), package)
            words = [module, *(f"{module}.{word}" for word in words)]
        yield from (word for word in words if all(map(str.isidentifier, word.split("."))) and find(word))


def _is_package(name: str) -> bool:
    return str(path_of(name)).endswith("/__init__.py")


def _deferred(package: str) -> ast.Module:
    """The package's text, with a call to `defer` in place of its `from` imports."""
    tree, sources = ast.parse(source_of(package)), dict(_gathered(package))
    future: list[ast.stmt] = []
    rest: list[ast.stmt] = []
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            future += [node] if node.module == "__future__" else []
        elif not any(isinstance(part, ast.Starred) for part in ast.walk(node)):  # An `__all__` made of the modules'.
            rest.append(node)
    call = f"from hangtime.site.deferring import defer as _defer; _defer(__name__, {sources!r})"
    call += "; from . import reactive" if package == "panel" else ""  # Its circular imports must start there.
    tree.body = [*future, *ast.parse(call).body, *rest]
    return tree


def _gathered(package: str) -> Iterator[tuple[str, tuple[str, str]]]:
    for node in ast.parse(source_of(package)).body:
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            module = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                if alias.name == "*":
                    yield from ((name, (module, name)) for name in _exported(module))
                else:
                    yield alias.asname or alias.name, (module, alias.name)


def _exported(module: str) -> Iterator[str]:
    """The names in a module's `__all__`, which may take in those of its own modules."""
    for node in ast.parse(source_of(module)).body:
        match node:
            case ast.Assign(targets=[ast.Name(id="__all__")], value=ast.Tuple(elts=names) | ast.List(elts=names)):
                for name in names:
                    match name:
                        case ast.Starred(value=ast.Attribute(value=ast.Name(id=part))):
                            yield from _exported(f"{module}.{part}")
                        case _:
                            yield ast.literal_eval(name)

"""Runs inside Pyodide at build time: starts the embed and the editor, and sorts what they use into bundles.

`core` is what an embed needs, `editor` what the editor needs besides to start, and `later` all else that can be used.
"""

import json
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType

from hangtime.site import loader
from hangtime.site.bytecode import OWN, compiled, find, named_in, path_of

# The libraries import these inside functions, where the build does not see it.
_LATE_IMPORTS = ["numpy.ma", "numpy.linalg"]
# The standard library names these only for its own tests, debugging and command lines, or for other systems.
_NEVER_USED = frozenset([
    "_py_abc", "_pydatetime", "_pyrepl", "argparse", "code", "doctest", "ftplib", "getopt", "getpass",
    "multiprocessing", "optparse", "pdb", "plistlib", "pydoc", "rlcompleter", "tarfile", "webbrowser",
])  # fmt: skip
_SHIPPED = ("jumpcore", "hangtime.editor")  # Whole, with their data files.
_NEEDS_A_PROCESS = ("jumpcore.game.measuring", "jumpcore.game.probing")  # They run Godot, which a browser cannot.


class _Tracer:
    """Imports each module as the browser will, and notes the modules and files that are used."""

    def __init__(self) -> None:
        self.modules = {name for name in sys.modules if name.partition(".")[0] not in OWN}
        self.modules |= {"hangtime", "hangtime.site"}
        self.files: set[str] = set()
        sys.meta_path.insert(sys.meta_path.index(import_module("importlib.machinery").PathFinder), self)
        sys.addaudithook(lambda event, args: self.files.add(str(args[0])) if event == "open" else None)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if source := path_of(name):
            return loader.Loader(name, source, self._read).spec
        if spec := find(name):
            self.files.add(str(spec.origin))  # An extension.
        return None

    def _read(self, name: str) -> bytes:
        self.modules.add(name)
        return compiled(name)


def pack(booted: Iterable[str], sources: Path, packages: Path, out: Path) -> None:
    """`booted` names the modules that Pyodide and the loader need, which go into `stdlib.zip`."""
    shipped = set(filter(_is_standard, booted))
    _write_stdlib(out / "stdlib.zip", shipped)
    tracer, bundles, places = _Tracer(), {}, {}
    written: set[Path] = set()
    for bundle, use in (("core", _use_the_embed), ("editor", _use_the_editor), ("later", _use_the_rest)):
        tracer.modules |= use()
        names = sorted(name for name in tracer.modules - shipped if _needs_shipping(name))
        shipped.update(names)
        paths = {path for path in map(Path, tracer.files) if path.is_relative_to(packages) and path.suffix != ".py"}
        paths.update(path for name in names for path in _data_of(name))
        files = {
            _in_site(path, sources, packages): path.read_bytes() for path in sorted(paths - written) if path.is_file()
        }
        written |= paths
        if loader.LIBRARY in files:
            (out / loader.LIBRARY_FILE).write_bytes(files[loader.LIBRARY])
            files[loader.LIBRARY] = b""
        for name in names:
            path = _in_site(Path(str(path_of(name))), sources, packages)
            places[name] = f"{bundle}.zst", f"{loader.SITE}/{path}"
            # An empty file makes the folder of a package that may be searched for data, or that has no __init__.py.
            is_own_package = name.startswith(_SHIPPED) and path.endswith("/__init__.py")
            if is_own_package or ("." in name and not path_of(name.rpartition(".")[0])):
                files[f"{path}c"] = b""
        bundles[bundle] = {name: compiled(name) for name in names}, dict(loader.GENERATED), files
        loader.GENERATED.clear()
    for bundle, contents in bundles.items():
        (out / f"{bundle}.bundle").write_bytes(marshal.dumps((places if bundle == "core" else {}, *contents)))


def _use_the_embed() -> set[str]:
    from hangtime.embed import connect
    from jumpcore import Character, Engine, Jump, Phase, Project, make_link

    jump = Jump(name="jump", phases=(Phase(name="rise", launch_speed=500),))
    project = Project(
        units="cm", engine=Engine(hz=60, integrator="exact"), character=Character(gravity=980), jumps=(jump,)
    )
    bridge = connect(json.dumps({"link": make_link(project, ""), "sliders": ["character.gravity"]}))
    bridge.start()
    bridge.handle(json.dumps([["slide", {"index": 0, "value": 900}]]))
    return set()


def _use_the_editor() -> set[str]:
    from hangtime.editor.app import connect
    from hangtime.editor.starting_points import FIRST_VISIT
    from jumpcore import make_link
    from jumpcore.reach.bound.coverage import covered

    covered()  # This imports each ability's bound, so that Reach's first answer need not unpack the later bundle.
    opening = [["link.open", {"link": make_link(FIRST_VISIT.project(), "")}]]
    bridge = connect(json.dumps({"base": "", "opening": opening}))
    bridge.start()
    bridge.handle(json.dumps([["field.set", {"path": ["character", "gravity"], "value": "900"}]]))
    while bridge.busy:
        bridge.work()
    if (notice := bridge.editor.store.notice) and notice.error:
        raise RuntimeError(notice.text)
    return set()


def _use_the_rest() -> set[str]:
    """Gives the modules of the standard library that may yet be imported by what is in use."""
    own = [name for top in _SHIPPED for name in _modules_in(top)]
    for name in {*own, *_LATE_IMPORTS, *(named for module in own for named in named_in(module))}:
        import_module(name)
    for name in loader.POSTPONED:
        hasattr(import_module(name), "_")  # This runs it.
    codecs = [found.name for found in pkgutil.iter_modules(import_module("encodings").__path__, "encodings.")]
    waiting = [*filter(_is_standard, sys.modules), *codecs, "_strptime"]  # Python itself imports that one.
    found = set(waiting)
    while waiting:
        name = waiting.pop()
        for named in {*named_in(name), name.rpartition(".")[0] or name} - found:
            if _is_standard(named) and named.partition(".")[0] not in _NEVER_USED:
                found.add(named)
                waiting.append(named)
    return found


def _modules_in(package: str) -> Iterator[str]:
    for found in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        if found.name not in _NEEDS_A_PROCESS:
            yield found.name
            yield from _modules_in(found.name) if found.ispkg else ()


def _is_standard(name: str) -> bool:
    return ".zip/" in (path_of(name) or "")


def _needs_shipping(name: str) -> bool:
    """Python has some modules built in, whatever the standard library's archive holds."""
    return bool(path_of(name)) and not import_module("_imp").is_frozen(name)


def _data_of(name: str) -> Iterator[Path]:
    """The files that go with a package of ours, down to its subpackages; and those that Panel looks for."""
    path = Path(str(path_of(name)))
    if name in ("panel.theme", "panel.template"):
        yield from path.parent.rglob("*.css")
    if name.startswith(_SHIPPED) and path.name == "__init__.py":
        for entry in path.parent.iterdir():
            if entry.suffix != ".py" and entry.name != "__pycache__" and not (entry / "__init__.py").exists():
                yield from filter(_is_data, (entry, *entry.rglob("*")))


def _is_data(file: Path) -> bool:
    """A feature's scripts and styles are for the page, which fetches them itself."""
    return "__pycache__" not in file.parts and not ("features" in file.parts and file.suffix in (".js", ".css"))


def _in_site(path: Path, *roots: Path) -> str:
    root = next((root for root in roots if path.is_relative_to(root)), None)
    return str(path.relative_to(root)) if root else str(path).partition(".zip/")[2]


def _write_stdlib(file: Path, names: set[str]) -> None:
    entries = {_in_site(Path(str(path_of(name)))): name for name in sorted(names) if _needs_shipping(name)}
    with zipfile.ZipFile(file, "w") as archive:
        for path, name in {**entries, "hangtime_loader.py": loader.__name__}.items():
            data = MAGIC_NUMBER + bytes(12) + compiled(name)
            archive.writestr(zipfile.ZipInfo(f"{path}c"), data, zipfile.ZIP_DEFLATED)

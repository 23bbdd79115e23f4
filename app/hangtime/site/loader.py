"""Imports from the site's bundles. It is the first module to run in the browser, so it needs only the standard library.

A bundle is one Zstandard stream of bytecode and data files. Modules are imported from memory, which spares each a
search of the file system, and a bundle that is not open yet is fetched when one of its modules is first imported.
"""

import gc
import marshal
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any
from zlib import crc32

SITE = "/lib/python3.14/site-packages"
# NumPy's core is a file of its own on the site, so that the worker can compile it while the interpreter starts.
LIBRARY, LIBRARY_FILE = "numpy/_core/_multiarray_umath.cpython-314-wasm32-emscripten.so", "numpy.wasm"

# The libraries import these as they start, and then do not use them. Each runs when a name in it is first looked up.
POSTPONED = frozenset(["difflib", "gzip"])

# attrs writes each class's methods as text. The build keeps their bytecode here, by a checksum of that text.
GENERATED: dict[tuple[str, int], bytes] = {}


def _compile_generated(script: str, filename: str, mode: str) -> CodeType:
    key = filename, crc32(script.encode())
    if key not in GENERATED:
        GENERATED[key] = marshal.dumps(compile(script, filename, mode))
    return marshal.loads(GENERATED[key])  # type: ignore[no-any-return]


class Loader(SourcelessFileLoader):
    """Runs the bytecode that `read` gives for a module's name."""

    def __init__(self, name: str, path: str, read: Callable[[str], bytes]) -> None:
        super().__init__(name, path)
        self._read = read

    @property
    def spec(self) -> ModuleSpec:
        folder, _, file = self.path.rpartition("/")
        spec = ModuleSpec(self.name, self, origin=self.path)
        spec.has_location, spec.submodule_search_locations = True, [folder] if file == "__init__.py" else None
        return spec

    def get_code(self, fullname: str) -> CodeType:
        return marshal.loads(self._read(fullname))  # type: ignore[no-any-return]

    def exec_module(self, module: ModuleType) -> None:
        def run_and_get(name: str) -> Any:
            if name.startswith("__") and name not in ("__all__", "__version__"):
                raise AttributeError(name)  # The import system asks for these, which is no reason to run it.
            code = self.get_code(self.name)
            del vars(module)["__getattr__"]
            exec(code, vars(module))
            return getattr(module, name)

        if self.name == "attr._make":
            vars(module)["compile"] = _compile_generated
        if self.name in POSTPONED:
            vars(module)["__getattr__"] = run_and_get
        else:
            exec(self.get_code(self.name), vars(module))


class Bundles:
    """A finder for `sys.meta_path`."""

    def __init__(self) -> None:
        self.fetch: Callable[[str], Any] | None = None  # The worker's. It gives a JavaScript buffer, or None.
        self._places: dict[str, tuple[str, str]] = {}  # Each module's bundle and path.
        self._bytecode: dict[str, bytes] = {}
        self._files: dict[str, bytes] = {}

    def open(self, bundle: str) -> None:
        packed = self._fetched(bundle)
        places, bytecode, generated, files = marshal.loads(import_module("compression.zstd").decompress(packed))
        if LIBRARY in files:
            files[LIBRARY] = self._fetched(LIBRARY_FILE)
        self._places |= places
        self._bytecode |= bytecode
        self._files |= files
        GENERATED.update(generated)
        self.write_files()

    def write_files(self) -> None:
        for folder in {name.rpartition("/")[0] for name in self._files}:
            Path(SITE, folder).mkdir(parents=True, exist_ok=True)
        for name, data in self._files.items():
            Path(SITE, name).write_bytes(data)
        sys.path_importer_cache.clear()  # It may know one of those folders as missing.

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return Loader(name, self._places[name][1], self._read).spec if name in self._places else None

    def _fetched(self, name: str) -> bytes:
        if self.fetch is None or (buffer := self.fetch(name)) is None:
            raise ImportError("a part of the editor did not load. Check the connection, then reload")
        return buffer.to_bytes()  # type: ignore[no-any-return]

    def _read(self, name: str) -> bytes:
        if name not in self._bytecode:
            self.open(self._places[name][0])
        return self._bytecode[name]


_bundles = Bundles()


def start(module: str, bundles: Sequence[str], fetch: Callable[[str], Any]) -> None:
    """Open the bundles and import the module. Nothing of JavaScript's is kept, so that a snapshot can follow."""
    sys.meta_path.insert(0, _bundles)
    _bundles.fetch = fetch
    gc.disable()  # Modules live for ever, so the collector need never look at them.
    try:
        for bundle in bundles:
            _bundles.open(bundle)
        import_module(module)
    finally:
        _bundles.fetch = None
        gc.freeze()
        gc.enable()


def resume(module: str, fetch: Callable[[str], Any]) -> ModuleType:
    """Give the module that `start` imported, in this visit or before a snapshot, which holds no files."""
    _bundles.fetch = fetch
    if not any(Path(SITE).iterdir()):
        _bundles.write_files()
    return sys.modules[module]

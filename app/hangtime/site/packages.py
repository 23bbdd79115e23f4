"""Get Pyodide, the wheels and the page's libraries by name through npm and pip, check their hashes, and cache them."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).parent
WHEEL_PINS, NPM_PINS = HERE / "wheels.txt", HERE / "npm.json"
_WHEEL_TAGS = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"]
_LEAST_NODE = 20

Progress = Callable[[str], None]


class BuildError(Exception):
    """The site cannot be built. The text says why, and what to do."""


def cache_folder() -> Path:
    if chosen := os.environ.get("HANGTIME_CACHE"):
        return Path(chosen).resolve()
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(caches, "hangtime")


def fetch_packages(progress: Progress) -> Path:
    """A folder with the wheels unpacked in `python` and the npm packages in `node_modules`."""
    key = hashlib.sha256(WHEEL_PINS.read_bytes() + NPM_PINS.read_bytes()).hexdigest()[:12]
    folder = cache_folder() / f"packages-{key}"
    if not folder.exists():
        with staged(folder) as stage:
            progress("Fetching Pyodide and the page's libraries with npm")
            _fetch_npm(stage)
            progress("Fetching Panel, Bokeh and NumPy with pip (about 45 MB, once)")
            _fetch_wheels(stage)
    return folder


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A place to fill that becomes `folder` only when whole, so an interrupted build leaves no half of one."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".staging-") as parent:
        stage = Path(parent, "stage")
        stage.mkdir()
        yield stage
        try:
            stage.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another build got there first, with the same contents.
                raise


def run_node(packages: Path, script: Path, *arguments: str | Path) -> str:
    """Run an ES module that imports from the fetched npm packages."""
    node = _program("node")
    version = _run([node, "--version"], "Node").strip()
    if int(version.lstrip("v").split(".")[0]) < _LEAST_NODE:
        raise BuildError(f"building the site needs Node {_LEAST_NODE} or later; this is {version}")
    source = script.read_text(encoding="utf-8")
    return _run([node, "--input-type=module", "-", *arguments], "Pyodide under Node", packages, source)


def check_integrity(archive: Path, integrity: str) -> None:
    found = "sha512-" + base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode()
    if found != integrity:
        raise BuildError(f"{archive.name} does not have its pinned hash, so it was not used")


def _fetch_npm(stage: Path) -> None:
    pins = json.loads(NPM_PINS.read_text(encoding="utf-8"))
    wanted = [f"{name}@{pin['version']}" for name, pin in pins.items()]
    _run([_program("npm"), "pack", "--ignore-scripts", *wanted], "npm", stage)
    for name, pin in pins.items():
        archive = stage / f"{name}-{pin['version']}.tgz"
        check_integrity(archive, pin["integrity"])
        with tarfile.open(archive) as files:
            for member in files:
                if source := files.extractfile(member):
                    target = stage / "node_modules" / name / member.name.partition("/")[2]
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(source.read())
        archive.unlink()


def _fetch_wheels(stage: Path) -> None:
    options = ["--no-deps", "--require-hashes", "--only-binary=:all:", "--ignore-requires-python", *_WHEEL_TAGS]
    _run([sys.executable, "-m", "pip", "download", *options, "-r", WHEEL_PINS, "-d", stage], "pip", stage)
    for wheel in list(stage.glob("*.whl")):
        with zipfile.ZipFile(wheel) as files:
            files.extractall(stage / "python", [name for name in files.namelist() if "-linux-gnu.so" not in name])
        wheel.unlink()


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildError(f"building the site needs {name}, which is not on the PATH; install Node {_LEAST_NODE} or later")


def _run(command: Sequence[str | Path], what: str, folder: Path | None = None, stdin: str = "") -> str:
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{what} failed:\n" + "\n".join(done.stderr.strip().splitlines()[-15:]))
    return done.stdout

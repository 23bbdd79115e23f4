"""Put the static site together."""

import json
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import hangtime
import jumpcore
from hangtime.site.assembly import assemble, digest, files_in
from hangtime.site.packages import HERE, BuildError, Progress, cache_folder, fetch_packages, run_node, staged

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

APP, CORE = Path(hangtime.__file__).parent, Path(jumpcore.__file__).parent
STATIC = APP / "static" if (APP / "static").is_dir() else APP.parent.parent / "static"  # In a wheel, or a checkout.
MANUAL = APP / "manual" if (APP / "manual").is_dir() else APP.parent.parent  # It holds mkdocs.yml and docs/.
MANIFEST = "hangtime-site.json"
_ONLY_IN_A_WHEEL = ["static/*", "manual/*"]  # A wheel has these folders within the app's.
_KEPT_FOR = 24 * 3600  # Seconds that an outdated cached site stays, since a server may still be using it.
_ZSTD_LEVEL = 18  # It takes some seconds longer than level 9, and saves half a megabyte. Higher ones save little.


def cached_site(progress: Progress) -> Path:
    """The site for the present sources, built if it is not in the cache."""
    name = digest(APP, CORE, STATIC, without=_ONLY_IN_A_WHEEL)
    # The manual is not part of the name, so that a change to it makes no visitor fetch the editor again.
    site = cache_folder() / f"site-{name}-{digest(MANUAL / 'docs')}-{crc32((MANUAL / 'mkdocs.yml').read_bytes()):x}"
    if not site.exists():
        from hangtime.site.manual import build_manual  # MkDocs is slow to import.

        packages = fetch_packages(progress)
        python = _packed_python(packages, progress)
        with staged(site) as stage:
            assemble(stage, STATIC, packages, python, name)
            build_manual(MANUAL, stage / "manual")  # Afterwards, so that the service worker does not list it.
            (stage / MANIFEST).write_text(json.dumps({"files": files_in(stage)}, indent=1), encoding="utf-8")
        for old in (*cache_folder().glob("site-*"), *cache_folder().glob("python-*")):
            if old != python and time.time() - old.stat().st_mtime > _KEPT_FOR:
                shutil.rmtree(old, ignore_errors=True)
    site.touch()
    return site


def build(folder: Path, progress: Progress) -> None:
    """Write the site into a new or empty folder, or over an earlier build. Other files there are left alone."""
    earlier = _earlier_files(folder)
    site = cached_site(progress)
    files = json.loads((site / MANIFEST).read_text(encoding="utf-8"))["files"]
    folder.mkdir(parents=True, exist_ok=True)
    # The manifest first, so that an interrupted build can be run again; the pages last, when all they name is there.
    for name in [MANIFEST, *sorted(files, key=lambda name: "/" not in name)]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    for name in set(earlier) - set(files):
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # Only empty folders go.
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()


def run_in_pyodide(packages: Path, code: str, **folders: Path) -> str:
    """What the code prints. It can import the packages and Hangtime, and finds each of `folders` at `/NAME`."""
    mounts = {"packages": packages / "python", "sources/hangtime": APP, "sources/jumpcore": CORE, **folders}
    bytecode = packages / "bytecode"  # Speeds up later builds, and keeps the sources clean.
    bytecode.mkdir(exist_ok=True)
    prelude = "import sys; sys.path += ['/sources', '/packages']; sys.pycache_prefix = '/bytecode'; "
    prelude += "sys.dont_write_bytecode = False\n"
    arguments = [f"/{name}={path}" for name, path in {**mounts, "bytecode": bytecode}.items()]
    return run_node(packages, HERE / "pyodide.mjs", prelude + code, *arguments)


def _earlier_files(folder: Path) -> list[str]:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder")
    with suppress(OSError, ValueError, KeyError, TypeError):
        return [str(name) for name in json.loads((folder / MANIFEST).read_bytes())["files"]]
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise BuildError(f"{folder} holds files that Hangtime did not build; choose a new or empty folder")
    return []


def _packed_python(packages: Path, progress: Progress) -> Path:
    sources = digest(APP, CORE, without=[*_ONLY_IN_A_WHEEL, "editor/features/*.js", "editor/features/*.css"])
    folder = cache_folder() / f"python-{sources}"
    if not folder.exists():
        progress("Compiling the editor in Pyodide")
        code = "import compression.zstd, hangtime.site.loader; booted = list(sys.modules)\n"
        code += "from pathlib import Path; from hangtime.site.pack import pack\n"
        code += "pack(booted, Path('/sources'), Path('/packages'), Path('/out'))"
        with staged(folder) as stage:
            run_in_pyodide(packages, code, out=stage)
            for bundle in list(stage.glob("*.bundle")):  # Here, since it would be slow in Pyodide.
                bundle.with_suffix(".zst").write_bytes(zstd.compress(bundle.read_bytes(), _ZSTD_LEVEL))
                bundle.unlink()
    return folder

"""Lay out the site's files.

All but the two pages and the service worker are in folders that are named for their contents. An address then means
the same bytes for ever, so no cache, whether the browser's or a host's, can mix two builds.
"""

import fnmatch
import hashlib
import json
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from hangtime.editor.starting_points import FIRST_VISIT
from hangtime.site.loader import LIBRARY, LIBRARY_FILE, SITE
from hangtime.site.trimming import trimmed_plugin
from jumpcore.formats.maps.reading import SUFFIXES
from jumpcore.formats.sharing.poster import poster
from jumpcore.formats.theme import stylesheet
from jumpcore.game.folder import SKIPPED_FOLDERS, TEXT_SUFFIXES
from jumpcore.limits import MAX_FILE_BYTES, MAX_GAME_FILES, MAX_UNPACKED_BYTES

SERVICE_WORKER = "service-worker.js"
PAGES = {"index.html": ["core.zst", "editor.zst"], "embed.html": ["core.zst"]}  # The bundles that each starts from.

_FEATURES = Path(__file__).parents[1] / "editor/features"
_GAME_RULES = {
    "skipped": SKIPPED_FOLDERS,
    "suffixes": TEXT_SUFFIXES,
    "mostFiles": MAX_GAME_FILES,
    "mostBytes": MAX_UNPACKED_BYTES,
}
# Folder of the site, folder of the packages, and the files.
_VENDOR = [
    ("pyodide", "node_modules/pyodide", "pyodide.mjs pyodide.asm.* pyodide-lock.json"),
    ("preact", "node_modules/preact", "dist/preact.mjs hooks/dist/hooks.mjs LICENSE"),
    ("htm", "node_modules/htm", "dist/htm.mjs LICENSE"),
    ("bokeh", "python/bokeh/server/static/js", "bokeh.min.js bokeh-widgets.min.js"),
    ("panel", "python/panel/dist", "panel.min.js bundled/reactiveesm/*/dist/*.js"),
    ("panel/1.9.6/dist/css", "python/panel/dist/css", "loading.css listpanel.css"),
    ("panel/1.9.6/dist/bundled/theme", "python/panel/dist/bundled/theme", "default.css native.css"),
]
# The page uses one model of Panel's. Its module needs two of Bokeh's widgets, as base classes.
_PLUGINS = {
    "bokeh/bokeh-widgets.min.js": (["models/widgets/widget", "models/widgets/markup"], ""),
    "panel/panel.min.js": (
        ["models/reactive_esm"],
        'require("base").register_models([require("models/reactive_esm").ReactiveESM])',
    ),
}


def assemble(site: Path, static: Path, packages: Path, python: Path, name: str) -> None:
    """`name` tells this build's own files from those of any other."""
    app = site / f"app-{name}"
    shutil.copytree(static, app, ignore=shutil.ignore_patterns(*PAGES, SERVICE_WORKER))
    _gather_features(app)
    shutil.copytree(python, app / "python")
    _copy_vendor(site / "vendor", packages)
    vendor = (site / "vendor").rename(site / f"vendor-{digest(site / 'vendor')}")
    build = {"app": app.name, "files": [file for file in files_in(site) if not file.endswith("LICENSE")]}
    _fill(static / SERVICE_WORKER, site, {"/*BUILD*/ {}": json.dumps(build)})

    # `later` may name any script in a subfolder, and a browser fetches none twice.
    later_scripts = [name for name in files_in(app / "js") if "/" in name]
    for page, bundles in PAGES.items():
        loaded = [app / "python/stdlib.zip", vendor / "pyodide/pyodide.asm.wasm"]
        is_editor = page == "index.html"
        loaded += [app / "python" / name for name in (*bundles, *[LIBRARY_FILE] * is_editor)]
        built = {
            "poster": poster(FIRST_VISIT.project()),
            "vendor": f"{vendor.name}/",
            "bundles": bundles,
            "library": f"{SITE}/{LIBRARY}" if is_editor else None,
            "scripts": later_scripts if is_editor else [],
            "bytes": sum(file.stat().st_size for file in loaded),
            "maxFileBytes": MAX_FILE_BYTES,
            "mapSuffixes": ",".join(SUFFIXES),
            "game": _GAME_RULES if is_editor else None,
        }
        parts = {
            '"css/': f'"{app.name}/css/',
            '"js/': f'"{app.name}/js/',
            '"./js/': f'"./{app.name}/js/',
            '"./vendor/': f'"./{vendor.name}/',
            '{"imports": {': f'{{"imports": {{"./js/": "./{app.name}/js/", ',  # For the console, and for tests.
            "/*THEME*/": stylesheet(),
            "/*BUILT*/": json.dumps(built, separators=(",", ":")),
        }
        _fill(static / page, site, parts)
    (site / ".nojekyll").touch()


def files_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return sorted(path.relative_to(folder).as_posix() for path in found)


def digest(*folders: Path, without: Collection[str] = ()) -> str:
    """A hash of the files' names and contents. Files that match a pattern in `without` are left out."""
    hashed = hashlib.sha256()
    for folder in folders:
        for name in files_in(folder):
            if not any(fnmatch.fnmatchcase(name, pattern) for pattern in without):
                hashed.update(name.encode() + b"\0" + (folder / name).read_bytes())
    return hashed.hexdigest()[:12]


def _gather_features(app: Path) -> None:
    """Each feature's scripts go into a folder of its name, and all their styles into one sheet."""
    names = files_in(_FEATURES)
    for script in fnmatch.filter(names, "*.js"):
        (app / "js/features" / script).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(_FEATURES / script, app / "js/features" / script)
    styles = ((_FEATURES / name).read_bytes() for name in fnmatch.filter(names, "*.css"))
    (app / "css/features.css").write_bytes(b"\n".join(styles))


def _copy_vendor(vendor: Path, packages: Path) -> None:
    for target, source, patterns in _VENDOR:
        (vendor / target).mkdir(parents=True, exist_ok=True)
        for pattern in patterns.split():
            for path in (packages / source).glob(pattern):
                # Not every host knows that .mjs is JavaScript. Pyodide looks for its own files by name.
                name = path.name if target == "pyodide" else path.name.replace(".mjs", ".js")
                shutil.copyfile(path, vendor / target / name)
    for name, (wanted, start) in _PLUGINS.items():
        script = (vendor / name).read_text(encoding="utf-8")
        (vendor / name).write_text(trimmed_plugin(script, wanted, start), encoding="utf-8")
    lock = vendor / "pyodide/pyodide-lock.json"  # It lists hundreds of packages, none of which is here.
    lock.write_text(json.dumps(json.loads(lock.read_bytes()) | {"packages": {}}), encoding="utf-8")


def _fill(template: Path, site: Path, parts: dict[str, str]) -> None:
    text = re.sub("|".join(map(re.escape, parts)), lambda found: parts[found[0]], template.read_text(encoding="utf-8"))
    (site / template.name).write_text(text, encoding="utf-8")

import gzip
import json
import marshal
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hangtime.site.build import MANIFEST, build, zstd
from hangtime.site.packages import BuildError, check_integrity

ROOT = Path(__file__).parents[2]


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_rebuild_replaces_its_own_files_and_no_others(site, tmp_path):
    build(tmp_path, print)
    (tmp_path / "mine.hangtime.json").write_text("{}")
    (tmp_path / "app-old" / "js").mkdir(parents=True)
    (tmp_path / "app-old" / "js" / "old.js").touch()
    (tmp_path / MANIFEST).write_text(json.dumps({"files": ["app-old/js/old.js"]}))
    build(tmp_path, print)
    assert contents(tmp_path) == {**contents(site), Path("mine.hangtime.json"): b"{}"}
    assert not (tmp_path / "app-old").exists()


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="did not build"):
        build(tmp_path, print)
    assert contents(tmp_path) == {Path("index.html"): b"mine"}


def test_a_package_with_another_hash_is_refused(tmp_path):
    (tmp_path / "package.tgz").write_bytes(b"changed")
    with pytest.raises(BuildError, match="pinned hash"):
        check_integrity(tmp_path / "package.tgz", "sha512-AAAA")


def test_the_site_fits_common_hosts(site):
    files = contents(site)
    assert len(files) < 1000
    assert max(map(len, files.values())) < 25 * 2**20


def test_what_runs_godot_is_not_shipped(site):
    places, *_ = marshal.loads(zstd.decompress(next(site.rglob("core.zst")).read_bytes()))
    assert "jumpcore.game.reading" in places
    assert not {"jumpcore.game.measuring", "jumpcore.game.probing"} & set(places)


def test_the_editor_starts_without_heavy_modules(site):
    """Each of these adds tens of milliseconds to a first visit. Import it in the function that needs it."""
    bundles = [zstd.decompress(next(site.rglob(name)).read_bytes()) for name in ("core.zst", "editor.zst")]
    places, *_ = marshal.loads(bundles[0])
    at_start = [f"{name}." for name, (bundle, _) in places.items() if bundle != "later.zst"]
    heavy = (
        "bokeh.models.widgets.inputs.", "charset_normalizer.", "email.", "http.client.", "jumpcore.export.",
        "jumpcore.formats.godot.", "jumpcore.game.reading.", "markdown_it.", "numpy.linalg.", "numpy.ma.",
        "numpy.random.", "panel.io.pyodide.", "panel.widgets.indicators.", "statistics.",
    )  # fmt: skip
    assert "hangtime.editor.app." in at_start
    assert [name for name in at_start if name.startswith(heavy)] == []
    assert [name for name in at_start if name.endswith(".description.")] == []
    assert sum(map(len, bundles)) < 12e6


def test_a_wheel_builds_the_same_site_outside_the_checkout(site, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    script = "import sys, hangtime.cli as cli; assert 'installed' in cli.__file__; sys.exit(cli.main(['build', 'out']))"
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    built = contents(tmp_path / "out")
    assert built.keys() == contents(site).keys()
    # Bytecode is not the same bytes from run to run, and the pages hold its size.
    for path, data in built.items():
        if path.suffix == ".zip":
            assert zipfile.ZipFile(tmp_path / "out" / path).namelist() == zipfile.ZipFile(site / path).namelist()
        elif path.suffix not in (".html", ".zst"):
            assert data == (site / path).read_bytes()


def test_all_that_a_first_visit_can_fetch_is_under_10_mb_gzipped(site):
    files = [data for path, data in contents(site).items() if path.parts[0] != "manual"]
    assert sum(len(gzip.compress(data, 6)) for data in files) < 10e6

"""A key that Python renames or leaves out must fail a check before it can reach the page."""

import json
import re
import subprocess
import sys
from typing import get_type_hints, is_typeddict

from scripts import page_types
from scripts.page_types import ROOT

DESCRIBED = {name: value for name, value in page_types.declarations() if is_typeddict(value)}


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)


def script_errors(folder, declarations):
    """What TypeScript says of the scripts, given these declarations."""
    assert run("bash", "-c", "source scripts/environment.sh && prepare_node_tools").returncode == 0
    (folder / "descriptions.d.ts").write_text(declarations)
    files = ["descriptions.d.ts", str(ROOT / "scripts/browser.d.ts")]
    (folder / "jsconfig.json").write_text(json.dumps({"extends": str(ROOT / "jsconfig.json"), "files": files}))
    return run("node_modules/.bin/tsc", "--noErrorTruncation", "--project", folder / "jsconfig.json").stdout


def rename(monkeypatch, is_renamed):
    def hints(described):
        return {f"{key}_2" if is_renamed(key, hint) else key: hint for key, hint in get_type_hints(described).items()}

    monkeypatch.setattr(page_types, "get_type_hints", hints)


def owner_of(name, key):
    """The description that declares a key, which this one may have inherited."""
    own = DESCRIBED[name].__annotations__.items()
    bases = [base for base in DESCRIBED.values() if key in base.__annotations__ and base.__annotations__.items() <= own]
    return min(bases, key=lambda base: len(base.__annotations__)).__name__


def test_one_renamed_key_is_reported_in_the_script_that_reads_it(tmp_path, monkeypatch):
    rename(monkeypatch, lambda key, hint: key == "canRedo")
    (error,) = script_errors(tmp_path, page_types.typescript()).splitlines()
    assert "topbar.js" in error and "'canRedo' does not exist" in error


def test_every_plain_key_is_read_by_a_script_that_knows_its_type(tmp_path, monkeypatch):
    """If a key is listed here, either no script needs it, or the function that reads it lacks a JSDoc line."""

    def is_plain(key, hint):  # Renaming a key that holds other descriptions would hide theirs.
        return key != "effect" and "description." not in str(hint)

    rename(monkeypatch, is_plain)
    errors = re.findall(r"'(\w+)' does not exist on type '(.*?)'", script_errors(tmp_path, page_types.typescript()))
    read = {(name, key) for key, names in errors for name in re.findall(r"\w+", names) if name in DESCRIBED}

    def declared(pairs):
        return {(owner_of(name, key), key) for name, key in pairs if key in DESCRIBED[name].__annotations__}

    plain = (
        (name, key)
        for name, each in DESCRIBED.items()
        for key, hint in get_type_hints(each).items()
        if is_plain(key, hint)
    )
    assert len(read) > 200
    unread = sorted(declared(plain) - declared(read))
    assert not unread, str(unread)


def test_mypy_refuses_a_description_that_is_built_with_a_missing_or_renamed_key(tmp_path):
    source = "app/hangtime/editor/features/play/scene.py"
    text = (ROOT / source).read_text(encoding="utf-8")
    (tmp_path / "scene.py").write_text(re.sub('"floor": .*', "", text).replace('"grid":', '"gap":'), encoding="utf-8")
    said = run(sys.executable, "-m", "mypy", "--shadow-file", source, tmp_path / "scene.py", source).stdout
    assert 'Missing key "floor"' in said and 'Extra key "gap"' in said


def test_the_types_are_of_the_versions_that_the_site_ships():
    tools = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    shipped = json.loads((ROOT / "app/hangtime/site/npm.json").read_text())
    assert [tools[name] for name in ("preact", "htm")] == [shipped[name]["version"] for name in ("preact", "htm")]

"""The editor's layers: a feature imports only what lies below the features, and no imports form a cycle."""

import ast
import re
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import hangtime.editor
from hangtime.editor import app

EDITOR = Path(hangtime.editor.__file__).parent
ROOT = EDITOR.parents[2]
FEATURES = sorted(path.parent.name for path in EDITOR.glob("features/*/__init__.py"))
LAYERS = ["common", "shell", "preview", "forms", "canvas", "examples", "starting_points", "features", "app"]

# Each module by its name within the editor, such as ("shell", "store").
MODULES = {
    tuple(part for part in path.relative_to(EDITOR).with_suffix("").parts if part != "__init__"): path
    for path in EDITOR.rglob("*.py")
}


def imported_by(path):
    """The editor's modules that a file imports anywhere, even inside a function or only for its types."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), f"{path} has a relative import"
            for alias in node.names:
                name = tuple(".".join(filter(None, [getattr(node, "module", None), alias.name])).split("."))
                if name[:2] == ("hangtime", "editor"):
                    yield name[2:] if name[2:] in MODULES else name[2:-1]


IMPORTS = {name: set(imported_by(path)) for name, path in MODULES.items()}
PAIRS = [(name, other) for name, others in IMPORTS.items() for other in others]


def test_imports_point_down_so_the_shell_knows_no_feature():
    assert (("shell", "store"), ("shell", "history")) in PAIRS
    assert [(name, other) for name, other in PAIRS if LAYERS.index(other[0]) > LAYERS.index(name[0])] == []


def test_no_feature_imports_another():
    within = [(name, other) for name, other in PAIRS if name[0] == other[0] == "features"]
    assert len(within) > len(FEATURES)
    assert [(name, other) for name, other in within if name[1] != other[1]] == []


def test_there_is_no_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(MODULES)


def test_every_feature_is_listed():
    assert len(FEATURES) > 10
    assert sorted(app.FEATURE_NAMES) == FEATURES


def test_only_the_list_of_scripts_names_a_feature():
    scripts = [*(ROOT / "static/js").rglob("*.js"), *EDITOR.rglob("*.js")]
    naming = [path.name for path in scripts if re.search(r'"features/', path.read_text(encoding="utf-8"))]
    assert naming == ["features.js"]


def classes_in(folder):
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    return Counter(name for source in sources for name in re.findall(r"^ *class (\w+)[(:]", source, re.MULTILINE))


def test_no_class_of_the_app_shares_its_name_with_another():
    own, core = classes_in("app"), classes_in("jumpcore")
    assert (own["Store"], core["Project"]) == (1, 1)
    assert [name for name, count in own.items() if count + core[name] > 1] == []

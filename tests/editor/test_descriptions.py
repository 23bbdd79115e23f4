"""Each description that the editor sends has a declared type, and the declarations are never loaded."""

import ast
import re
from pkgutil import resolve_name

from hangtime.editor.shell.hooks import DIALOGS
from hangtime.editor.shell.views import PANE_PARTS, PaneView
from scripts.page_types import ROOT, declarations
from tests.editor.session import Session


def test_every_pane_part_and_dialog_names_its_type():
    session, declared = Session(), {name for name, _ in declarations()}
    makers = [view.describe for view in session.editor.views if isinstance(view, PaneView)]
    makers += [each.describe for hook in (PANE_PARTS, DIALOGS) for each in session.store.contributions(hook)]
    # A function that is loaded later is known by its whole name.
    makers = [resolve_name(f.__qualname__) if f.__qualname__.startswith("hangtime.") else f for f in makers]
    untyped = [f for f in makers if not declared & set(re.findall(r"\w+", str(f.__annotations__.get("return"))))]
    assert len(makers) > 20
    assert untyped == []


def test_descriptions_are_imported_only_for_type_checking():
    sources = [path for path in (ROOT / "app").rglob("*.py") if path.name != "description.py"]
    loaded = [
        path.name
        for path in sources
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ImportFrom) and node.module.endswith(".description")
    ]
    assert len(sources) > 100
    assert loaded == []

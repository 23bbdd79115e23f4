"""Each description that the editor sends has a declared type, and the declarations are never loaded in the browser."""

import ast
import inspect
import re
from pkgutil import resolve_name
from textwrap import dedent

from hangtime.editor.shell.hooks import DIALOGS
from hangtime.editor.shell.views import PANE_PARTS, PaneView
from hangtime.site.trimming import trimmed_module
from scripts.page_types import ROOT, declarations
from tests.editor.session import Session


def written_result(function):
    """A function's return type as its source has it, since an alias has lost its name at run time."""
    returns = getattr(ast.parse(dedent(inspect.getsource(function))).body[0], "returns", None)
    return ast.unparse(returns) if returns else ""


def test_every_pane_part_and_dialog_names_its_type():
    session, declared = Session(), {name for name, _ in declarations()}
    makers = [view.describe for view in session.editor.views if isinstance(view, PaneView)]
    makers += [each.describe for hook in (PANE_PARTS, DIALOGS) for each in session.store.contributions(hook)]
    # A function that is loaded later is known by its whole name.
    makers = [resolve_name(f.__qualname__) if f.__qualname__.startswith("hangtime.") else f for f in makers]
    untyped = [f for f in makers if not declared & set(re.findall(r"\w+", written_result(f)))]
    assert len(makers) > 20
    assert untyped == []


def test_no_module_imports_a_description_as_it_is_shipped():
    sources = [path for path in (ROOT / "app").rglob("*.py") if path.name != "description.py"]
    loaded = [
        path.name
        for path in sources
        for node in ast.parse(trimmed_module(f"hangtime.{path.stem}", path.read_bytes())).body
        if isinstance(node, ast.ImportFrom) and node.module.endswith(".description")
    ]
    assert len(sources) > 100
    assert loaded == []

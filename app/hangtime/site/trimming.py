"""What the build cuts from the code. The libraries are pinned, and a cut that no longer fits fails the build."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

# Each is imported as its library starts, and serves only help texts, settings files or Panel's own cache.
_STAND_INS = {
    "numpy._core._add_newdocs": b"",
    "numpy._core._add_newdocs_scalars": b"",
    "unittest": b"",
    "unittest.mock": b"class Mock: pass",
    "yaml": b"",
}

_PINS = dict(
    re.findall(r"^(bokeh)==(\S+)", Path(__file__).with_name("wheels.txt").read_text(encoding="utf-8"), re.MULTILINE)
)
_LATE = "from hangtime.site.deferring import late as _late; "
_REPLACED = {
    # NumPy's linear algebra is a second shared library, which only fitting needs.
    "numpy.matrixlib.defmatrix": (
        "from numpy.linalg import matrix_power",
        _LATE + "[matrix_power] = _late('numpy.linalg', 'matrix_power')",
    ),
    "numpy.lib._polynomial_impl": (
        "from numpy.linalg import eigvals, inv, lstsq",
        _LATE + "eigvals, inv, lstsq = _late('numpy.linalg', 'eigvals', 'inv', 'lstsq')",
    ),
    # Panel's own link to the page is not used. It would hold JavaScript objects, which a snapshot cannot.
    "panel.io": (
        "from .pyodide import serve",
        "import os; from . import resources; serve = None; "
        "resources.RESOURCE_MODE = os.environ['BOKEH_RESOURCES'] = 'cdn'",
    ),
    # Bokeh would read its version with the parser of e-mail.
    "bokeh": (
        "import importlib.metadata as importlib_metadata",
        f"importlib_metadata = type('Pins', (), {{'version': {_PINS!r}.get}})",
    ),
    # The default design would import all of Panel's and Bokeh's widgets, to colour one that is never shown.
    "panel.theme.native": ("from ..widgets.indicators import Number", "Number = None"),
}
_HELP = re.compile(rb'\b(help|doc)="""([^"\\]*(?:"(?!"")[^"\\]*)*)"""(?=\))')
_DESCRIPTIONS = re.compile(rb"^from [\w.]+\.description import (\([^)]*\)|.*)", re.MULTILINE)

_MODULE = re.compile(r'^("\w+"|\d+): (?=function _\()', re.MULTILINE)
_REQUIRED = re.compile(r'\b\w\(("\w+"|\d+)\)')
_END = re.compile(r'\n\}, (?:"\w+"|\d+), (\{.*\}), \{\}\);\}\);\s*$')


def trimmed_module(name: str, source: bytes) -> bytes:
    """Every line stays at its number, for tracebacks."""
    if name in _STAND_INS:
        return _STAND_INS[name]
    if name in _REPLACED:
        old, new = (text.encode() for text in _REPLACED[name])
        if old not in source:
            raise ValueError(f"{name} has changed, and site/trimming.py must follow")
        source = source.replace(old, new)
    if name.startswith(("bokeh.", "panel.")):
        source = _HELP.sub(lambda found: found[1] + b'="""' + _blank(found[2]) + b'"""', source)
    if name.startswith("hangtime.") and not name.endswith(".description"):
        source = _DESCRIPTIONS.sub(_as_dicts, source)
    return source


def _as_dicts(imported: re.Match[bytes]) -> bytes:
    """A description is only a type, and making its class would slow the start. In the browser each is `dict`."""
    return b" = ".join([*re.findall(rb"\w+", imported[1]), b"dict"]) + _blank(imported[1])


def _blank(text: bytes) -> bytes:
    """Only its line breaks, and the marks that start a comment's lines, since a help text may be commented out."""
    return re.sub(rb"[^\n#]+", b"", text)


def trimmed_plugin(script: str, wanted: Sequence[str], start: str = "") -> str:
    """A plugin of BokehJS with only the wanted modules and what they require. It runs `start` as it loads."""
    if not (end := _END.search(script)):
        raise ValueError("BokehJS's plugins have another form, and site/trimming.py must follow")
    head, *parts = _MODULE.split(script[: end.start()])
    modules, aliases = dict(zip(parts[::2], parts[1::2], strict=True)), json.loads(end[1])
    kept = [json.dumps(aliases[name]) for name in wanted]
    for key in kept:
        kept += [
            found for found in dict.fromkeys(_REQUIRED.findall(modules[key])) if found in modules and found not in kept
        ]
    body = "".join(f"{key}: {modules[key].rstrip().removesuffix(',')},\n" for key in kept)
    entry, names = json.dumps(f"start {wanted[0]}"), json.dumps({name: aliases[name] for name in wanted})
    return f"{head}{body}{entry}: function (require) {{{start}}}\n}}, {entry}, {names}, {{}});}});\n"

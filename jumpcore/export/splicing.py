"""Puts the abilities' ports into a language's templates, and keeps the lines that the chosen parts call for.

The templates are Jinja's, with `%% if part` for a statement and `«value»` for an expression. They also have:

    CODE  %% TEST   keeps that one line if the test holds
    %% hook NAME    stands for each chosen port's section `%% at NAME`, in tick order
    hooked("NAME")  is the list of those sections, to test or to join into one expression
"""

import re
from functools import cache
from importlib.resources import files
from textwrap import indent
from typing import TYPE_CHECKING, Any

from jumpcore.export.parts import PARTS, ports

if TYPE_CHECKING:
    from jinja2 import Template

_SHARED = "holds", "probes", "walls"
"""Code in the motor that several abilities use. A port asks for it in a line such as `%% needs probes`."""


def always_included(port_file: str) -> list[str]:
    """The abilities that a game can switch on by itself, whose ports say `%% always`."""
    return [name for name, text in ports(port_file).items() if "%% always\n" in text]


def render(folder: str, port_file: str, parts: list[str], /, **values: Any) -> dict[str, str]:
    """Each file's text by its name. A file with nothing in it is left out."""

    def hooked(hook: str) -> list[str]:
        return [text.strip() for ability, text in _sections(port_file).get(hook, {}).items() if ability in parts]

    asked = re.findall(r"^%% needs (.*)", "".join(ports(port_file).get(part, "") for part in parts), re.M)
    flags = {name: name in parts for name in PARTS} | {name: name in " ".join(asked).split() for name in _SHARED}
    texts = {name: it.render(flags, hooked=hooked, **values) for name, it in _templates(folder, port_file).items()}
    return {name: _tidied(text) for name, text in texts.items() if text.strip()}


@cache
def _sections(port_file: str) -> dict[str, dict[str, str]]:
    """The text of each section, by its hook and then by its ability."""
    sections: dict[str, dict[str, str]] = {}
    for ability, port in ports(port_file).items():
        pieces = re.split(r"^%% at (\S+)\n", port, flags=re.M)
        for hook, text in zip(pieces[1::2], pieces[2::2], strict=True):
            sections.setdefault(hook, {})[ability] = text
    return sections


@cache
def _templates(folder: str, port_file: str) -> dict[str, "Template"]:
    from jinja2 import DictLoader, Environment, StrictUndefined  # Only an export pays for the import.

    sections = _sections(port_file)
    found = files("jumpcore.export").joinpath("templates").joinpath(folder).iterdir()
    sources = {file.name: file.read_text(encoding="utf-8") for file in found if not file.name.startswith(".")}
    sources |= {hook: f"%% hook {hook}\n" for hook in sections if "." in hook}  # A whole file of the port's own.
    named = re.findall(r'(?:%% hook |hooked\(")([\w.]+)', "".join([*sources.values(), *ports(port_file).values()]))
    if unknown := sections.keys() - set(named):
        raise LookupError(f"a port in {port_file} names a hook that no template has: {', '.join(sorted(unknown))}")

    def sections_at(hook: re.Match[str]) -> str:
        own, gap = sections.get(hook[2], {}), "\n" * hook[2].endswith("methods")
        return "".join(f"%% if {name}\n{gap}{spliced(indent(text, hook[1]))}%% endif\n" for name, text in own.items())

    def spliced(source: str) -> str:
        return re.sub(r"^([ \t]*)%% hook (\S+)\n", sections_at, source, flags=re.M)

    def expanded(source: str) -> str:
        source = re.sub(r"^(.*\S)  %% (.*)", r"%% if \2\n\1\n%% endif", spliced(source), flags=re.M)
        return re.sub(r"^[ \t]*%% (.*)\n", r"«% \1 %»", source, flags=re.M)

    loader = DictLoader({name: expanded(source) for name, source in sources.items()})
    marks = "«%", "%»", "«", "»", "«#", "#»"
    jinja = Environment(*marks, keep_trailing_newline=True, undefined=StrictUndefined, loader=loader)
    return {name: jinja.get_template(name) for name in sorted(sources) if not name.startswith("_")}


def _tidied(text: str) -> str:
    """Without the blank lines that were round what has been left out."""
    text = re.sub(r"\n{3,}", "\n\n", text.strip()) + "\n"
    return re.sub(r"(?<={\n)\n|\n(?=\n[ \t]*};?\n)", "", text)

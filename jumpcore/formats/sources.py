"""Any file that holds a project: a project file, a metrics sheet, an exported tuning, or text with a link in it."""

import re
from typing import Any

from attrs import evolve

from jumpcore.errors import InputError
from jumpcore.formats.project_file import PIN_KEYS, project_from_plain
from jumpcore.formats.sharing.link import PLAIN_VIEW, View, read_link
from jumpcore.formats.text import decode, parse_json
from jumpcore.formats.values import from_plain
from jumpcore.model import Project

_LINK = re.compile(r"\s*[<(]?(\w{1,20}://|[#?]?ht\d+\.\d)|[^{]*[#?&]ht\d+\.")
_IN_SHEET = re.compile(r"<(?:\w{1,40}:)?project\b[^<>]{0,200}>\s*(ht[^<]*)")
_BESIDE_THE_TUNING = ("$schema", "link")


def is_link(text: str) -> bool:
    return bool(_LINK.match(text))


def read_source(data: bytes | str) -> tuple[Project, View]:
    if isinstance(data, bytes) and data.startswith(b"\x89PNG"):
        raise InputError("a PNG holds no project; open the sheet's SVG instead")
    text = decode(data)
    if text.lstrip().startswith("<") and re.search(r"[<:]svg\b", text):
        # Found by pattern, not by an XML parser, so entities and external references are never expanded.
        if found := _IN_SHEET.search(text):
            return read_link(found[1])
        raise InputError("this SVG holds no project; it is not a Hangtime sheet, or an optimiser removed its metadata")
    if is_link(text):
        return read_link(text)
    plain = parse_json(text)
    # An exported tuning has no `format`, and names its schema or its link.
    if isinstance(plain, dict) and "format" not in plain and "jumps" in plain and plain.keys() & _BESIDE_THE_TUNING:
        return _tuning_from_plain(plain), PLAIN_VIEW
    return project_from_plain(plain), from_plain(View, {key: plain[key] for key in PIN_KEYS if key in plain})


def _tuning_from_plain(data: dict[str, Any]) -> Project:
    """Use the file's own numbers, which may have been edited. Its link gives the rest, such as levels and locks."""
    tuning = from_plain(Project, {key: value for key, value in data.items() if key not in _BESIDE_THE_TUNING})
    if not data.get("link"):
        return tuning
    try:
        return _with_the_rest(tuning, read_link(str(data["link"]))[0])
    except InputError:
        return evolve(tuning, notes="Only the tuning was opened. The file's link is damaged, or no longer fits it.")


def _with_the_rest(tuning: Project, linked: Project) -> Project:
    if tuning.units != linked.units:
        raise InputError("the link's levels are in other units")
    locks = {jump.name: jump.locks for jump in linked.jumps}
    jumps = tuple(evolve(jump, locks=locks.get(jump.name, jump.locks)) for jump in tuning.jumps)
    return evolve(linked, engine=tuning.engine, character=tuning.character, jumps=jumps)

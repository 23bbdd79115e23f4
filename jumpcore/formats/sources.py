"""Any file that holds a project: a project file, a metrics sheet, an exported tuning, or text with a link in it."""

import re

from jumpcore.errors import InputError
from jumpcore.formats.link import PLAIN_VIEW, View, read_link
from jumpcore.formats.project_file import project_from_plain
from jumpcore.formats.text import decode, parse_json
from jumpcore.formats.tuning_file import is_tuning, tuning_from_plain
from jumpcore.model import Project

_LINK = re.compile(r"\s*[<(]?(\w{1,20}://|[#?]?ht\d+\.\d)|[^{]*[#?&]ht\d+\.")
_IN_SHEET = re.compile(r"<(?:\w{1,40}:)?project\b[^<>]{0,200}>\s*(ht[^<]*)")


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
    return tuning_from_plain(plain) if is_tuning(plain) else project_from_plain(plain), PLAIN_VIEW

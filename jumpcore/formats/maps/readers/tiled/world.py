"""A Tiled world: map files, each with the place of its top left corner. It lists them, or finds them by patterns."""

import posixpath
import re
from collections.abc import Iterator

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.files import Files, base_name, beside
from jumpcore.formats.maps.readers.base import MissingFilesError
from jumpcore.formats.maps.readers.data import Data, as_number, children, number, text
from jumpcore.formats.maps.readers.documents import parse_document
from jumpcore.formats.maps.shapes import XY
from jumpcore.limits import MAX_LEVELS, MAX_WORLD_PATTERNS

_MOST_REPEATS = 5  # With more, or with a group that repeats, one match could take hours.


def maps_of_world(data: bytes, files: Files, path: str) -> tuple[dict[str, XY], list[str]]:
    """The place of each map that is there, by its path, and warnings about the rest."""
    world, places, warnings = parse_document(data), dict[str, XY](), list[str]()
    entries, patterns = children(world, "maps"), children(world, "patterns")
    for what, some, limit in (("maps", entries, MAX_LEVELS), ("patterns", patterns, MAX_WORLD_PATTERNS)):
        if len(some) > limit:
            raise InputError(f"it names {len(some):,} {what}; the limit is {limit:,}")
    missing = list[str]()
    for entry in entries:
        if found := files.find(name := beside(path, text(entry, "fileName"))):
            places.setdefault(found, (number(entry, "x", 0), number(entry, "y", 0)))
        elif name not in missing:
            missing.append(name)
            warnings.append(f"the map {name} is missing")
    folder = posixpath.dirname(path)
    names = sorted(name for name in files.under(folder) if posixpath.dirname(name) == folder) if patterns else []
    for pattern in patterns:
        try:
            matches = dict(_matches(pattern, names))
        except InputError as error:
            warnings.append(f"the pattern {quote(text(pattern, 'regexp'))} is left out: {error}")
            continue
        places |= {name: at for name, at in matches.items() if name not in places}
        if not matches:
            missing.append(f"those that match {quote(text(pattern, 'regexp'))}")
            warnings.append(f"every map that matches {quote(text(pattern, 'regexp'))} is missing")
    if missing and not places:
        raise MissingFilesError(f"a Tiled world only names its maps, and these are missing: {', '.join(missing)}")
    if not places:
        raise InputError(warnings[0] if warnings else "this Tiled world has no maps")
    if len(places) > MAX_LEVELS:
        raise InputError(f"it has {len(places):,} maps; the limit is {MAX_LEVELS:,}")
    return places, [f"{path}: {said}" for said in warnings]


def _matches(pattern: Data, names: list[str]) -> Iterator[tuple[str, XY]]:
    """As in Tiled, it may match anywhere in the name of a file, and a capture that is no number is 0."""
    source = text(pattern, "regexp")
    if len(source) > 200 or re.search(r"\)[*+{]", source) or sum(map(source.count, "*+{?|")) > 2 * _MOST_REPEATS:
        raise InputError("it is too intricate")
    if sum(map(source.count, "*+{")) > _MOST_REPEATS:
        raise InputError(f"it has more than {_MOST_REPEATS} repeats")
    try:
        regexp = re.compile(source)
    except (re.error, OverflowError):
        raise InputError("it is no regular expression") from None
    if regexp.groups != 2:
        raise InputError("it must capture two numbers, x and y")
    for name in names:
        if match := regexp.search(base_name(name)):
            x, y = (
                (as_number(index, "a map's place") if re.fullmatch(r"[-+]?\d+", index) else 0)
                * number(pattern, f"multiplier{axis}", 1)
                + number(pattern, f"offset{axis}", 0)
                for axis, index in zip("XY", match.groups(""), strict=True)
            )
            yield name, (x, y)

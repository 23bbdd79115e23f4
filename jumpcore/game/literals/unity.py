"""The numbers in Unity's prefabs, scenes and assets. Unity writes a fixed subset of YAML, one field to a line."""

import re
from collections.abc import Iterator

from jumpcore.game.literals.literal import Literal, line_around, with_line_feeds
from jumpcore.game.literals.spelling import value_of

UNITY_SUFFIXES = (".prefab", ".unity", ".asset")

_FIELD = re.compile(r"( *(?:- )?)([\w<][\w <>.]*):(?: +(.*?))?[ \t]*\r?")
_PART = re.compile(r"\b([xyz]): ([^,}]+)")
_WANTED = re.compile(
    r"^--- \S+ &(\S{1,40}).*\n(?=MonoBehaviour|Rigidbody|Prefab|\w*(?:Settings|Manager):)", re.MULTILINE
)
_GUID = re.compile(r"guid: (\w{1,32})")


def unity_literals(path: str, text: str) -> Iterator[Literal]:
    """The scope is the object, such as `Rigidbody2D 5012`. The target is the GUID of its script.

    For a value that an instance overrides, the scope ends with the overridden object's id, and the target is the GUID
    of the prefab.
    """
    text, line, counted = with_line_feeds(text), 0, 0
    for heading in _WANTED.finditer(text):  # Most of a scene is tiles, sprites and particles, which are passed over.
        line, counted = line + text.count("\n", counted, heading.end()), heading.end()
        end = text.find("\n--- ", counted)
        yield from _object(path, text, heading[1], line + 1, counted, end if end >= 0 else len(text))


def _object(path: str, text: str, anchor: str, first_line: int, end: int, last: int) -> Iterator[Literal]:
    scope = overridden = overridden_field = ""
    target = text_indent = None
    parents: list[tuple[int, str]] = []
    for number, line in enumerate(text[end:last].split("\n"), first_line):
        start, end = end, end + len(line) + 1
        # A long string goes on over lines that are indented further than its field.
        if not (field := _FIELD.fullmatch(line[:1000])) or (text_indent is not None and len(field[1]) > text_indent):
            continue
        indent, name, value = len(field[1]), field[2][:100], field[3] or ""
        text_indent = indent if value else None
        parents = [it for it in parents if it[0] < indent]
        if indent == 0:
            scope = f"{name} {anchor}"
        elif not value:
            parents.append((indent, name))
        elif name in ("m_Script", "target"):
            guid = _GUID.search(text, start, end + 60)
            target, overridden = guid and guid[1], value.removeprefix("{fileID: ").partition(",")[0][:40]
        elif name == "propertyPath":
            overridden_field = value[:100]
        else:
            overrides = name == "value" and any(parent == "m_Modifications" for _, parent in parents)
            place = f"{scope} {overridden}" if overrides else scope
            name = overridden_field if overrides else ".".join([*(parent for _, parent in parents[-3:]), name])
            parts = [(f"{name}.{it[1]}", it.start(2), it[2]) for it in _PART.finditer(value) if value.startswith("{")]
            for part, offset, spelling in parts or [(name, 0, value)]:
                if (found := value_of(spelling)) is not None and len(spelling) < 20:
                    at = start + field.start(3) + offset
                    yield Literal(
                        file=path, key=f"{place}:{part}", name=part, value=found, start=at, end=at + len(spelling),
                        line=number, code=line_around(text, at), scope=place, kind="property", target=target,
                    )  # fmt: skip

"""The numbers in a GameMaker object's Variable Definitions, which its .yy file holds as strings."""

import re
from collections.abc import Iterator

from jumpcore.game.literals.literal import Literal
from jumpcore.game.literals.spelling import value_of

_ENTRY = re.compile(r"\{[^{}]*\}")
_NAME = re.compile(r'"(?:name|varName)": ?"(\w{1,100})"')
_VALUE = re.compile(r'"value": ?"([^"\\]{1,40})"')
_INTEGER = re.compile(r'"varType": ?1\b')


def gamemaker_literals(path: str, text: str) -> Iterator[Literal]:
    line, counted = 1, 0
    for entry in (it for it in _ENTRY.finditer(text) if "GMObjectProperty" in it[0]):
        name, written = _NAME.search(entry[0]), _VALUE.search(text, *entry.span())
        if name and written and (value := value_of(written[1])) is not None:
            line, counted = line + text.count("\n", counted, written.start()), written.start()
            yield Literal(
                file=path, key=name[1], name=name[1], value=value, start=written.start(1), end=written.end(1),
                line=line, code=f"{name[1]} = {written[1]}", kind="property", whole=bool(_INTEGER.search(entry[0])),
            )  # fmt: skip

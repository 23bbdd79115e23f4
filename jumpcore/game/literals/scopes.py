"""The functions, classes and tables that each token of a source file is inside."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from jumpcore.game.literals.tokens import SourceLanguage, Token, logical_lines

_NAMING_WORDS = {"class", "struct", "impl", "enum", "fn", "function", "func", "def"}
_CONTROL_WORDS = {"if", "for", "foreach", "while", "switch", "catch", "using", "lock", "with", "repeat", "match"}
_MOST_HEADING_TOKENS = 60
_MOST_NAMES = 4


def scopes_of(tokens: Sequence[Token], text: str, language: SourceLanguage) -> list[str]:
    """The scope of each token, such as `Player.jump`."""
    return list(_by_indent(tokens, text) if language.blocks == "indent" else _by_marks(tokens, language))


def bare_name(token: Token) -> str:
    return token.text.strip("\"'")[:60] if token.kind in ("word", "string") else ""


def _within(outer: str, name: str) -> str:
    return ".".join([*outer.split("."), name][-_MOST_NAMES:]).strip(".") if name else outer


def _by_indent(tokens: Sequence[Token], text: str) -> Iterator[str]:
    blocks = [(-1, "")]
    for indent, line in logical_lines(tokens, text):
        while blocks[-1][0] >= indent:
            blocks.pop()
        for index in line:
            if index and tokens[index].kind == "word" and tokens[index - 1].text in ("func", "def", "class"):
                blocks.append((indent, _within(blocks[-1][1], bare_name(tokens[index]))))
            yield blocks[-1][1]


def _by_marks(tokens: Sequence[Token], language: SourceLanguage) -> Iterator[str]:
    lua = language.blocks == "end"
    blocks = [""]
    for index, token in enumerate(tokens):
        if token.text == "{":
            heading = tokens[max(0, index - _MOST_HEADING_TOKENS) : index]
            blocks.append(_within(blocks[-1], _assigned(heading) if lua else _heading_name(heading)))
        elif lua and token.text == "function":
            named = [it.text for it in tokens[index + 1 : index + 5]]
            name = "".join(named[: named.index("(")]).replace(":", ".")[:60] if "(" in named else ""
            blocks.append(_within(blocks[-1], name or _assigned(tokens[max(0, index - 2) : index])))
        elif lua and token.text in ("if", "do", "repeat"):
            blocks.append(blocks[-1])
        elif len(blocks) > 1 and (token.text == "}" or (lua and token.text in ("end", "until"))):
            blocks.pop()
        yield blocks[-1]


def _assigned(heading: Sequence[Token]) -> str:
    return bare_name(heading[-2]) if len(heading) > 1 and heading[-1].text in ("=", ":") else ""


def _heading_name(before: Sequence[Token]) -> str:
    """The name of the block that opens after these tokens. A branch or a loop has none."""
    if name := _assigned(before):
        return name
    start = max((index + 1 for index, it in enumerate(before) if it.text in (";", "{", "}")), default=0)
    heading = before[start:]
    if any(it.text in _CONTROL_WORDS for it in heading):
        return ""
    called, depth = "", 0
    for first, second in pairwise(heading):
        depth += (first.text in ("[", "(")) - (first.text in ("]", ")"))
        if first.text in _NAMING_WORDS and second.kind == "word":
            return bare_name(second)
        if not called and depth == 0 and second.text == "(" and first.text not in _NAMING_WORDS:
            called = bare_name(first)
    return called

"""Splits source code into words, numbers, strings and signs, and leaves out its comments.

One table serves every language. Pygments would add a megabyte to the download, and it has no lexer for GML.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from attrs import frozen

from jumpcore.game.literals.literal import with_line_feeds

_BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


class Token(NamedTuple):
    kind: str
    """One of word, number, string and sign. A word includes its dots, as in `velocity.y`."""
    text: str
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def nesting(self) -> int:
        """1 for an opening bracket, -1 for a closing one, and otherwise 0."""
        return _BRACKETS.get(self.text, 0)


@frozen
class SourceLanguage:
    name: str
    suffixes: tuple[str, ...]
    comments: str
    strings: str
    blocks: str = "braces"
    """What ends a function: braces, indent, or the word end."""
    integers: str = "none"
    """With strict integers, a fraction cannot stand in for one. With loose ones it often can."""


_DOUBLE = r'"(?:\\[\s\S]|[^"\\\n])*"?'
_DOUBLE_OVER_LINES = r'"(?:\\[\s\S]|[^"\\])*"?'
_SINGLE = r"'(?:\\[\s\S]|[^'\\\n])*'?"
_SINGLE_OVER_LINES = r"'(?:\\[\s\S]|[^'\\])*'?"
_CHARACTER = r"'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'"
_TRIPLE = r"(?P<quotes>\"{3}|'{3})(?:\\[\s\S]|[^\\])*?(?:(?P=quotes)|\\?\Z)"
_SLASHES = r"//[^\r\n]*|/\*[\s\S]*?(?:\*/|\Z)"
_NESTED_SLASHES = r"//[^\r\n]*|/\*(?>/\*[\s\S]*?(?:\*/|\Z)|(?!\*/)[\s\S])*+(?:\*/)?"
_HASH = r"#[^\r\n]*"
_REGION = r"#(?:region|endregion|pragma|include|error|warning)\b[^\r\n]*"
_VERBATIM = r'(?:@\$?|\$@)"(?:""|[^"])*"?'
_REGEX = r"(?<=[=(,:!&|?\[]) ?/(?![/*])(?:\\.|\[[^\]\n]{0,99}\]|[^/\\\n\[]){1,999}+/"
_TEMPLATE = r"`(?:\\[\s\S]|\$\{[^{}]{0,999}\}|[^`\\])*+`?"

GDSCRIPT = SourceLanguage(
    "GDScript", (".gd",), _HASH, rf"{_TRIPLE}|{_DOUBLE_OVER_LINES}|{_SINGLE_OVER_LINES}|\$[\w/%]+", "indent", "loose"
)
LANGUAGES = (
    GDSCRIPT,
    SourceLanguage("Python", (".py",), _HASH, f"{_TRIPLE}|{_DOUBLE}|{_SINGLE}", "indent", "loose"),
    SourceLanguage(
        "C#", (".cs",), f"{_SLASHES}|{_REGION}", rf'"""[\s\S]*?(?:"""|\Z)|{_VERBATIM}|{_DOUBLE}|{_CHARACTER}',
        integers="strict",
    ),
    SourceLanguage(
        "C++", (".cpp", ".cc", ".cxx", ".c", ".h", ".hpp"), f"{_SLASHES}|{_REGION}",
        rf'R"(?P<mark>\w*)\([\s\S]*?(?:\)(?P=mark)"|\Z)|{_DOUBLE}|{_CHARACTER}', integers="strict",
    ),
    SourceLanguage(
        "Rust", (".rs",), _NESTED_SLASHES,
        rf'b?r(?P<mark>#*)"[\s\S]*?(?:"(?P=mark)|\Z)|{_DOUBLE_OVER_LINES}|{_CHARACTER}', integers="strict",
    ),
    SourceLanguage(
        "JavaScript", (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx"), _SLASHES,
        f"{_REGEX}|{_TEMPLATE}|{_DOUBLE}|{_SINGLE}",
    ),
    SourceLanguage(
        "Lua", (".lua",), r"--\[(?P<level>=*)\[[\s\S]*?(?:\](?P=level)\]|\Z)|--[^\r\n]*",
        rf"\[(?P<mark>=*)\[[\s\S]*?(?:\](?P=mark)\]|\Z)|{_DOUBLE}|{_SINGLE}", "end",
    ),
    SourceLanguage("GML", (".gml",), f"{_SLASHES}|{_REGION}", rf"""@"[^"]*"?|@'[^']*'?|{_DOUBLE}|{_SINGLE}|\$\w+"""),
    SourceLanguage("JSON", (".json",), _SLASHES, _DOUBLE),
)  # fmt: skip

_DIGITS = r"[0-9](?:[0-9_]|'(?=[0-9]))*"
# A point belongs to the number in `400.` and `400.f`, but not in the range `0..5` or the call `5.max(x)`.
_POINT = rf"\.(?:{_DIGITS}|(?![.\w])|(?=[fF]\b|[eE][-+]?[0-9]))"
_NUMBER = rf"(?:{_DIGITS}(?:{_POINT})?|\.{_DIGITS})(?:[eE][-+]?[0-9]+)?\w*"
_WORD = r"[@#]?[^\W\d]\w*(?:(?:\.|->|::)\w+)*"
_SIGN = r": ?=|=>|->|\.\.=?|\*\*|//|<<|>>|&&|\|\||[-+*/%=!<>~|&^]=+|[^\s\\]"


def language_of(path: str) -> SourceLanguage | None:
    return next((it for it in LANGUAGES if path.lower().endswith(it.suffixes)), None)


def tokens_in(text: str, language: SourceLanguage) -> list[Token]:
    tokens, line, counted = [], 1, 0
    for match in _pattern(language).finditer(text):
        line += text.count("\n", counted, match.start())
        counted = match.start()
        if match.lastgroup != "comment":
            tokens.append(Token(str(match.lastgroup), ":=" if match[0] == ": =" else match[0], counted, line))
    return tokens


def logical_lines(tokens: Sequence[Token], text: str) -> Iterator[tuple[int, range]]:
    """Each line's indent and the indexes of its tokens. Brackets and backslashes join lines."""
    text, first, depth = with_line_feeds(text), 0, 0
    for after, token in enumerate(tokens, 1):
        depth = max(0, depth + token.nesting)
        gap = text[token.end : tokens[after].start] if after < len(tokens) else None
        if gap is None or (depth == 0 and "\n" in gap and not gap.lstrip(" \t").startswith("\\")):
            start = tokens[first].start
            yield start - text.rfind("\n", 0, start), range(first, after)
            first = after


@cache
def _pattern(language: SourceLanguage) -> re.Pattern[str]:
    kinds = {"comment": language.comments, "string": language.strings, "number": _NUMBER, "word": _WORD, "sign": _SIGN}
    return re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items()))

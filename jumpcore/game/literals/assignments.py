"""The places in source code where a name is given a value: declarations, assignments and entries of tables."""

import re
from collections.abc import Iterator, Sequence

from attrs import frozen

from jumpcore.game.literals.scopes import bare_name
from jumpcore.game.literals.tokens import GDSCRIPT, SourceLanguage, Token

INTEGER_TYPE = re.compile(r"u?(int|long|short)(\d+(_t)?)?|s?byte|size_t|[iu](\d+|size)|Vector\d(i|I|Int)|IVec\d")
FLOAT_TYPE = re.compile(r"float|double|decimal|real_t|number|f32|f64|F?Vec(tor)?\d?[Df]?|Final|Variant")
OPERATORS = {"+", "-", "*", "/", "%", "**", "//", "?", "&&", "||", "<", ">", "=="}
_MOST_TOKENS = 80
_CONSTANT_WORDS = {"const", "constexpr", "readonly", "#define", "#macro"}
_EXPORT = re.compile(r"@export(?!_(sub)?group|_category).*|Export|SerializeField|UPROPERTY")


@frozen
class Assignment:
    target: str
    """What is assigned to, as it is written, such as `self.speed`."""
    kind: str
    """A literal's kind, or `change` for a statement such as `speed *= 2`."""
    type: str
    """The declared type. It is `:=` if the value decides it, and empty if there is none."""
    value: range
    """The indexes of the value's tokens."""

    @property
    def name(self) -> str:
        return name_of(self.target)


def name_of(word: str) -> str:
    """`self.speed` is speed, and `body.gravity.y` is gravity.y."""
    parts = re.split(r"\.|->|::", word)
    return ".".join(parts[-2:] if parts[-1] in tuple("xyzXYZ") else parts[-1:])


def assignments_in(tokens: Sequence[Token], language: SourceLanguage) -> Iterator[Assignment]:
    for index, token in enumerate(tokens[:-1]):
        before = tokens[index - 1].text if index else ""
        following = tokens[index + 1].text
        if before in ("#define", "#macro"):
            yield Assignment(token.text, "const", "", value_from(tokens, index + 1))
        elif token.kind not in ("word", "string"):
            continue
        elif following == ":" and before in ("{", ",", "("):
            yield Assignment(bare_name(token), "property", "", value_from(tokens, index + 2))
        elif following in ("+=", "-=", "*=", "/="):
            yield Assignment(token.text, "change", "", value_from(tokens, index + 2))
        elif before == ":" and is_type(token.text):
            continue
        elif sign := _equals_sign(tokens, index, language):
            kind = _kind(tokens, index, language)
            declared = tokens[index + 2].text if following == ":" else before if is_type(before) else ""
            inferred = following == ":=" or (language.integers == "strict" and before in ("var", "auto"))
            yield Assignment(bare_name(token), kind, ":=" if inferred else declared, value_from(tokens, sign + 1))


def is_type(word: str) -> bool:
    return bool(INTEGER_TYPE.fullmatch(word) or FLOAT_TYPE.fullmatch(word))


def _equals_sign(tokens: Sequence[Token], name: int, language: SourceLanguage) -> int | None:
    """The index of the sign after which this name's value starts."""
    after = [it.text for it in tokens[name + 1 : name + 10]]
    before = tokens[name - 1].text
    is_getter = language.name == "C#" and after[0] == "=>" and is_type(before)
    is_initialiser = language.name == "C++" and after[0] in ("{", "(") and (before in (":", ",") or is_type(before))
    if after[0] in ("=", ":=") or is_getter or is_initialiser:
        return name + 1
    if after[0] == ":" and after[2:3] == ["="] and is_type(after[1]):
        return name + 3
    if language.name == "C#" and after[:2] == ["{", "get"] and "=" in after and after[after.index("=") - 1] == "}":
        return name + 1 + after.index("=")
    return None


def _kind(tokens: Sequence[Token], name: int, language: SourceLanguage) -> str:
    nearby = tokens[max(0, name - _MOST_TOKENS) : name]
    words = [it.text for it in nearby if it.line == tokens[name].line]
    above = [it.text for it in nearby if it.line == tokens[name].line - 1]
    if above and above[0].startswith(("@", "[", "UPROPERTY")) and not {"var", ";"} & set(above):
        words = above + words
    if language is GDSCRIPT and words[-1:] not in (["var"], ["const"]):
        return "property" if name and tokens[name - 1].text in ("{", ",", "(") else "change"
    if _CONSTANT_WORDS & set(words):
        return "const"
    exporting = {"GDScript": "export", "C#": "public"}.get(language.name)
    return "export" if exporting in words or any(map(_EXPORT.fullmatch, words)) else "var"


def value_from(tokens: Sequence[Token], start: int) -> range:
    depth, end = 0, start
    for token in tokens[start : start + _MOST_TOKENS]:
        last = tokens[end - 1]
        goes_on = end == start or token.line == last.line or last.text in OPERATORS or token.text in OPERATORS
        ends = token.text in (",", ";", ":", "as", "setget", "end") or not goes_on
        depth += token.nesting
        closes_what_it_is_in = depth < 0
        starts_a_new_line = depth == 1 and token.nesting > 0 and not goes_on
        if closes_what_it_is_in or starts_a_new_line or (depth == 0 and ends and token.nesting >= 0):
            break
        end += 1
    return range(start, end)

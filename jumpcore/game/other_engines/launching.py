"""The lines that start a jump, and those that cut it short when the button is let go."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jumpcore.design.numbers import in_full
from jumpcore.game.literals.assignments import value_from
from jumpcore.game.literals.source import SourceFile
from jumpcore.game.other_engines.quantities import Quantities, role_in_code
from jumpcore.game.reading.roles import ASIDE, words
from jumpcore.game.reading.tuning import names_in

_UPWARD = re.compile(
    r"\b(vel\w*|direction|motion|speed|move\w*) y$|\b(y|vertical) (vel\w*|speed)$|\b(vy|dy|vsp\w*|yvel|ysp\w*)$"
)
_UPWARD_ACCELERATION = re.compile(r"\b(ddy|ay|acc\w* y|y acc\w*)$")
_JUMPING = re.compile(r"jump|space")
_LETTING_GO = re.compile(r"releas|\b(button|key) ?up\b|\bhalf ?jump|\bcancel")
_LINES_ABOVE = 5


class Setting(NamedTuple):
    """One statement that changes something, with `setVelocityY(v)` and `v = new Vector2(x, y)` both setting a y."""

    source: SourceFile
    target: str
    operator: str
    value: range

    def near(self, above: int) -> list[str]:
        """The tokens before the value, from so many lines above it."""
        tokens, start = self.source.tokens, self.value.start
        return [it.text for it in tokens[max(0, start - 200) : start] if it.line >= tokens[start].line - above]

    def context(self, above: int) -> str:
        return words(" ".join([self.source.scopes[self.value.start].rpartition(".")[2], *self.near(above)]))

    @property
    def lets_go(self) -> bool:
        return bool(_LETTING_GO.search(self.context(2)))


def jump_settings(sources: Sequence[SourceFile]) -> list[Setting]:
    """The statements that change the vertical speed or acceleration, where the code speaks of a plain jump."""
    return [
        it
        for source in sources
        for it in _settings(source)
        if it.value and (_UPWARD.search(words(it.target)) or _UPWARD_ACCELERATION.search(words(it.target)))
        if _JUMPING.search(it.context(_LINES_ABOVE)) or it.lets_go or "jump" in _text(it).lower()
        if not ASIDE.search(f"{it.context(0)} {words(_text(it))}")
    ]


def launches(quantities: Quantities, settings: Sequence[Setting]) -> Iterator[str]:
    for it in settings:
        if it.operator != "=" or not _UPWARD.search(words(it.target)) or it.lets_go:
            continue
        if formula := quantities.of_tokens(it.source, it.value):
            roles = {role_in_code(name) for name in names_in([formula])}
            may_launch = roles & {"jump_speed", "jump_height"} or roles - {"run_speed"} == {None}
            if may_launch and abs(quantities.value(formula)) > 0:
                yield formula


def pushes(quantities: Quantities, settings: Sequence[Setting]) -> Iterator[str]:
    """What a jump adds to the acceleration, in a game that launches with one tick of force."""
    for it in settings:
        if it.operator in ("+=", "-=") and _UPWARD_ACCELERATION.search(words(it.target)):
            formula = quantities.of_tokens(it.source, it.value)
            if formula and "gravity" not in map(role_in_code, names_in([formula])):
                yield formula


def release(quantities: Quantities, settings: Sequence[Setting]) -> tuple[dict[str, str], list[str]]:
    """The role for what letting go does to the rising speed, or else a remark that it was not understood."""
    cuts = [it for it in settings if it.lets_go and _UPWARD.search(words(it.target))]
    for it in cuts:
        if not (formula := quantities.of_tokens(it.source, it.value)):
            continue
        if it.operator in ("*=", "/="):
            return {"release_speed_scale": formula if it.operator == "*=" else f"1 / ({formula})"}, []
        if it.operator == "=" and re.search(rf"[<>]=? {re.escape(_text(it))} ", " ".join(it.near(2))):
            # A bare number stands in the condition too, and Apply would change only one of the two.
            bare = all(it.source.tokens[index].kind != "word" for index in it.value)
            return {"release_speed_cap": in_full(quantities.value(formula)) if bare else formula}, []
    places = [f"line {it.source.tokens[it.value.start].line} of {it.source.path}" for it in cuts[:1]]
    return {}, [f"Letting go changes the jump, in {place}. The tuning leaves that out." for place in places]


def _text(setting: Setting) -> str:
    return " ".join(setting.source.tokens[index].text for index in setting.value)


def _settings(source: SourceFile) -> Iterator[Setting]:
    tokens = source.tokens
    for it in (it for it in source.assignments if it.value):
        target, operator, value = it.target, tokens[it.value.start - 1].text.replace(":=", "="), it.value
        commas = [index for index in value if tokens[index].text == ","]
        if commas and any(tokens[index].text.startswith("Vec") for index in value[:2]):
            target, value = f"{target}.y", range(commas[0] + 1, [*commas, value.stop - 1][1])
        if operator == "=" and len(value) > 2 and tokens[value[0]].text == target:  # As `a = a * 2` is `a *= 2`.
            operator, value = f"{tokens[value[1]].text}=", value[2:]
        yield Setting(source, target, operator, value)
    for index, token in enumerate(tokens[:-2]):
        if token.text.endswith("setVelocityY"):
            yield Setting(source, token.text, "=", value_from(tokens, index + 2))

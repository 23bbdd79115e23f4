"""One number that a script writes in several places, which must then be changed together."""

import re
from collections import defaultdict
from collections.abc import Iterable

from jumpcore.game.literals.literal import Literal
from jumpcore.limits import MAX_REPEATS

_CONDITION = re.compile(r"(if|elif|while)\b")
_OF_A_SIDE = re.compile(r"[-+<>\s]|\b(min|max)|left|right")


def repeated(literals: Iterable[Literal]) -> dict[Literal, list[Literal]]:
    """Each number's repeats, as in `clamp(v, -200, 200)` or `if v > 600: v = 600`. A positive one stands for all."""
    groups = defaultdict[object, list[Literal]](list)
    for it in (it for it in literals if it.name is None and abs(it.value) not in (0, 1, 2)):
        groups[it.scope, abs(it.value), *re.findall(r"\w+\.[xyz]\b", it.code)[:1]].append(it)
    found: dict[Literal, list[Literal]] = {}
    for waiting in (group for group in groups.values() if len(group) <= MAX_REPEATS):
        while waiting:
            same = [waiting.pop(0)]
            for one in same:
                same += (more := [it for it in waiting if _must_agree(one, it) or _must_agree(it, one)])
                waiting[:] = (it for it in waiting if it not in more)
            first, *rest = sorted(same, key=lambda it: (it.value < 0, it.start))
            found |= {first: rest} if rest else {}
    return found


def _must_agree(first: Literal, second: Literal) -> bool:
    if first.line == second.line:
        return "Vector" not in first.code
    if _CONDITION.match(first.code) and second.target:
        return second.target in first.code
    # Left and right mirror each other. Up and down, as in a jump and a ground pound, do not.
    mirrored = _OF_A_SIDE.sub("", first.code) == _OF_A_SIDE.sub("", second.code)
    return mirrored and first.code != second.code and ".y" not in first.code

"""Merge many boxes into a few that do not overlap.

A sweep from the top starts each box as wide as it can be, and carries it down while all of that width is filled. So
a flat stretch of ground is never split, and a box has at most one stretch of its top in the open.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping

from jumpcore.formats.maps.meanings.walls import ONE_WAYS
from jumpcore.formats.maps.shapes import Box

Span = tuple[float, float]
# Where two kinds overlap, each gives way to the kinds listed for it. A ladder may pass through a one-way.
_BENEATH = {"solid": (), "hazard": ("solid",), **dict.fromkeys((*ONE_WAYS, "ladder"), ("solid", "hazard"))}


def merge(boxes: Mapping[str, list[Box]]) -> list[tuple[str, Box]]:
    """The merged boxes, each with its kind, in reading order."""
    starts: dict[float, dict[str, list[Box]]] = defaultdict(lambda: defaultdict(list))
    for kind, some in boxes.items():
        for box in some:
            starts[box[1]][kind].append(box)
    edges = sorted({y for some in boxes.values() for box in some for y in (box[1], box[3])})
    active: dict[str, list[Box]] = {kind: [] for kind in _BENEATH}
    growing: dict[str, dict[Span, float]] = {kind: {} for kind in _BENEATH}
    done = []
    for y in edges:
        filled: dict[str, list[Span]] = {}
        for kind, stronger in _BENEATH.items():
            fresh = starts[y][kind]
            active[kind] = [box for box in active[kind] if box[3] > y] + fresh
            filled[kind] = _union((box[0], box[2]) for box in active[kind])
            free = _without(filled[kind], _union(span for other in stronger for span in filled[other]))
            # Each row of one-ways is a floor of its own.
            room = _without(free, _union((box[0], box[2]) for box in fresh)) if kind in ONE_WAYS else free
            for span in [span for span in growing[kind] if not _holds(room, span)]:
                done.append((kind, (span[0], growing[kind].pop(span), span[1], y)))
            growing[kind] |= dict.fromkeys(_without(free, sorted(growing[kind])), y)
    return sorted(done, key=lambda item: (item[1][1], item[1][0]))


def merge_alike(boxes: list[Box]) -> list[Box]:
    return [box for _, box in merge({"solid": boxes})]


def _union(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for left, right in sorted(spans):
        if joined and left <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(right, joined[-1][1])
        else:
            joined.append((left, right))
    return joined


def _without(spans: list[Span], holes: list[Span]) -> list[Span]:
    """The spans with the holes cut out. Both lists must be sorted."""
    rest, index = [], 0
    for left, right in spans:
        while index < len(holes) and holes[index][0] < right:
            if holes[index][0] > left:
                rest.append((left, holes[index][0]))
            left = max(left, holes[index][1])
            if left > right:
                break
            index += 1
        if left < right:
            rest.append((left, right))
    return rest


def _holds(spans: list[Span], span: Span) -> bool:
    index = bisect_right(spans, (span[0], float("inf"))) - 1
    return index >= 0 and spans[index][1] >= span[1]

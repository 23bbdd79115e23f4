"""The inspector's group of the game's numbers, and the marks on the fields that follow them."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.common.wording import listed
from hangtime.editor.shell import Store
from jumpcore.errors import Path
from jumpcore.game.turning.expressing import FREE_FIELDS
from jumpcore.game.turning.following import bindings_of, bound_fields, field_name, game_jumps, in_order
from jumpcore.model import Project
from jumpcore.model.bindings import Bindings, GameNumber

if TYPE_CHECKING:
    from hangtime.editor.forms.description import Row, RowExtras, Section
    from hangtime.editor.shell.description import Action

_LONGEST_CODE = 22  # Letters of a line of code that fit beside its number.


def game_sections(store: Store) -> list[Section]:
    project = store.project
    bindings = bindings_of(project)
    places = [(number.name, number.file) for number in bindings.numbers]
    rows = store.cached("game rows", (bindings.fields, places), lambda: _rows(project))
    changed = any(number.tuned is not None for number in bindings.numbers)
    actions: list[Action] = [["Untie", "number.untie"], ["Put all back", "number.back"]]
    return [
        {
            "id": "game",
            "title": "The game’s numbers",
            "folded": False,
            "fields": [_row(index, bindings.numbers[index], effect) for index, effect in rows],
            "spare": [],
            "note": _evidence(bindings),
            "remarks": [remark.text for remark in bindings.remarks],
            "actions": actions[: 1 + changed],
        }
    ]


def _rows(project: Project) -> list[tuple[int, str]]:
    """Each number's place in the bindings and what it sets. They are grouped by file."""
    numbers, order, bound = bindings_of(project).numbers, in_order(project), bound_fields(project)
    files = [numbers[index].file for index in order]
    return [
        (index, listed([field_name(project, it.path) for it in bound if numbers[index].name in it.formula.names]))
        for index in sorted(order, key=lambda index: files.index(numbers[index].file))
    ]


def _label(number: GameNumber) -> str:
    """Its name, or else as much of its line as fits, ending with the number."""
    if number.code is None or len(number.code) <= _LONGEST_CODE:
        return number.code or number.name
    literals = re.finditer(r"(?<![\w.])\d*\.?\d+", number.code)
    end = next((it.end() for it in literals if float(it[0]) == abs(number.saved)), len(number.code))
    starts = (it.start() for it in re.finditer(r"\b\w|[-+*/]", number.code) if end - it.start() < _LONGEST_CODE)
    start = next(starts, 0)
    return "…" * bool(start) + number.code[start:end]


def _row(index: int, number: GameNumber, effect: str) -> Row:
    sentences = (
        f"{number.code or f'{number.name} is {show(number.saved)}'} in {number.file}.",
        effect and f"It sets {effect}.",
        number.whole and "It must be a whole number.",
    )
    row: Row = {
        "path": ("bindings", "numbers", index, "tuned"),
        "commands": "number",
        "kind": "number",
        "label": _label(number),
        "code": True,
        "under": number.file,
        "help": " ".join(it for it in sentences if it),
        "value": show(number.value),
        "unit": "",
        "fill": round(abs(number.value / number.span[1]), 3),
    }
    if number.tuned is not None:
        row["back"] = [show(number.saved), "number.back", {"name": number.name}]
    if number.also_used_by:
        row["caption"] = f"Also used by {number.also_used_by.removesuffix('.')}."
    return row


def _evidence(bindings: Bindings) -> str:
    if not bindings.measured:
        return "Read from the source, not measured."
    gaps = [(abs(it.tuning / it.game - 1), it.name) for it in bindings.measured if it.game]
    gap, name = max(gaps, default=(0.0, ""))
    if gap < 0.01:
        return "Measured in the game, and within 1% of it."
    return f"Measured in the game. The furthest off is the {name.replace('_', ' ')}, by {gap:.0%}."


def ties(store: Store) -> Callable[[Path], RowExtras | None]:
    project = store.project
    labels = {number.name: _label(number) for number in bindings_of(project).numbers}
    follows = {it.path: ", ".join(labels[name] for name in it.formula.names) for it in bound_fields(project)}
    jumps = game_jumps(project)

    def tie(path: Path) -> RowExtras | None:
        moves_player = path[0] in ("engine", "character") or (path[0] == "jumps" and path[1] in jumps)
        return {"follows": follows.get(path, "")} if moves_player and FREE_FIELDS.isdisjoint(path) else None

    return tie

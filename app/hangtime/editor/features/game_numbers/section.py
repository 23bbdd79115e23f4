"""The inspector's group of the game's numbers, and the marks on the fields that follow them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.shell import Store
from jumpcore.errors import Path
from jumpcore.game.turning.expressing import FREE_FIELDS
from jumpcore.game.turning.following import bindings_of, bound_fields, game_jumps
from jumpcore.model.bindings import Bindings, GameNumber

if TYPE_CHECKING:
    from hangtime.editor.forms.description import Row, RowExtras, Section
    from hangtime.editor.shell.description import Action


def game_sections(store: Store) -> list[Section]:
    bindings = bindings_of(store.project)
    return store.cached("game numbers", bindings, lambda: [_section(bindings)])


def _section(bindings: Bindings) -> Section:
    files = list(dict.fromkeys(number.file for number in bindings.numbers))
    by_file = sorted(enumerate(bindings.numbers), key=lambda pair: files.index(pair[1].file))
    actions: list[Action] = [["Put all back", "number.back"], ["Untie", "number.untie"]]
    return {
        "id": "game",
        "title": "The game’s numbers",
        "folded": False,
        "fields": [_row(index, number) for index, number in by_file],
        "spare": [],
        "note": _evidence(bindings),
        "remarks": [remark.text for remark in bindings.remarks],
        "actions": actions,
    }


def _row(index: int, number: GameNumber) -> Row:
    row: Row = {
        "path": ("bindings", "numbers", index, "tuned"),
        "commands": "number",
        "kind": "number",
        "label": number.code or number.name,
        "code": True,
        "under": number.file,
        "help": f"{number.code or number.name} is {show(number.saved)} in {number.file}."
        + " It must be a whole number." * number.whole,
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
    labels = {number.name: number.code or number.name for number in bindings_of(project).numbers}
    follows = {it.path: ", ".join(labels[name] for name in it.formula.names) for it in bound_fields(project)}
    jumps = game_jumps(project)

    def tie(path: Path) -> RowExtras | None:
        moves_player = path[0] in ("engine", "character") or (path[0] == "jumps" and path[1] in jumps)
        return {"follows": follows.get(path, "")} if moves_player and FREE_FIELDS.isdisjoint(path) else None

    return tie

"""The inspector's group of the game's numbers, and the marks on the fields that follow them."""

from collections.abc import Callable

from hangtime.editor.common.game_labels import number_label
from hangtime.editor.common.typed_numbers import show
from hangtime.editor.common.wording import listed
from hangtime.editor.forms.description import Row, RowExtras, Section
from hangtime.editor.shell import Store
from hangtime.editor.shell.description import Action
from hangtime.editor.shell.folder import changed_code, shown_remarks
from jumpcore.errors import Path
from jumpcore.game.turning.expressing import FREE_FIELDS
from jumpcore.game.turning.following import bindings_of, bound_fields, field_name, game_jumps, in_order
from jumpcore.model import Project
from jumpcore.model.bindings import Bindings, GameNumber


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
            "note": _evidence(bindings, changed_code(store)),
            "remarks": shown_remarks(store),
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
        "label": number_label(number),
        "code": True,
        "under": number.file,
        "help": " ".join(it for it in sentences if it),
        "manual": "bindings",
        "value": show(number.value),
        "unit": "",
        "fill": round(abs(number.value / number.span[1]), 3),
    }
    if number.tuned is not None:
        row["back"] = [show(number.saved), "number.back", {"name": number.name}]
    if number.also_used_by:
        row["caption"] = f"Also used by {number.also_used_by.removesuffix('.')}."
    return row


def _evidence(bindings: Bindings, changed: list[str]) -> str:
    if changed:
        return f"{'Measured' if bindings.measured else 'Read'} before the code in {listed(changed)} changed."
    if not bindings.measured:
        return "Read from the source, not measured."
    gaps = [(abs(it.tuning / it.game - 1), it.name) for it in bindings.measured if it.game]
    gap, name = max(gaps, default=(0.0, ""))
    if gap < 0.01:
        return "Measured: within 1% of the game."
    return f"Measured in the game. The furthest off is the {name.replace('_', ' ')}, by {gap:.0%}."


def ties(store: Store) -> Callable[[Path], RowExtras | None]:
    project = store.project
    labels = {number.name: number_label(number) for number in bindings_of(project).numbers}
    follows = {it.path: ", ".join(labels[name] for name in it.formula.names) for it in bound_fields(project)}
    jumps = game_jumps(project)

    def tie(path: Path) -> RowExtras | None:
        moves_player = path[0] in ("engine", "character") or (path[0] == "jumps" and path[1] in jumps)
        return {"follows": follows.get(path, "")} if moves_player and FREE_FIELDS.isdisjoint(path) else None

    return tie

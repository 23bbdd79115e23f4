"""The tools that the kinds of item declare. "select" is the state in which none of them is chosen."""

from hangtime.editor.canvas.items.base import ItemKind, Tool
from hangtime.editor.canvas.items.kinds import all_kinds
from hangtime.editor.shell.store import Store


def all_tools(store: Store) -> dict[str, tuple[type[ItemKind], Tool]]:
    """Each tool by name, with its kind, in the order of the toolbar."""

    def gather() -> dict[str, tuple[type[ItemKind], Tool]]:
        kinds = [kind for kind in all_kinds(store) if kind.tools]
        kinds.sort(key=lambda kind: (kind.tools[0].in_menu, kind.tools[0].label))
        return {tool.name: (kind, tool) for kind in kinds for tool in kind.tools}

    return store.cached("tools", None, gather)


def tools_in(store: Store, mode: str) -> list[Tool]:
    return [tool for kind, tool in all_tools(store).values() if kind.modes[0] == mode]

"""The tools that the kinds of item declare. "select" is the state in which none of them is chosen."""

from hangtime.editor.canvas.items.base import Tool
from hangtime.editor.canvas.items.kinds import KINDS

_KINDS = sorted((kind for kind in KINDS if kind.tools), key=lambda kind: (kind.tools[0].in_menu, kind.tools[0].label))
TOOLS = {tool.name: (kind, tool) for kind in _KINDS for tool in kind.tools}
"""Each tool by name, with its kind, in the order of the toolbar."""


def tools_in(mode: str) -> list[Tool]:
    return [tool for kind, tool in TOOLS.values() if kind.modes[0] == mode]

"""The tools, warnings and hint that float over the level."""

from hangtime.editor.canvas.description import CanvasBarData
from hangtime.editor.canvas.items.kinds import SELECT, all_tools, tools_in
from hangtime.editor.shell import PaneView

_SECOND_END = "Now the surface to get to: click it, or choose it with [ and ] and press Enter."


class CanvasBar(PaneView):
    slot = "canvasbar"
    hidden_in_play = True

    def describe(self) -> CanvasBarData:
        store, mode = self.store, self.store.camera.mode
        return {
            "mode": mode,
            "tool": store.tool,
            "tools": [
                {"name": tool.name, "label": tool.label, "key": tool.key, "title": tool.title, "inMenu": tool.in_menu}
                for tool in (SELECT, *tools_in(store, mode))
            ],
            "top": store.camera.top,
            "snapping": store.snapping,
            "grid": f"grid {store.camera.grid:g} {store.project.units}",
            "hint": self._hint(),
            "cursors": store.cursors,
        }

    def _hint(self) -> str | None:
        store, mode = self.store, self.store.camera.mode
        if store.focus.check_from:
            return _SECOND_END
        if store.tool in all_tools(store):
            return all_tools(store)[store.tool][1].hint
        return "Place an agent, and a goal across a gap." if mode == "ai" and not store.level.agent else None

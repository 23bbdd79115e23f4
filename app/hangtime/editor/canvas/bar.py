"""The tools, warnings and hint that float over the level."""

from typing import Any

from hangtime.editor import preview
from hangtime.editor.canvas.tools import TOOLS, tools_in
from hangtime.editor.features.reach.summary import tune_line
from hangtime.editor.features.tune import news
from hangtime.editor.shell.views import PaneView

_SECOND_END = "Now the surface to get to: click it, or choose it with [ and ] and press Enter."
_WORK = {"ground": "Finding where the agent can walk", "jump links": "Finding jump links", "export": "Exporting links"}


class CanvasBar(PaneView):
    slot = "canvasbar"

    def describe(self) -> Any:
        store, hold = self.store, self.store.focus.hold
        held = "charged for" if store.jump.charge_time else "let go at"
        hint = "Drag the top of the arc, its landing, or the edge of a phase on the timeline." if store.hint else None
        mode, tuning = store.camera.mode, store.camera.mode == "tune"
        if not tuning:
            hint = "Place an agent, and a goal across a gap." if mode == "ai" and not store.level.agent else None
        work = self.store.background.progress(*_WORK)
        return {
            "mode": mode,
            "work": work and {"text": _WORK[work[0]], "share": work[1], "kinds": [work[0]]},
            "stopped": mode == "ai" and self.store.background.is_cancelled("ground", "jump links"),
            "broken": tune_line(self.store) if tuning else None,
            "jumpLinks": store.modes.jump_links,
            "dismissable": tuning and store.tool == "select",
            "tool": store.tool,
            "tools": [tool._asdict() for tool in tools_in(mode)],
            "top": store.camera.top,
            "reach": tuning and preview.has_reach(self.store),
            "detecting": tuning and store.jump.detector is not None,
            "snapping": store.snapping,
            "grid": f"grid {store.camera.grid:g} {store.project.units}",
            "hint": _SECOND_END
            if store.focus.check_from
            else TOOLS[store.tool][1].hint
            if store.tool in TOOLS
            else hint,
            "jump": store.focus.jump,
            "hold": None if hold is None else f"{held} {max(hold, self.store.tuning.dt):.3f} s",
            "warnings": [
                *({"text": text, "phase": store.focus.phase} for text in news.conflicts(self.store)),
                *(
                    {"text": trap.message, "phase": trap.phase}
                    for trap in (preview.traps(self.store) if tuning else ())
                ),
            ],
            "news": list(filter(None, [news.moved(self.store), news.others_affected(self.store)])),
            "cursors": store.cursors,
        }

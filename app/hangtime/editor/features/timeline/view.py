"""The timeline's figure, and the strip above it."""

from functools import lru_cache

from hangtime.editor import preview
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.timeline import draw
from hangtime.editor.features.timeline.conversions import last_conversion
from hangtime.editor.features.timeline.description import CurveToolsData, PlaybackData, TimelineBarData
from hangtime.editor.features.timeline.drags import last_moment
from hangtime.editor.features.timeline.layout import lanes, lay_out
from hangtime.editor.features.timeline.state import TimelineState, viewport_of
from hangtime.editor.shell import FigureView, PaneView
from jumpcore import Jump
from jumpcore.design.convert.mismatch import CLOSE
from jumpcore.design.convert.to_phases import MOST_PHASES
from jumpcore.design.measure.frame_rates import compare_playback
from jumpcore.design.numbers import figure, length_text, time_text
from jumpcore.motion.curve import curve_of


class TimelineBar(PaneView):
    slot = "timelinebar"

    def describe(self) -> TimelineBarData:
        store, flight = self.store, preview.previewed(self.store)
        time, units = min(store.playhead, last_moment(store)), store.project.units
        sample = next(sample for sample in reversed(flight.samples) if sample.time <= time + 1e-9)
        height = flight.position_at(time)[1] - preview.feet(store)[1]
        return {
            "playing": store.previewing,
            "time": f"{time:.3f} s · tick {int(time / store.tuning.dt + 1e-6)}",
            "state": f"height {figure(height)} {units} · speed {figure(sample.speed)} {units}/s",
            "ruler": store.state(TimelineState).ruler,
            "phase": store.jump.part_name(store.focus.phase),
            "first": store.focus.phase == 0,
            "last": store.focus.phase == store.jump.parts - 1,
            "lanes": sum(lanes(store.jump)),
            "curve": self._curve() if store.jump.curve else None,
        }

    def _curve(self) -> CurveToolsData:
        store = self.store
        # Playing the curve five times over for each move of a drag would slow the drag, so the table waits for its end.
        settled = store.settled.project.jumps[store.focus.jump : store.focus.jump + 1]
        jump = settled[0] if settled and settled[0].curve else store.jump
        return {
            "canDelete": store.focus.phase > 0 and store.jump.parts > 2,
            "mostPhases": MOST_PHASES,
            "close": f"{CLOSE:.0%}",
            "playback": _playback(jump, store.project.units),
        }


@lru_cache(2)
def _playback(jump: Jump, units: str) -> PlaybackData:
    curve = curve_of(jump)
    if curve.apex is None:
        return {"summary": f"This curve has no apex: {curve.why_no_apex}.", "rows": []}
    places = len(figure(curve.apex.height).partition(".")[2]) + 2  # Enough to show a frame's miss.
    rows = [
        [run.name, f"{run.highest:.{places}f} {units}", run.reports, f"{run.sampled:.{places}f} {units}"]
        for run in compare_playback(curve)
    ]
    apex = f"{length_text(curve.apex.height, units)} at {time_text(curve.apex.time)}"
    summary = f"The apex is {apex}. The frame that passes it stops there, and the next catches up."
    return {"summary": summary, "rows": rows}


class Timeline(FigureView):
    slot = "timeline"
    takes_turns = True

    def inputs(self) -> object:
        store, focus = self.store, self.store.focus
        jump = store.tuning, store.jump, store.project.units, focus.phase, focus.item, focus.hold, focus.pinned
        looks = viewport_of(store), store.theme, store.state(TimelineState).ruler, store.playhead, store.in_gesture
        return jump, focus.log, preview.arc(store), last_conversion(store), store.moved, looks

    def draw(self) -> None:
        layout, viewport = lay_out(self.store), viewport_of(self.store)
        self.show_range(viewport.left, layout.height, viewport.right, 0)
        for sheet, painter in ((self.still, draw.draw_frame), (self.moving, draw.draw_jump)):
            sketch = Sketch()
            painter(sketch, layout, self.store)
            sheet.show(sketch)

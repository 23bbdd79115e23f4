"""Where things are on the timeline, in pixels from its top left. Drawing and the pointer share it."""

from functools import cached_property

from attrs import evolve, frozen

from hangtime.editor import preview
from hangtime.editor.features.timeline.conversions import last_conversion
from hangtime.editor.features.timeline.state import GUTTER, RIGHT_MARGIN, TimelineState
from hangtime.editor.shell import Store
from hangtime.editor.shell.hooks import GRAPH_OVERLAYS
from jumpcore import Jump
from jumpcore.design.measure.metrics import PhaseSpan
from jumpcore.design.measure.traps import is_for_the_air
from jumpcore.design.numbers import round_step
from jumpcore.motion.curve import curve_of

RULER_BOTTOM = 22
_STUB = 84  # Width of the clip of a phase that takes no time.
_TAG_LANE, _EVENT_LANE = 18, 22
_HEADROOM = 1.12  # Lets a key be dragged up some way before the scale has to give.


@frozen
class Clip:
    index: int
    left: float
    right: float
    span: PhaseSpan | None  # None for a phase that takes no time at this hold.


@frozen
class Layout:
    width: float
    height: float
    seconds: float
    track_right: float
    low: float  # The heights at the bottom and top of the graph.
    high: float
    keyed: bool  # A curve has no clips, and its graph takes their lane.
    tagged: bool  # The lanes of animation tags and of events take room only when there are some.
    cued: bool
    tick: float | None  # The length of a tick, if the ruler counts them.
    clips: tuple[Clip, ...] = ()

    @cached_property
    def curves(self) -> tuple[float, float]:
        return RULER_BOTTOM + 10, self.tag_lane[0] - (7 if self.keyed else 51)

    @property
    def clip_lane(self) -> tuple[float, float]:
        return self.tag_lane[0] - 39, self.tag_lane[0] - 3

    @property
    def tag_lane(self) -> tuple[float, float]:
        return self.event_lane[0] - _TAG_LANE * self.tagged, self.event_lane[0]

    @property
    def event_lane(self) -> tuple[float, float]:
        return self.height - 33 - _EVENT_LANE * self.cued, self.height - 33

    @staticmethod
    def in_lane(lane: tuple[float, float], y: float) -> bool:
        return lane[0] < y <= lane[1]

    @property
    def button_y(self) -> float:
        return self.height - 18

    @cached_property
    def pixels_per_second(self) -> float:
        return (self.track_right - GUTTER) / self.seconds

    @property
    def time_step(self) -> float:
        """What a dragged time snaps to."""
        return self.tick or round_step(1 / self.pixels_per_second)

    def x(self, time: float) -> float:
        return GUTTER + time * self.pixels_per_second

    @cached_property
    def pixels_per_unit(self) -> float:
        top, bottom = self.curves
        return max(1.0, bottom - top) / (self.high - self.low)

    def y(self, height: float) -> float:
        return self.curves[1] - (height - self.low) * self.pixels_per_unit

    def point(self, time: float, height: float) -> tuple[float, float]:
        return self.x(time), self.y(height)

    def height_at(self, y: float) -> float:
        return self.low + (self.curves[1] - y) / self.pixels_per_unit

    def time(self, x: float) -> float:
        return max(0.0, (x - GUTTER) / self.pixels_per_second)


def lay_out(store: Store) -> Layout:
    state = store.state(TimelineState)
    width, height = state.viewport.whole_width, state.viewport.height
    spans = [span for span in preview.timed(store).phases if span.end > span.start and store.jump.phases]
    idle = sorted(set(range(len(store.jump.phases))) - {span.index for span in spans})

    # The scale stands still under the pointer, and otherwise changes only when the jump no longer suits it.
    needed = max(preview.timed(store).flight.end.time, preview.timed_for(store, None).flight.end.time, 0.1)
    needed = max(needed, preview.arc(store).end.time) if preview.arc(store).status == "landed" else needed
    needed = max(needed, store.jump.curve[-1].time) if store.jump.curve else needed
    needed = max(needed, store.jump.charge_time or 0, *(time for time, _ in _overlay_extent(store)))
    least = 0.0 if store.in_gesture else 0.6
    if not state.span or not (store.gesture == "timeline" or least < needed / state.span <= 0.97):
        state.span = needed * 1.2
    right = max(GUTTER + 50, width - RIGHT_MARGIN)
    tick = store.tuning.dt if state.ruler == "ticks" else None
    keyed = bool(store.jump.curve)
    bare = Layout(width, height, state.span, right, *_height_range(store), keyed, *lanes(store.jump), tick)

    clips = [Clip(span.index, bare.x(span.start), bare.x(span.end), span) for span in spans]
    after = bare.x(preview.timed(store).flight.end.time) + 8
    stub = max(20, min(_STUB, (width - 8 - after) / max(1, len(idle))))
    after = min(after, width - 8 - stub * len(idle))
    clips += [Clip(index, after + n * stub, after + (n + 1) * stub, None) for n, index in enumerate(idle)]
    return evolve(bare, clips=tuple(clips))


def lanes(jump: Jump) -> tuple[bool, bool]:
    """Whether the jump has animation tags, and whether it has events."""
    return any(phase.animation for phase in jump.phases), bool(jump.events)


def _height_range(store: Store) -> tuple[float, float]:
    pinned, converted = preview.pinned(store), last_conversion(store)
    heights = [0.0, preview.timed(store).apex_height, preview.timed_for(store, None).apex_height]
    heights += [preview.timed(store).flight.end.position[1]] if is_for_the_air(store.jump) else []
    heights += [pinned[0].apex_height] if pinned else []
    heights += [old for _, old, _ in converted.heights] if converted else []
    heights += [height for _, height in _overlay_extent(store)]
    if store.jump.curve:
        heights += [height for _, height in curve_of(store.jump).extremes]
        # The range is that of the curve before the drag, so that a key stays under the pointer.
        before = store.settled.project.jumps[store.focus.jump] if store.gesture == "timeline" else store.jump
        heights += [height * _HEADROOM for _, height in curve_of(before).extremes]
    low, high = min(heights), max(heights)
    return low, high if high - low > store.size * 1e-6 else low + store.size


def longest_hold(store: Store) -> float:
    """The time to the landing or, for a charged jump, to a full charge."""
    return store.jump.charge_time or preview.timed_for(store, None).flight.end.time


def release_time(store: Store) -> float:
    """Where the button's marker is."""
    hold = store.focus.hold
    return longest_hold(store) if hold is None else min(max(hold, store.tuning.dt), store.state(TimelineState).span)


def _overlay_extent(store: Store) -> list[tuple[float, float]]:
    return [point for overlay in store.contributions(GRAPH_OVERLAYS) for point in overlay.extent(store)]

"""Draw the timeline: ruler, curves, clips, tags, events, the button and the playhead."""

import math

from hangtime.editor import preview
from hangtime.editor.common.arcs import strokes, thinned
from hangtime.editor.common.camera import XY
from hangtime.editor.common.sketch import LETTER_WIDTH, Sketch, shorten
from hangtime.editor.common.typed_numbers import show
from hangtime.editor.features.timeline import cues
from hangtime.editor.features.timeline.draw_curve import draw_conversion, draw_curve, draw_keys
from hangtime.editor.features.timeline.layout import RULER_BOTTOM, Clip, Layout, release_time
from hangtime.editor.features.timeline.state import GUTTER, viewport_of
from hangtime.editor.shell import Store
from hangtime.editor.shell.hooks import GRAPH_OVERLAYS
from jumpcore import Jump, Phase
from jumpcore.design.numbers import figure, length_text, round_step
from jumpcore.motion.phases import charged, heeds_button
from jumpcore.motion.state import ON_CURVE

_WIDE = 60  # Pixels. A narrower clip gives up its margins and its bold type.
_MARKERS = {"launch": "triangle", "apex": "diamond", "land": "inverted_triangle", "time": "circle"}
_CORNER = [(1 - math.cos(turn * math.pi / 6), 1 - math.sin(turn * math.pi / 6)) for turn in range(4)]


def draw_frame(sketch: Sketch, layout: Layout, store: Store) -> None:
    """The ruler and the names of the lanes, which a drag leaves alone."""
    theme, ticks = store.theme, layout.tick is not None
    per_second = store.tuning.engine.hz if ticks else 1.0
    step = max(round_step(70 / layout.pixels_per_second * per_second), 1.0 if ticks else 0.0)
    for mark in range(int(layout.seconds * per_second / step) + 1):
        x = round(layout.x(mark * step / per_second)) + 0.5
        sketch.line([(x, RULER_BOTTOM), (x, layout.height - 6)], theme.border)
        sketch.label((x, 10), f"{mark * step:g}", theme.muted, align="center")
    middle = sum(layout.curves) / 2
    sketch.label((16, middle - 9), "Height", theme.text)
    sketch.label((16, middle + 9), "Speed", theme.muted)
    sketch.line([(56, middle + 9), (74, middle + 9)], theme.muted, 1.2, dash="dashed")
    for shown, lane, name in (
        (not layout.keyed, layout.clip_lane, "Phases"),
        (layout.tagged, layout.tag_lane, "Animation"),
        (layout.cued, layout.event_lane, "Events"),
    ):
        if shown:
            sketch.label((16, sum(lane) / 2), name, theme.text)
    sketch.label((16, layout.button_y), "Button", theme.text)


def draw_jump(sketch: Sketch, layout: Layout, store: Store) -> None:
    _draw_curves(sketch, layout, store)
    for clip in layout.clips:
        _draw_clip(sketch, layout, store, clip)
    _draw_button(sketch, layout, store)
    if layout.tagged or layout.cued:
        _draw_cues(sketch, layout, store)
    if layout.keyed:
        draw_curve(sketch, layout, store)
    draw_conversion(sketch, layout, store)
    for overlay in store.contributions(GRAPH_OVERLAYS):
        overlay.draw(sketch, layout, store)
    draw_keys(sketch, layout, store)
    x = layout.x(min(store.playhead, layout.seconds))
    sketch.line([(x, RULER_BOTTOM), (x, layout.height - 6)], store.theme.text, 1.2)
    sketch.dot((x, RULER_BOTTOM + 1), 10, store.theme.text, marker="inverted_triangle")


def _draw_curves(sketch: Sketch, layout: Layout, store: Store) -> None:
    theme, metrics, count = store.theme, preview.timed(store), len(store.jump.phases)
    top, bottom = layout.curves
    pinned, height = preview.pinned(store), layout.point
    samples = thinned(metrics.flight.samples)
    fastest, middle = max(abs(sample.speed) for sample in samples) or 1, (top + bottom) / 2
    sketch.line([(GUTTER, middle), (layout.x(metrics.flight.end.time), middle)], theme.border)
    speeds = [(layout.x(sample.time), middle - sample.speed / fastest * (middle - top)) for sample in samples]
    sketch.line(speeds, theme.muted, 1.2, 0.45 if layout.keyed else 0.8, "dashed")
    if pinned:
        sketch.line([height(s.time, s.position[1]) for s in thinned(pinned[0].flight.samples)], theme.text, 2, 0.25)
    arc, ground = preview.arc(store), preview.feet(store)[1]
    if arc.status == "landed" and not preview.on_rail(store) and abs(arc.end.time - metrics.flight.end.time) > 1e-6:
        # The level makes the jump land sooner or later than flat ground would.
        path = [height(s.time, s.position[1] - ground) for s in thinned(arc.samples)]
        sketch.line([(x, min(y, bottom + 8)) for x, y in path], theme.text, 1.2, 0.6, "dotted")
        sketch.dot((path[-1][0], min(path[-1][1], bottom + 8)), 8, theme.text, marker="inverted_triangle")
    units, right = store.project.units, (viewport_of(store).right - 10, top + 2)
    sketch.label(right, f"{figure(layout.low)} to {length_text(layout.high, units)}", theme.text, align="right")
    sketch.label(right, f"±{figure(fastest)} {units}/s", theme.muted, (0, 16), "right")
    for phase, stroke in strokes(metrics.flight):
        if phase != ON_CURVE:
            sketch.line([height(sample.time, sample.position[1]) for sample in stroke], theme.phase(phase, count), 2.5)


def _draw_clip(sketch: Sketch, layout: Layout, store: Store, clip: Clip) -> None:
    theme, jump = store.theme, store.jump
    top, bottom = layout.clip_lane
    colour, middle = theme.phase(clip.index, len(jump.phases)), (top + bottom) / 2
    left, right = clip.left + 1, max(clip.left + 2, clip.right - 1)
    selected, real = clip.index == store.focus.phase, clip.index < len(jump.phases)
    alpha, width = (0.3, 2.5) if selected else (0.16, 1)
    sketch.area(_rounded(left, top, right, bottom), colour, alpha if clip.span else 0, colour, width)
    if real and clip.span and right - left > 14:
        grip = middle if right - left > _WIDE else middle + 8  # In a narrow clip, the name gets the whole width.
        sketch.line([(right - 5, grip - 7), (right - 5, grip + 7)], colour, 2)

    if real and any(path[:2] == ("phases", clip.index) for path in store.moved):  # By the solver, just now.
        sketch.dot(((left + right) / 2, top), 11, theme.panel, theme.accent, 1.5)
        sketch.dot(((left + right) / 2, top), 5, theme.accent)

    detail = _detail(jump.phases[clip.index], clip, store) if real else ""
    left = max(left, min(viewport_of(store).left, right))  # The words stay in view.
    wide = right - left > _WIDE
    room = min(right, layout.width) - left - (18 if wide else 2)
    x = left + (8 if wide else 3)
    name = _name(jump, clip.index, room) if real else shorten("own gravity", room)
    ink = theme.text if real else theme.muted
    sketch.label((x, middle - (7 if detail else 0)), name, ink, bold=real and wide)
    # A figure is left out rather than cut.
    room = max(0, room if wide else room - 10)
    fitting = (text for text in (detail, detail.partition(" · ")[2], "") if len(text) * LETTER_WIDTH * 0.85 <= room)
    sketch.label((x, middle + 8), next(fitting), theme.muted)


def _name(jump: Jump, index: int, room: float) -> str:
    """A phase goes by its number where what fits of its name would not tell it from the others."""
    name = shorten(jump.phase_name(index), room)
    starts = [shorten(jump.phase_name(other), room) for other in range(len(jump.phases))]
    if name and not (name.endswith("…") and (starts.count(name) > 1 or not jump.phases[index].name)):
        return name
    number = str(index + 1)
    return number if len(number) * LETTER_WIDTH <= room else ""


def _detail(phase: Phase, clip: Clip, store: Store) -> str:
    """A phase's gravity, and what ends it."""
    if clip.span is None:
        return "not used"
    units, hold = store.project.units, store.focus.hold or 0
    waited = clip.span.end > max(hold, clip.span.start, store.tuning.dt) + 1e-6
    ends = {
        "duration": f"{phase.duration or 0:.3g} s",
        "until_speed": f"until {show(phase.until_speed or 0)} {units}/s",
        "ends_on_release": f"at least {phase.min_duration:.3g} s" if waited else "until let go",
        None: "no end" if preview.timed(store).air_time is None else "until landing",
    }
    return f"{'hangs' if phase.hang else f'×{phase.gravity_scale:.3g}'} · {ends[clip.span.ended_by]}"


def _draw_cues(sketch: Sketch, layout: Layout, store: Store) -> None:
    """The lanes of animation tags and of events."""
    theme, phases = store.theme, store.jump.phases
    top, bottom = layout.tag_lane
    for clip in layout.clips:
        if clip.index < len(phases) and (tag := phases[clip.index].animation):
            colour, right = theme.phase(clip.index, len(phases)), max(clip.left + 2, clip.right - 1)
            sketch.box((clip.left + 1, bottom - 1, right, top + 1), colour, 0.16)
            sketch.label((clip.left + 6, (top + bottom) / 2), shorten(tag, right - clip.left - 6), theme.text)
    top, bottom = layout.event_lane
    middle = (top + bottom) / 2 + 1
    for chip in cues.chips(store, layout):
        chosen = chip.index == cues.selected(store)
        if chosen:
            sketch.box((chip.x - cues.MARKER - 1, bottom, chip.right + 2, top + 2), theme.selected)
        if abs(chip.x - chip.due) > 1:  # The chip was moved to avoid another.
            sketch.line([(chip.due, top + 1), (chip.x, top + 1), (chip.x, middle)], theme.muted)
        marker = _MARKERS[store.jump.events[chip.index].on]
        sketch.dot((chip.x, middle), 11, theme.accent if chosen else theme.text, marker=marker)
        sketch.label((chip.x + cues.MARKER + 3, middle), chip.text, theme.text, bold=chosen)


def _draw_button(sketch: Sketch, layout: Layout, store: Store) -> None:
    theme, y = store.theme, layout.button_y
    time = release_time(store)
    x = layout.x(time)
    sketch.area(_rounded(GUTTER, y - 5, x, y + 5), theme.control_fill)
    sketch.dot((x, y), 13, theme.panel, theme.text)
    tick = math.ceil(time / store.tuning.dt - 1e-6)
    at = f"on tick {tick}" if layout.tick else f"at {time:.3f} s"
    text = "held throughout" if store.focus.hold is None else f"let go {at}"
    if store.jump.charge_time:
        strength = charged(store.jump, tick * store.tuning.dt)
        text = f"the charge: held {time:.3f} s before the launch, for {strength:.0%} strength"
    elif store.focus.hold is not None and not heeds_button(store.jump):
        text += "; nothing in this jump responds to that"
    if x + 14 + len(text) * LETTER_WIDTH < layout.width:
        sketch.label((x + 14, y), text, theme.muted)
    else:
        sketch.label((x - 14, y), text, theme.text, align="right")


def _rounded(left: float, top: float, right: float, bottom: float) -> list[XY]:
    radius = min(5.0, (right - left) / 2, (bottom - top) / 2)
    corner = [(a * radius, b * radius) for a, b in _CORNER]
    return [
        *((left + a, top + b) for a, b in corner),
        *((right - b, top + a) for a, b in corner),
        *((right - a, bottom - b) for a, b in corner),
        *((left + b, bottom - a) for a, b in corner),
    ]

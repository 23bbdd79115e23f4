"""An animation of a node's place as a path, if a path can do just what it does."""

import math
import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from jumpcore.abilities.lift.timetable import Timetable
from jumpcore.formats.godot.geometry import Floats
from jumpcore.formats.godot.objects import GodotObject, SceneNode
from jumpcore.formats.godot.scripts import code_of
from jumpcore.formats.maps.layers import Course
from jumpcore.formats.maps.shapes import XY
from jumpcore.limits import MAX_FIXTURE_POINTS, MAX_NUMBER
from jumpcore.model import Track

_INSTANT = 0.005  # Seconds. A key that the next one follows this soon is not seen in a game.
_CLOSE = 0.5  # Pixels by which the path may differ from the animation.
_CONTROLS = re.compile(r"\.(play\w*|pause|stop|seek|advance|queue)\(|speed_?scale", re.IGNORECASE)
_LINEAR, _PING_PONG = 1, 2  # Values of `loop_mode`.


class Timing(NamedTuple):
    """One round, from time 0, in straight stretches."""

    times: Floats
    places: Floats


def timing_of(player: SceneNode, name: str, animation: GodotObject, track: str, values: Floats) -> Timing | None:
    """The timing of a track, such as "tracks/0", with these values. None unless it loops by itself, with no easing."""
    keys, mode, length = animation.part(f"{track}/keys"), animation.get("loop_mode"), animation.number("length", 1)
    times, rate = keys.array("times", 1)[:, 0], player.number("speed_scale", 1)
    is_linear = animation.get(f"{track}/interp", 1) == 1 and not keys.get("update")
    plain = is_linear and (keys.array("transitions", 1) == 1).all()
    runs = str(player.get("autoplay", "")).rpartition("/")[2] == name and player.get("active", True) and rate > 0
    scripted = any(
        _CONTROLS.search(code) and (it is player or player.name in code)
        for it in player.lineage()
        if (code := code_of(it))
    )
    if not (plain and runs and mode in (_LINEAR, _PING_PONG)) or scripted or not 1 < len(times) == len(values):
        return None
    if not (0 <= times[0] < times[-1] <= length + _INSTANT and (np.diff(times) >= 0).all()):
        return None
    kept = np.append(np.diff(times) > _INSTANT, True)
    times, values = np.minimum(times[kept], length), values[kept]
    times[0] *= times[0] > _INSTANT
    wraps = mode == _LINEAR and animation.get(f"{track}/loop_wrap", True)
    if wraps and times[0] > 0:
        return None  # It starts on its way from the last key to the first.
    last = values[0 if wraps and times[-1] < length - _INSTANT else -1]
    times, values = np.array([0, *times, length]), np.array([values[0], *values, last])
    if mode == _PING_PONG:
        times, values = np.append(times, 2 * length - times[::-1]), np.concatenate([values, values[::-1]])
    return Timing(times / rate, values)


def along_curve(timing: Timing, corners: Floats, is_ratio: bool) -> Timing | None:
    """From a `PathFollow2D`'s progress to its place, with a key at each corner that it passes."""
    marks = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    progress = timing.places[:, 0] * (marks[-1] if is_ratio else 1)
    if progress.min() < 0 or progress.max() > marks[-1] + _CLOSE or len(marks) * len(progress) > MAX_FIXTURE_POINTS**2:
        return None
    passed = [
        start + (end - start) * (mark - a) / (b - a)
        for (start, a), (end, b) in pairwise(zip(timing.times, progress, strict=True))
        for mark in marks[(marks > min(a, b)) & (marks < max(a, b))]
    ]
    times = np.unique([*timing.times, *passed])
    progress = np.interp(times, timing.times, progress)
    return Timing(times, np.stack([np.interp(progress, marks, axis) for axis in corners.T], axis=1))


def course_of(timing: Timing) -> Course | None:
    """The places are offsets from where the node is saved. A path is made, and then tried against every key."""
    times, places = timing.times, (timing.places - timing.places[0]).round(4)
    lengths = np.hypot(*np.diff(places, axis=0).T)
    moves = np.flatnonzero(lengths > 1e-3)
    busy = float(np.diff(times)[moves].sum())
    if not 1 < len(moves) <= MAX_FIXTURE_POINTS or busy < _INSTANT or lengths.sum() / busy > MAX_NUMBER / 2:
        return None
    stops: list[XY] = [(x, y) for x, y in places[moves + 1].tolist()]
    speed = round(float(lengths.sum()) / busy, 6)
    idle, delay = float(times[-1]) - busy, round(float(times[moves[0]]), 6)
    start: XY = (float(timing.places[0, 0]), float(timing.places[0, 1]))
    for by, pause, loop in ((stops[: len(stops) // 2], idle / 2, False), (stops[:-1], idle, True)):
        course = Course(tuple(by), speed, round(max(0.0, pause), 6), delay, loop, start)
        table = Timetable(Track(by=course.by, speed=speed, pause=course.pause, delay=delay, loop=loop))
        keys = (math.dist(table.offset_at(time), place) for time, place in zip(times, places, strict=True))
        if abs(table.period - times[-1]) < _INSTANT and max(keys) <= _CLOSE:
            return course
    return None

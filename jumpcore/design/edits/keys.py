"""Edits to a curve's keys, as they are made on a timeline."""

from attrs import evolve

from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError
from jumpcore.limits import LEAST_KEY_GAP, MAX_KEY_TIME, MAX_KEYS
from jumpcore.model import Jump, Key
from jumpcore.model.jumps.curve import tangents
from jumpcore.model.paths import inserted, put
from jumpcore.motion.curve import curve_of

ARRIVING, LEAVING = 0, 1
"""The sides of a key."""


def with_speeds(key: Key, arriving: float, leaving: float) -> Key:
    """The key with tangents of its own: free if they agree, else broken."""
    if arriving == leaving:
        return evolve(key, tangent="free", speed=tidy(arriving), leave_speed=None)
    return evolve(key, tangent="broken", speed=tidy(arriving), leave_speed=tidy(leaving))


def time_range(jump: Jump, index: int) -> tuple[float, float]:
    """The earliest and latest time that a key after the first can have."""
    keys = jump.curve
    latest = keys[index + 1].time - LEAST_KEY_GAP if index + 1 < len(keys) else MAX_KEY_TIME
    return tidy(keys[index - 1].time + LEAST_KEY_GAP), tidy(latest)


def move_key(jump: Jump, index: int, time: float, height: float) -> Jump:
    """A key stops short of its neighbours."""
    if index == 0:
        raise InputError("The first key is the take-off, so it stays at time 0 and height 0. Its tangent can turn.")
    earliest, latest = time_range(jump, index)
    key = evolve(jump.curve[index], time=min(max(time, earliest), latest), height=height)
    return put(jump, ("curve", index), key)


def turn_tangent(jump: Jump, index: int, side: int, speed: float, alone: bool = False) -> Jump:
    """Turn one side's tangent. The other side turns too, unless the key is a corner or `alone` is set."""
    key, speeds = jump.curve[index], list(tangents(jump.curve, index))
    inner = 0 < index < len(jump.curve) - 1
    if inner and (alone or key.tangent in ("broken", "linear")):
        speeds[side] = speed
        key = evolve(key, tangent="broken", speed=tidy(speeds[ARRIVING]), leave_speed=tidy(speeds[LEAVING]))
    else:
        key = with_speeds(key, speed, speed)
    return put(jump, ("curve", index), key)


def place_for_key(jump: Jump, time: float) -> int:
    """The index that a new key at this time gets."""
    if len(jump.curve) == MAX_KEYS:
        raise InputError(f"A curve has at most {MAX_KEYS} keys.")
    if time > MAX_KEY_TIME:
        raise InputError(f"A curve lasts at most {MAX_KEY_TIME:g} s.")
    for index, key in enumerate(jump.curve):
        if abs(key.time - time) < LEAST_KEY_GAP:
            raise InputError(f"Key {index + 1} is already at {key.time:g} s.")
    return sum(key.time < time for key in jump.curve)


def split_curve(jump: Jump, time: float) -> Jump:
    """Add a key without changing the curve's shape. Neighbours with automatic tangents get fixed ones."""
    curve, index = curve_of(jump), place_for_key(jump, time)
    height, speed = curve.at(time)
    keys = inserted(jump.curve, index, with_speeds(Key(time=time, height=tidy(height)), speed, speed))
    for old, new in ((index - 1, index - 1), (index, index + 1)):
        if any(abs(a - b) > 1e-9 * abs(b) for a, b in zip(tangents(keys, new), curve.tangents[old], strict=True)):
            keys = put(keys, (new,), with_speeds(keys[new], *curve.tangents[old]))
    return evolve(jump, curve=keys)


def extend_curve(jump: Jump, time: float, height: float, speed: float) -> Jump:
    """Add a key after the last, which goes on at the speed that it arrives with."""
    onward = curve_of(jump).tangents[-1][ARRIVING]
    key = with_speeds(Key(time=time, height=tidy(height)), speed, speed)
    return evolve(jump, curve=(*jump.curve[:-1], with_speeds(jump.curve[-1], onward, onward), key))

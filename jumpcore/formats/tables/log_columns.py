"""Tell what each column of a position log is, by its header or by its numbers, and read its clock."""

import re
from collections.abc import Sequence

import numpy as np

from jumpcore.design.fit.logged_jumps import Array, middle
from jumpcore.errors import InputError, quote, suggest

CLOCKS = ("time", "ms", "us", "frame", "delta")
ROLES = (*CLOCKS, "x", "y", "z", "button", "-")
"""`time` and `delta` are in seconds, and `-` is passed over."""

_WORDS = {
    "us": {"us", "µs", "usec", "micros", "microseconds"},
    "ms": {"ms", "msec", "millis", "milliseconds"},
    "delta": {"dt", "delta", "deltatime"},
    "frame": {"frame", "frames", "tick", "ticks", "step", "n", "i", "index", "f"},
    "time": {"t", "time", "seconds", "sec", "secs", "s", "timestamp", "elapsed", "zeit", "temps", "tiempo"},
    "x": {"x", "posx", "xpos", "px", "positionx", "distance"},
    "y": {"y", "posy", "ypos", "py", "positiony", "height", "h", "altitude", "höhe", "hauteur", "altura"},
    "z": {"z", "posz", "zpos", "pz", "positionz"},
    "button": {"jump", "button", "held", "pressed"},
}
_NOT_A_PLACE = {"v", "d", "vel", "velocity", "speed", "a", "acc", "accel", "acceleration", "input", "stick", "move"}
_NOT_A_PLACE |= {"rot", "rotation", "scale", "normal", "cam", "camera", "delta", "force", "linvel", "dir"}
_USUAL_RATES = (20, 24, 25, 30, 50, 60, 62.5, 64, 72, 75, 90, 100, 120, 125, 128, 144, 165, 240)
_PER_SECOND = {"time": 1.0, "ms": 1e3, "us": 1e6}


def role_of(header: str) -> str:
    """`Player.PosY (px)` is y, and `velocity_y` is nothing."""
    name, _, unit = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:200]).lower().replace("[", "(").partition("(")
    words, units = set(re.findall(r"[^\W\d_]+", name)), set(re.findall(r"[^\W\d_]+", unit))
    if "/" not in unit and not words & _NOT_A_PLACE:
        for axis in "xyz":
            if axis in words or (words <= _WORDS[axis] | {"pos", "player"} and words & _WORDS[axis]):
                return axis
    if words & _WORDS["delta"]:
        return "delta" if not words & set("xyz") else "-"
    if len(words) > 1:
        words -= {"n", "i", "f", "s", "t"}
    clock = next((role for role in CLOCKS if words & _WORDS[role]), None)
    if clock and not words & (_NOT_A_PLACE | {"air", "coyote", "hold", "buffer", "per"}):
        return next((role for role in ("us", "ms") if units & _WORDS[role]), clock)
    return "button" if words & _WORDS["button"] and words <= _WORDS["button"] | {"is", "input", "down", "key"} else "-"


def named_roles(text: str, width: int) -> list[str]:
    """The roles in a list that the user gives, such as "time, -, y"."""
    roles = re.split(r"[\s,;]+", text.lower().strip(" ,;"))
    for role in roles:
        if role not in ROLES:
            raise InputError(f"a column cannot be {quote(role)}{suggest(role, ROLES)}")
    if len(roles) > width:
        raise InputError(f"{len(roles)} columns are named, and the log has {width}")
    return roles + ["-"] * (width - len(roles))


def guessed_roles(columns: Sequence[Array | None], hz: float) -> list[str]:
    """Clocks come first, then x, y and z. None is a column that does not hold numbers."""
    roles = ["-"] * len(columns)
    numeric = [(index, column) for index, column in enumerate(columns) if column is not None]
    while len(numeric) > 1 and (clock := _clock(numeric[0][1], hz)) and clock not in roles:
        if set(roles) != {"-"} and (len(numeric) == 2 or "frame" not in (clock, *roles)):
            break  # A steady run looks like a second clock.
        roles[numeric.pop(0)[0]] = clock
    places = [index for index, column in numeric if {*column.tolist()} != {0.0, 1.0}]
    for index, axis in zip(places, "y" if len(places) == 1 else "xyz", strict=False):
        roles[index] = axis
    return roles


def usual_step(values: Array) -> float:
    """The mean step, without pauses and restarts."""
    steps = np.diff(values)
    usual = steps[abs(steps - middle(steps)) <= 0.6 * middle(steps)]
    return float(usual.mean()) if len(usual) else middle(steps)


def _clock(values: Array, hz: float) -> str | None:
    steps = np.diff(values)
    if len(steps) < 2 or (steps > 0).mean() < 0.9:
        return None
    step = usual_step(values)
    if step == 1:
        return "frame"
    for role, per_second in _PER_SECOND.items():
        if any(abs(step * rate / per_second - 1) < 0.03 for rate in (hz, *_USUAL_RATES)):
            return role
    return "time" if step < 0.04 else None


def row_times(values: Array | None, clock: str | None, hz: float, numbers: list[int]) -> tuple[Array, list[int]]:
    """Rising times from 0, and the row that has each. A clock may start again, for a new session in the same file."""
    if values is None:
        return np.arange(len(numbers)) / hz, list(range(len(numbers)))
    if abs(values).max() > 1e17:
        raise InputError(f"the column of {clock} has numbers that no clock gives")
    if clock == "delta":
        values = np.cumsum(values) / (1e3 if middle(values) >= 1 else 1.0)
    order = np.arange(len(values))[:: -1 if (np.diff(values) <= 0).all() else 1]
    steps = np.diff(values[order]) / (hz if clock == "frame" else _PER_SECOND.get(clock or "", 1.0))
    back = np.flatnonzero(steps < 0)
    if len(back) > 1 + len(steps) / 50 or (len(back) > 1 and np.diff(back).min() < 5):
        raise InputError(f"row {numbers[order[back[0] + 1]]}: the {clock} goes backwards; sort the rows by it")
    steps[back] = middle(steps)
    later = np.append(steps > 1e-9, True)  # Of rows with one time, the last counts.
    if later.sum() < 5:
        raise InputError(f"the column of {clock} hardly changes")
    return np.append(0.0, np.cumsum(steps))[later], order[later].tolist()


def evened(times: Array) -> Array:
    """The times at a steady rate, which is the truth if the times were rounded or read off a wall clock."""
    count = np.arange(len(times))
    step, first = np.polyfit(count, times, 1).tolist()
    strays = float(abs(first + step * count - times).max())
    if strays > 0.7 * step:
        return times
    whole = 1 / max(1, round(1 / step))
    return np.asarray(count * (whole if abs(whole - step) * len(times) <= 2 * strays + 1e-9 else step))

"""How far a tuning's jump is from a logged one."""

import math

import numpy as np
from attrs import frozen

from jumpcore.design.fit.logged_jumps import Array, LoggedJump
from jumpcore.design.numbers import length_text, time_text
from jumpcore.errors import InputError
from jumpcore.limits import MAX_FLIGHT_STEPS
from jumpcore.model import Jump
from jumpcore.motion.flight import Flight, fly
from jumpcore.motion.geometry.world import OPEN_AIR
from jumpcore.motion.phases import heeds_button
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning

_TELLING = 0.02  # Of the apex height: a hold that comes this near is taken to be the one that was played.
_MOST_HOLDS = 80


@frozen(eq=False)
class Difference:
    logged: LoggedJump
    heights: Array
    """The tuning's heights at the log's times. Once it has landed it stays on the ground."""
    distances: Array
    apex_height: float

    @property
    def misses(self) -> Array:
        """Above 0 where the log is higher."""
        return self.logged.heights - self.heights

    @property
    def worst(self) -> int:
        return int(abs(self.misses).argmax())

    @property
    def error(self) -> float:
        """The greatest difference in height at one instant."""
        return abs(float(self.misses[self.worst]))

    @property
    def time(self) -> float:
        return float(self.logged.times[self.worst])

    @property
    def share(self) -> float:
        return self.error / self.logged.apex_height

    @property
    def rms(self) -> float:
        return math.sqrt(float((self.misses**2).mean()))

    @property
    def ahead(self) -> float | None:
        """How much further along the ground the log is at its last sample. None if it has no x, or stands still."""
        distances = self.logged.distances
        if distances is None or distances[-1] <= 8 * self.logged.noise + 1e-3 * self.logged.apex_height:
            return None
        return float(distances[-1] - self.distances[-1])

    def brief(self, units: str) -> str:
        if self.share < 5e-5:
            return "the same heights"
        side = "above" if self.misses[self.worst] > 0 else "below"
        share = f" ({self.share:.{1 if self.share > 0.001 else 2}%})" if self.share < 1 else ""
        return f"up to {length_text(self.error, units)} {side}{share}"

    def text(self, units: str) -> str:
        logged = self.logged
        if self.share < 5e-5:
            found = ["The log has the tuning's heights."]
        else:
            peaks = (length_text(height, units) for height in (logged.apex_height, self.apex_height))
            found = [
                f"The log is {self.brief(units)}, at {time_text(self.time)}; {length_text(self.rms, units)} RMS.",
                "It peaks at {}, the tuning at {}.".format(*peaks),
            ]
        if logged.noise > 0.001 * logged.apex_height:
            found.append(f"Its own scatter is about {length_text(logged.noise, units)}.")
        if self.ahead is not None and abs(self.ahead) > 4 * logged.noise + 0.002 * logged.apex_height:
            found.append(f"It ends {length_text(abs(self.ahead), units)} {'ahead' if self.ahead > 0 else 'behind'}.")
        return " ".join(found)


def require_a_whole_flight(tuning: Tuning, logged: LoggedJump) -> None:
    if (seconds := float(logged.times[-1])) > tuning.max_ticks * tuning.dt and tuning.flight_limit:
        raise InputError(f"the logged jump lasts {seconds:.3g} s, and {tuning.flight_limit}")


def flight_for(tuning: Tuning, jump: Jump, logged: LoggedJump, hold: float | None) -> Flight:
    return fly(tuning, OPEN_AIR, launch(jump), hold, until=float(logged.times[-1]) + tuning.dt / 2)


def heights_at(tuning: Tuning, flight: Flight, times: Array) -> Array:
    """The heights lie on straight lines between an engine's ticks, and on the true parabola under `exact`."""
    at, heights, speeds = np.array([(it.time, it.position[1], it.speed) for it in flight.samples]).T
    straight = np.interp(times, at, heights)
    if not tuning.exact or len(at) < 2:
        return np.asarray(straight)
    n = np.clip(np.searchsorted(at, times, "right") - 1, 0, len(at) - 2)
    since, left = times - at[n], np.maximum(0.0, at[n + 1] - times)
    return np.asarray(straight + (speeds[n] - speeds[n + 1]) * since * left / np.maximum(2 * (since + left), 1e-12))


def compare_log(tuning: Tuning, jump: Jump, logged: LoggedJump, hold: float | None = None) -> Difference:
    """The jump is made at full run, and held throughout unless `hold` is in seconds."""
    flight = flight_for(tuning, jump, logged, hold)
    heights = np.maximum(heights_at(tuning, flight, logged.times), min(0.0, logged.floor))
    at, x, z = np.array([(it.time, it.position[0], it.position[2]) for it in flight.samples]).T
    return Difference(logged, heights, np.interp(logged.times, at, np.hypot(x, z)), flight.apex.position[1])


def likely_hold(tuning: Tuning, jump: Jump, logged: LoggedJump) -> float | None:
    """The hold in the log, if it records the button. Otherwise one that fits much better than a full hold."""
    if not heeds_button(jump) or jump.charge_time:
        return None
    if logged.hold is not None:
        return logged.hold
    ticks = math.ceil(float(logged.times[-1]) / tuning.dt)
    most = min(_MOST_HOLDS, max(2, MAX_FLIGHT_STEPS // max(1, ticks * tuning.engine.substeps)))
    holds = [tick * tuning.dt for tick in range(1, ticks, ticks // most + 1)]
    held = compare_log(tuning, jump, logged).rms
    rms, hold = min(((compare_log(tuning, jump, logged, hold).rms, hold) for hold in holds), default=(held, 0.0))
    return hold if rms < min(held / 3, _TELLING * logged.apex_height / 2 + logged.noise) else None

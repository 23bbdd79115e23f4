"""First guesses at phases for a logged jump.

Phases make a chain of parabolas: a sum of terms, each a leap in gravity or in speed at one instant. The heights are
linear in the size of each leap, so least squares can try every pair of instants at once.
"""

from collections.abc import Iterator

import numpy as np

from jumpcore.design.convert.to_phases import parabola_terms
from jumpcore.design.fit.logged_jumps import Array, LoggedJump
from jumpcore.model import Phase
from jumpcore.motion.tuning import Tuning

_MOST_LEAPS = 6
_MOST_PLACES = 100


def chains(tuning: Tuning, logged: LoggedJump) -> Iterator[tuple[Phase, ...]]:
    """The best fit with no change after the launch, then the best with one change, and so on."""
    end, top = float(logged.times[-1]), logged.apex_height
    grid = tuning.dt if not tuning.exact else float(logged.times[-1] - logged.times[0]) / (len(logged.times) - 1) / 2
    grid *= int(end / grid / _MOST_PLACES) + 1
    places = [n * grid for n in range(int(end / grid) + 1) if n == 0 or n * grid < logged.times[-2] - 1e-9]
    terms, heights = parabola_terms(tuning, logged.times, places, end), logged.heights / top

    chosen: list[int] = []
    for count in range(min(_MOST_LEAPS, (len(heights) - 3) // 3, len(places) - 1) + 1):
        if count:
            chosen = _with_more(terms, heights, chosen, pair=False)[1]
            chosen = _settled(terms, heights, chosen)
        sizes = np.zeros(terms.shape[1])
        sizes[[0, 1, *chosen]] = np.linalg.lstsq(terms[:, [0, 1, *chosen]], heights, rcond=None)[0]
        yield _phases(places, sizes[0::2] * top / end, sizes[1::2] * top / end**2, tuning.character.gravity)


def _settled(terms: Array, heights: Array, chosen: list[int]) -> list[int]:
    """Let any two leaps move together, while that helps."""
    best = np.inf
    for _ in range(4 if len(chosen) > 1 else 0):
        rests = ([term for term in chosen if term not in (a, b)] for a in chosen for b in chosen if a < b)
        error, moved = min(_with_more(terms, heights, rest, pair=True) for rest in rests)
        if error >= 0.999 * best:
            break
        best, chosen = error, moved
    return chosen


def _with_more(terms: Array, heights: Array, chosen: list[int], pair: bool) -> tuple[float, list[int]]:
    """Add the term, or the pair of terms, that fits best. Returns the squared error and all the chosen terms."""
    basis = np.linalg.qr(terms[:, [0, 1, *chosen]])[0]
    left, new = heights - basis @ (basis.T @ heights), terms - basis @ (basis.T @ terms)
    lengths = np.sqrt((new * new).sum(axis=0))
    new = new / np.where(lengths > 1e-7, lengths, np.inf)
    pull = new.T @ left
    # A game changes gravity more often than it sets a speed, so that wins a tie.
    favour = np.where(np.arange(len(pull)) % 2, 1.0, 1.3)
    if not pair:
        errors = (left @ left - pull**2 + 1e-12) * favour + (lengths <= 1e-7)
        return float(errors.min()), [*chosen, int(errors.argmin())]
    alike = new.T @ new
    gains = (np.add.outer(pull**2, pull**2) - 2 * alike * np.outer(pull, pull)) / np.maximum(1 - alike**2, 1e-9)
    useless = (1 - alike**2 < 1e-7) | np.logical_or.outer(lengths <= 1e-7, lengths <= 1e-7)
    errors = (abs(left @ left - gains) + 1e-12) * np.outer(favour, favour) * favour[chosen].prod() + useless
    return float(errors.min()), [*chosen, *divmod(int(errors.argmin()), len(pull))]


def _phases(places: list[float], speeds: Array, gravities: Array, own_gravity: float) -> tuple[Phase, ...]:
    starts = [n for n in range(len(places)) if n == 0 or speeds[n] or gravities[n]]
    phases, speed, gravity = [], 0.0, 0.0
    for start, after in zip(starts, [*starts[1:], None], strict=True):
        speed, gravity = speed + float(speeds[start]), gravity + float(gravities[start])
        duration = None if after is None else round(places[after] - places[start], 10)
        scale = min(1000.0, max(-1000.0, gravity / own_gravity))
        launch = min(1e9, max(-1e9, speed)) if start == 0 or speeds[start] else None
        phases.append(Phase(launch_speed=launch, gravity_scale=scale, duration=duration))
        speed -= gravity * (duration or 0.0)
    return tuple(phases)

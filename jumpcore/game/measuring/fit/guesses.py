"""Every reading of a recorded jump that may be the true one, with its numbers taken straight from the speeds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import median
from typing import Any

from attrs import evolve

from jumpcore.design.numbers import tidy
from jumpcore.game.measuring.fit.gravities import Gauge, GravitySpan
from jumpcore.game.measuring.fit.plain import between, near
from jumpcore.game.measuring.recording import RecordedJump
from jumpcore.model import Jump, Phase
from jumpcore.model.edits import fresh_name
from jumpcore.motion.phases import end_cause
from jumpcore.motion.tuning import Tuning


class Guesses:
    """The readings of one jump under one integrator and one character."""

    def __init__(self, gauge: Gauge, flights: Sequence[RecordedJump], tuning: Tuning, numbers: Sequence[float]) -> None:
        self.gauge, self.flights, self.character, self.numbers = gauge, flights, tuning.character, numbers
        self.share = 1 - tuning.old_share
        """The share of a tick's gravity that its own move feels."""
        self.moves = [gauge.before_cap(flight.speeds)[0] for flight in flights]
        self.speeds = [self._at_tick_starts(moves) for moves in self.moves]
        self.spans = self._split_at_apex(gauge.spans(self.speeds[0]))

    def jumps(self, name: str) -> Iterator[tuple[Jump, int]]:
        """Each jump comes with its lag, which is the ticks that the game takes to notice that the button is up."""
        for lag in self._lags():
            releases = [release_of(flight, lag) for flight in self.flights]
            cuts = [*self._cuts(releases), *self._limited_cuts(releases)]
            for phases in self._phases():
                for fitted, cut in product(
                    dict.fromkeys((phases, self._with_released_gravity(phases, releases))), cuts
                ):
                    yield Jump(name=name, phases=_named(fitted), **cut), lag

    def _speed_before(self, moves: Sequence[float], tick: int, like: Sequence[float]) -> float:
        """The speed at the start of a tick, from its move and from the gravity that `like` has on that tick."""
        gravity = self.gauge.gravities(like[tick : tick + 2])[0]
        return (moves[tick] + self.share * gravity / self.gauge.hz) / (1 - self.share * (1 - self.gauge.kept))

    def _at_tick_starts(self, moves: Sequence[float]) -> list[float]:
        if not self.share or len(moves) < 2:
            return list(moves)
        speeds = [self._speed_before(moves, 0, moves)]
        for move in moves:
            speeds.append((move - (1 - self.share) * speeds[-1]) / self.share)
        return speeds

    def _split_at_apex(self, spans: list[GravitySpan]) -> list[GravitySpan]:
        top = next((tick for tick, speed in enumerate(self.speeds[0]) if speed <= self.gauge.noise), 0)
        halves = ((it._replace(end=top), it._replace(start=top)) if it.start < top < it.end else (it,) for it in spans)
        return [span for pair in halves for span in pair]

    def _parting(self, index: int) -> int | None:
        """The first tick on which a flight's move is not the held jump's."""
        pairs = enumerate(zip(self.moves[0], self.moves[index], strict=False))
        return next((tick for tick, (held, own) in pairs if abs(held - own) > 4 * self.gauge.noise), None)

    def _lags(self) -> list[int]:
        delay, lags = self.flights[0].delay, []
        for index, flight in enumerate(self.flights):
            if (parting := self._parting(index)) is not None and flight.hold is not None:
                lags.append(parting + delay - flight.hold)
        return list(dict.fromkeys([delay, *(lag for lag in sorted(lags)[:1] if 0 <= lag <= delay + 2)]))

    def _phases(self) -> Iterator[tuple[Phase, ...]]:
        """The first few phases may end by time and the rest by speed. Letting go may end the first few too."""
        spans, speeds, dt = self.spans, self.speeds[0], 1 / self.gauge.hz
        scales = [self._scale(span.gravity, speeds[span.start]) for span in spans]
        ends = [self._end_speed(span, after) for span, after in pairwise(spans)]
        rising = sum(speeds[span.start] > self.gauge.noise for span in spans[:-1])
        least = (self._parting(1) or 0) if len(self.flights) > 1 else 0
        for timed in range(min(rising, 3) + 1):
            phases = [
                Phase(gravity_scale=scale, duration=tidy((span.end - span.start) * dt))
                if index < timed or end is None
                else Phase(gravity_scale=scale, until_speed=end)
                for index, (span, scale, end) in enumerate(zip(spans, scales, ends, strict=False))
            ]
            phases = [evolve(it, duration=it.duration and self._time(it.duration)) for it in phases]
            phases.append(Phase(gravity_scale=scales[-1]))
            phases[0] = evolve(phases[0], launch_speed=self.gauge.clean(speeds[0]))
            yield tuple(phases)
            for count in range(1, rising + 1):
                let_go = [evolve(it, ends_on_release=index < count) for index, it in enumerate(phases)]
                yield tuple(let_go)
                for ticks in (least - 1, least) if count == 1 and least > 2 else ():
                    yield evolve(let_go[0], min_duration=self._time(ticks * dt)), *let_go[1:]

    def _time(self, seconds: float) -> float:
        """The plainest time that lasts for as many ticks."""
        return between(seconds - 0.99 / self.gauge.hz, seconds + 1e-10, self.numbers)

    def _scale(self, gravity: float, speed: float) -> float:
        falling = speed <= self.gauge.noise and gravity > 0
        scale = gravity / self.character.gravity / ((falling and self.character.fall_gravity_scale) or 1)
        return max(-1000.0, min(1000.0, near(scale, 3 * self.gauge.precision * max(1, abs(scale)))))

    def _end_speed(self, span: GravitySpan, after: GravitySpan) -> float | None:
        """Every flight that makes the same change of gravity narrows the range of speeds where it may happen."""
        gauge, held = self.gauge, self.speeds[0]
        low, high = held[span.end], min(held[span.start : span.end])
        if low >= high - gauge.noise:
            return None
        if low <= gauge.noise < high:
            return 0.0
        for speeds in self.speeds[1:]:
            for tick, (old, new) in enumerate(pairwise(gauge.gravities(speeds))):
                inside = speeds[tick] > low and speeds[tick + 1] < high
                if inside and gauge.same(old, span.gravity) and gauge.same(new, after.gravity):
                    low, high = max(low, speeds[tick + 1]), min(high, speeds[tick])
        return between(low + gauge.noise, high - gauge.noise, self.numbers)

    def _with_released_gravity(self, phases: tuple[Phase, ...], releases: Sequence[int | None]) -> tuple[Phase, ...]:
        seen: dict[int, list[float]] = defaultdict(list)
        for speeds, release in zip(self.speeds, releases, strict=True):
            index = began = 0
            for tick, gravity in enumerate(self.gauge.gravities(speeds) if release is not None else ()):
                released = tick >= (release or 0)
                while end_cause(phases[index], (tick - began) / self.gauge.hz, speeds[tick], released):
                    index, began = index + 1, tick
                if tick > (release or 0):
                    seen[index].append(gravity)
        fitted = list(phases)
        for index, gravities in seen.items():
            span, usual = self.spans[index], median(gravities)
            if not self.gauge.same(usual, span.gravity):
                mean = self.gauge.mean([it for it in gravities if self.gauge.same(it, usual)] or [usual])
                scale = self._scale(mean, self.speeds[0][span.start])
                fitted[index] = evolve(fitted[index], released_gravity_scale=scale)
        return tuple(fitted)

    def _cuts(self, releases: Sequence[int | None]) -> list[dict[str, Any]]:
        """Letting go may multiply the speed or limit it. Each flight that is let go while rising says by how much."""
        gauge, seen = self.gauge, []
        for moves, release in zip(self.moves, releases, strict=True):
            if release is not None and 0 < release < min(len(moves) - 2, len(self.speeds[0])):
                before, after = self.speeds[0][release], max(0.0, self._speed_before(moves, release, moves))
                seen += [self._scale_and_cap(before, after)] if before > after + 4 * gauge.noise else []
        cuts: list[tuple[float | None, float | None]] = [(None, None)]
        for scale, cap in seen[:1] + seen[-1:]:
            cuts += [(scale, None), (None, cap)]
        cuts += [(seen[-1][0], seen[0][1])] if len(seen) > 1 else []
        return [{"release_speed_scale": scale, "release_speed_cap": cap} for scale, cap in cuts]

    def _scale_and_cap(self, before: float, after: float) -> tuple[float, float]:
        top = self.gauge.top_speed
        return self.gauge.clean(after / before, top / before), self.gauge.clean(after, top)

    def _limited_cuts(self, releases: Sequence[int | None]) -> Iterator[dict[str, Any]]:
        """Cuts that wait, act on every tick, or act only above a speed or within a time."""
        noise, held, dt = self.gauge.noise, self.speeds[0], 1 / self.gauge.hz
        cuts, uncut = [], []
        for index, release in enumerate(releases):
            if release is None or not 0 < release < len(held) or held[release] <= 4 * noise:
                continue
            tick = self._parting(index)
            if tick is None or not release <= tick < len(self.moves[0]) - 2 or held[tick] <= 4 * noise:
                uncut.append(release)
            # A cut that goes on would spoil the flight's own gravity, so the held jump's is used.
            elif 0 <= (speed := self._speed_before(self.moves[index], tick, self.moves[0])) < held[tick]:
                cuts.append((release, tick, speed))
        if not cuts:
            return
        (release, first, speed), last = cuts[0], cuts[-1][1]
        scale, cap = self._scale_and_cap(held[first], speed)
        scaled = {"release_speed_scale": scale}
        kinds = scaled, {"release_speed_cap": cap}, scaled | {"release_every_tick": True}
        wait = {"release_after": self._time(first * dt)} if first > release else {}
        limits: list[dict[str, float]] = [{}]
        if spared := next((it for it in uncut if it > last), None):
            # The flights only narrow a limit to a range, so one of the game's own numbers in it is the likeliest.
            ranges = {
                "release_above": (held[spared] + noise, held[last] - noise),
                "release_within": ((last + 0.01) * dt, spared * dt + 1e-10),
            }
            found = {name: between(low, high, self.numbers) for name, (low, high) in ranges.items() if 0 < low < high}
            limits += ({name: found[name]} for name in sorted(found, key=lambda it: found[it] not in self.numbers))
        yield from (kind | wait | limit for kind, limit in product(kinds, limits) if wait or limit or len(kind) > 1)


def release_of(flight: RecordedJump, lag: int) -> int | None:
    """The tick of the jump on which the game finds the button up."""
    return None if flight.hold is None else flight.hold - flight.delay + lag


def _named(phases: Sequence[Phase]) -> tuple[Phase, ...]:
    """The phases with names, and without those that change nothing."""
    kept: list[Phase] = []
    for phase in phases:
        if kept and _is_like(kept[-1], phase):
            kept[-1] = evolve(phase, launch_speed=kept[-1].launch_speed)
        else:
            kept.append(phase)
    if len(kept) > 1 and kept[-1] == Phase():
        kept.pop()
    named: list[Phase] = []
    for phase in kept:
        name = _name(phase, named[-1] if named else None)
        named.append(evolve(phase, name=fresh_name(name, (other.name for other in named))))
    return tuple(named)


def _is_like(phase: Phase, after: Phase) -> bool:
    plain = not (phase.ends_on_release or after.ends_on_release or phase.duration or after.duration)
    same_when_let_go = phase.released_gravity_scale == after.released_gravity_scale
    return plain and phase.gravity_scale == after.gravity_scale and same_when_let_go


def _name(phase: Phase, before: Phase | None) -> str:
    if phase.duration is None and phase.until_speed is None:
        return "fall" if before else "flight"
    if phase.duration is not None:
        return "hold" if phase.ends_on_release else "rise"
    if before is None or before.until_speed is None:
        return "rise"
    return "hang" if phase.gravity_scale < 1 else "rise" if before.until_speed > 0 else "fall"

"""One tick of a jump, by the rule in docs/motion.md. `coasting` gives the same bits for ticks that are quiet."""

from jumpcore.abilities.corner_correction.shift import way_round
from jumpcore.motion import phases
from jumpcore.motion.arithmetic import EPSILON
from jumpcore.motion.curve import Frame, curve_of
from jumpcore.motion.geometry.collision import Hit, is_floor
from jumpcore.motion.geometry.world import World
from jumpcore.motion.integrators import exact_move, stepped_tick, time_to_rise, time_to_speed
from jumpcore.motion.state import ON_CURVE, Input, Moment, Sample, State, Status, Vector, launch_speed
from jumpcore.motion.steering import directed, in_the_air
from jumpcore.motion.tuning import Tuning

_MOST_CONTACTS = 32  # In one tick. Past that the box stays where it is, so that no level can hang a tick.


def step(tuning: Tuning, world: World, state: State, input: Input) -> State:
    """The state one tick later. A jump that has ended stays as it is."""
    if state.status != "air":
        return state._replace(events=())
    tick = _Tick(tuning.sprinting if input.sprint else tuning, world, state)
    if state.tick == 0:
        tick.speed = launch_speed(state)
        tick.steer(input)
        if state.phase != ON_CURVE:
            tick.start_phase()
    else:
        if (state.jump.release_every_tick or state.jump.release_after) if state.released else not input.jump:
            tick.let_go()
        if state.phase != ON_CURVE:
            tick.enter_phases()
        if (tick.vx, tick.vz) == state.velocity[::2]:  # A speed that a phase has just set stands for this tick.
            tick.steer(input)
    if tick.phase == ON_CURVE:
        tick.follow_curve()
    elif tuning.exact:
        tick.move_exactly()
    else:
        tick.move_by_steps()
    if tick.status == "air" and tick.speed < 0 and tick.position[1] < world.bottom:
        tick.end("fell")
    return tick.result()


class _Tick:
    """The working values of a tick in progress."""

    def __init__(self, tuning: Tuning, world: World, state: State) -> None:
        self.tuning, self.world, self.state = tuning, world, state
        self.position = state.position
        self.vx, self.speed, self.vz = state.velocity
        self.status: Status = "air"
        self.released = state.released
        self.phase, self.phase_tick, self.phase_offset = state.phase, state.phase_tick, state.phase_offset
        self.elapsed = 0.0  # Seconds into this tick.
        self.events: tuple[Sample, ...] = ()
        self.contacts = 0

    def result(self) -> State:
        state, kept = self.state, self.tuning.kept_share
        velocity = self.vx * kept, self.speed, self.vz * kept
        return State(
            state.jump, self.position, velocity, state.steering, self.status, state.tick + 1,
            self.released, self.phase, self.phase_tick, self.phase_offset, self.events, state.facing, state.power,
            state.from_ground,
        )  # fmt: skip

    def note(self, kind: Moment, cause: str = "") -> None:
        time = self.state.tick * self.tuning.dt + self.elapsed
        self.events += (Sample(kind, time, self.position, self.speed, self.phase, cause),)

    def end(self, status: Status, cause: str = "") -> None:
        self.note(status, cause)
        self.status, self.speed = status, 0.0

    def steer(self, input: Input) -> None:
        if self.state.steering:
            self.vx, self.vz = in_the_air(self.tuning, self.state, self.phase, input)
            if self.tuning.crosswind:
                self.vx += self.tuning.crosswind * self.tuning.dt

    def let_go(self) -> None:
        """The cut may wait for a later tick than the release, or come again."""
        state, before, self.released = self.state, self.speed, True
        if phases.cut_is_due(state.jump, state.tick, self.tuning.dt, not state.released):
            self.speed = phases.speed_after_release(state.jump, before)
        if not state.released:
            self.note("release")
        if self.phase == ON_CURVE and self.speed != before:
            self.leave_curve("release")

    def age(self) -> float:
        return (self.state.tick - self.phase_tick) * self.tuning.dt + (self.elapsed - self.phase_offset)

    def enter_phases(self) -> None:
        """Leave every phase whose end has come."""
        jump = self.state.jump
        while self.phase < len(jump.phases):
            cause = phases.end_cause(jump.phases[self.phase], self.age(), self.speed, self.released)
            if cause is None:
                break
            self.note("phase_end", cause)
            self.phase, self.phase_tick, self.phase_offset = self.phase + 1, self.state.tick, self.elapsed
            self.start_phase()

    def gravity(self) -> float:
        scale = phases.gravity_scale(self.state.jump, self.phase, self.released)
        return self.tuning.character.gravity * scale - self.tuning.updraft

    def start_phase(self) -> None:
        """The first phase's upward speed is the state's own, which `launch` has set."""
        if self.phase < len(self.state.jump.phases):
            phase = self.state.jump.phases[self.phase]
            if phase.hang:
                self.speed = 0.0
            elif self.phase > 0 and phase.launch_speed is not None:
                self.speed = phase.launch_speed * self.state.power
            self.vx, self.vz = directed(phase, self.state, (self.vx, self.vz))
        self.note("phase_start")

    def move_by_steps(self) -> None:
        """The engine works out the tick's rise, and the box is swept along the straight line to there."""
        self.enter_phases()
        rise, self.speed = stepped_tick(self.tuning, self.speed, self.gravity())
        self.move_straight(self.tuning.dt, rise)

    def follow_curve(self) -> None:
        """Add the curve's change in height, whatever the integrator. The tick that passes the apex ends there."""
        curve, tick, dt = curve_of(self.state.jump), self.state.tick, self.tuning.dt
        # As under one gravity, a share of the speed gives that share of the time and its square of the height.
        power = max(self.state.power, EPSILON)
        before = curve.frame((tick - 1) * dt / power, tick * dt / power).height * (power * power) if tick else 0.0
        frame = curve.frame(tick * dt / power, (tick + 1) * dt / power)
        frame = Frame(frame.time * power, frame.height * (power * power), frame.speed * power, *frame[3:])
        takeoff, self.speed = self.position[1] - before, frame.speed
        until = min(dt, frame.time - tick * dt) if frame.at_apex or frame.over else dt
        if self.move_straight(until, frame.height - before):
            self.position = self.position[0], takeoff + frame.height, self.position[2]  # A running sum would drift.
            if frame.at_apex:
                self.note("apex")
            elif frame.over:
                self.leave_curve("curve")
        elif self.status == "air":
            self.leave_curve("ceiling")
        if self.phase != ON_CURVE and self.tuning.exact:
            self.move_exactly()
        elif self.elapsed < dt:
            self.move_straight(dt, self.speed * (dt - self.elapsed))

    def leave_curve(self, cause: str) -> None:
        self.note("phase_end", cause)
        self.phase = 0
        self.note("phase_start")

    def move_straight(self, until: float, rise: float) -> bool:
        """Sweep along a line to `until` seconds into the tick. False if a ceiling or the jump's end cut it short."""
        span, free = until - self.elapsed, True
        while self.status == "air" and (hit := self.advance(span, rise)):
            self.elapsed += span * hit.fraction
            span, rise = span * (1 - hit.fraction), rise * (1 - hit.fraction)
            if self.meet(hit, rise > 0) == "ceiling":
                rise, free = 0.0, False
        if self.status == "air":
            self.elapsed = until
        return free and self.status == "air"

    def move_exactly(self) -> None:
        """Cut the tick wherever a phase ends or the jump turns, and follow the true curve along each piece."""
        tuning = self.tuning
        while self.status == "air" and self.elapsed < tuning.dt:
            self.enter_phases()
            if self.speed < tuning.lowest_speed:
                self.speed = tuning.lowest_speed
                continue
            gravity = self.gravity()
            span, rise, speed = self.next_piece(gravity)
            start = self.position
            hit = self.advance(span, rise)
            if hit is None:
                turned = speed == 0 != self.speed
                self.speed = speed
                self.spend(span)
                if turned:
                    self.note("turn")
                continue
            time = span * hit.fraction
            if abs(hit.normal[1]) == 1:  # A floor or ceiling is met at its true instant, not where the chord crosses.
                time = time_to_rise(tuning, self.speed, gravity, hit.position[1] - start[1], span)
                self.advance(time - span * hit.fraction, 0.0)
            elif hit.normal[1] == 0:  # Likewise a wall, at the true height.
                self.advance(0.0, start[1] + exact_move(tuning, self.speed, gravity, time)[0] - hit.position[1])
            self.speed = exact_move(tuning, self.speed, gravity, time)[1]
            self.spend(time)
            if self.meet(hit, rise > 0) == "ceiling" and gravity < 0:  # Held against it.
                if wall := self.advance(span - time, 0.0):
                    self.meet(wall, False)
                self.spend(span - time)

    def next_piece(self, gravity: float) -> tuple[float, float, float]:
        """The length, rise and final speed of a stretch that only climbs or only falls, and stays in one phase."""
        tuning, jump = self.tuning, self.state.jump
        span = tuning.dt - self.elapsed
        stops = [0.0] if self.speed else []
        if self.phase < len(jump.phases):
            phase = jump.phases[self.phase]
            if (remaining := phases.latest_end(phase, self.released) - self.age()) < span - EPSILON:
                span = remaining
            if phase.until_speed is not None:
                stops.append(phase.until_speed)
        rise, speed = exact_move(tuning, self.speed, gravity, span)
        for stop in stops:
            passed = speed <= stop < self.speed or self.speed < stop <= speed
            if passed and (until := time_to_speed(tuning, self.speed, gravity, stop)) < span:
                span, rise, speed = until, exact_move(tuning, self.speed, gravity, until)[0], stop
        return span, rise, speed

    def spend(self, time: float) -> None:
        self.elapsed = self.tuning.dt if time == self.tuning.dt - self.elapsed else self.elapsed + time

    def advance(self, span: float, rise: float) -> Hit | None:
        """Move as far as the solids allow."""
        if self.contacts > _MOST_CONTACTS:
            return None
        (x, y, z), span = self.position, span * self.tuning.travel_share
        move = (self.vx * span, rise, self.vz * span)
        hit = self.world.sweep(self.position, move)
        self.contacts += hit is not None
        allowance = self.tuning.character.corner_correction
        if hit and allowance and (aside := way_round(self.world, self.position, move, hit, allowance)):
            x += aside
            hit = self.world.sweep((x, y, z), move)
        self.position = hit.position if hit else (x + move[0], y + rise, z + move[2])
        if hit and hit.normal[1] > 0 and not is_floor(hit.normal) and hit.solid.kind != "hazard":
            return self.slip(hit, move)
        return hit

    def slip(self, slope: Hit, move: Vector) -> Hit | None:
        """A slope too steep to stand on is a wall, and a fall goes on along it. Wedged there, it has landed."""
        if self.vx * slope.normal[0] < 0:
            self.vx = 0.0
            self.note("wall", slope.solid.id or "")
        for _ in range(_MOST_CONTACTS):
            (x, y, z), (nx, ny, _), left = self.position, slope.normal, 1 - slope.fraction
            rest = -min(0.0, move[1]) * left * ny / nx, move[1] * left, move[2] * left
            hit = self.world.sweep(self.position, rest)
            self.position = hit.position if hit else (x + rest[0], y + rest[1], z + rest[2])
            if hit is None:
                return None
            hit = hit._replace(fraction=slope.fraction + left * hit.fraction)
            if rest[1] >= 0 or hit.normal[2] or is_floor(hit.normal) or hit.solid.kind == "hazard":
                return hit
            if hit.normal[0] * nx <= 0:
                return hit._replace(normal=slope.normal)
            slope = hit  # The slope goes on less steeply, and is still a wall.
        return None

    def meet(self, hit: Hit, rising: bool) -> Moment:
        """A wall stops only horizontal speed, and a ceiling only rising speed."""
        name = hit.solid.id or ""
        if hit.solid.kind == "hazard" or hit.normal[1] > 0:
            self.end("hazard" if hit.solid.kind == "hazard" else "landed", name)
            return self.status
        kind: Moment = "ceiling" if hit.normal[1] < 0 and rising else "wall"
        if kind == "ceiling":
            self.speed = min(self.speed, 0.0)
        elif hit.normal[2]:
            self.vz = 0.0
        else:
            self.vx = 0.0
        self.note(kind, name)
        return kind

"""What the examples are made from."""

from attrs import evolve, frozen

from jumpcore.design.measure.metrics import simulate
from jumpcore.design.numbers import round_step, snap, tidy
from jumpcore.formats.sharing.link import View
from jumpcore.model import (
    Character,
    Engine,
    Jump,
    Level,
    Phase,
    Pickup,
    Point,
    Project,
    Replay,
    Run,
    Running,
    Solid,
    Target,
)

STAND_INS = "Run speed and box size are stand-ins."
EXACT = Engine(hz=60, integrator="exact")
PERSON = Character(gravity=980, run_speed=600, width=60, height=125)
RISE = Phase(name="rise", launch_speed=800, gravity_scale=2, until_speed=0, ends_on_release=True)
FALL = Phase(name="fall", gravity_scale=3.5)
GROUND = Jump(name="ground", phases=(RISE, FALL))
FULL_RISE = evolve(RISE, ends_on_release=False)
RUNNER = evolve(
    PERSON, max_fall_speed=1400, coyote_time=0.1, jump_buffer=0.1,
    running=Running(acceleration=4000, braking=5000, turning=8000, air_control=0.6),
)  # fmt: skip


@frozen
class Example:
    name: str
    origin: str
    """A sentence on what it shows, or on where its numbers come from."""
    units: str
    engine: Engine
    character: Character
    jumps: tuple[Jump, ...]
    level: Level | None = None  # Without one, it gets a gap to the scale of its jump.
    demo: str = ""
    """Input to watch, for `runs_of`."""
    selected: str | None = None
    group: str = ""

    def project(self) -> Project:
        bare = Project(
            name=self.name,
            notes=self.origin,
            units=self.units,
            engine=self.engine,
            character=self.character,
            jumps=self.jumps,
        )
        return evolve(bare, levels=(self.level or first_gap(bare),))

    def view(self) -> View:
        runs = runs_of(self.demo)
        start = (self.level.takeoff or self.level.spawn).xyz if self.level else None
        return View(jump=self.selected, replay=Replay(start=start, hz=self.engine.hz, inputs=runs) if runs else None)


def runs_of(text: str) -> tuple[Run, ...]:
    """Each word is ticks, then what is held: < > ^ v are the stick, and j, a, d, s are jump, attack, dodge, sprint."""
    return tuple(map(_run, text.split()))


def _run(text: str) -> Run:
    held = text.lstrip("0123456789")
    return Run(
        ticks=int(text.removesuffix(held)),
        move=float((">" in held) - ("<" in held)),
        climb=float(("^" in held) - ("v" in held)),
        jump="j" in held,
        attack="a" in held,
        dodge="d" in held,
        sprint="s" in held,
    )


def ground(*phases: Phase, scale: float | None = None, cap: float | None = None) -> tuple[Jump]:
    return (Jump(name="ground", phases=phases, release_speed_scale=scale, release_speed_cap=cap),)


def at(x: float, y: float, z: float = 0.0) -> Point:
    return Point(x=x, y=y, z=z)


def thrown(name: str, speed: float) -> Jump:
    return Jump(name=name, phases=(evolve(FULL_RISE, launch_speed=speed), FALL))


def flight(speed: float) -> Phase:
    return Phase(name="flight", launch_speed=speed)


def box(name: str, left: float, right: float, bottom: float, top: float, kind: str = "solid") -> Solid:
    return Solid(id=name, kind=kind, x=left, y=bottom, width=tidy(right - left), height=tidy(top - bottom))


def pickup(name: str, x: float, y: float, unlocks: str | None = None) -> Pickup:
    return Pickup(id=name, x=x - 25, y=y, width=50, height=50, unlocks=unlocks)


def first_gap(project: Project) -> Level:
    """A gap that the ground jump just clears, a ledge that it does not, and a target, all to the jump's scale."""
    metrics = simulate(project)
    far, high = metrics.distance or 1.0, metrics.apex_height
    unit = round_step(far / 60)

    def scaled(name: str, left: float, right: float, bottom: float, top: float) -> Solid:
        left, right, bottom, top = (snap(side, unit) for side in (left * far, right * far, bottom * high, top * high))
        return box(name, left, right, bottom, top)

    pickup = Point(x=snap(1.05 * far, unit), y=snap(2 * high, unit))
    return Level(
        name="first gap",
        solids=(
            scaled("start", -0.55, 0.06, -1, 0),
            scaled("far side", 0.85, 1.85, -1, 0),
            scaled("ledge", 1.45, 1.85, 0, 1.25),
        ),
        targets=(
            Target(name="pickup", jump=project.jumps[-1].name, start=Point(x=snap(-0.3 * far, unit), y=0), end=pickup),
        ),
    )

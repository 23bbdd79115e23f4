"""The range and step of a parameter's slider or knob, to the scale of the project."""

from jumpcore import Level, Solid
from jumpcore.design.numbers import round_step, tidy
from jumpcore.model import Project
from jumpcore.model.params import Field, Number


def body_size(project: Project) -> float:
    """A round length near the character's height, so that one declaration suits pixels, metres and centimetres."""
    size = project.character.height or project.character.gravity / 8
    return round_step(0.6 * min(1e6, max(1e-3, size)))  # The bounds keep new things within the limits.


def step_of(param: Number, size: float) -> float:
    return round_step(param.step * size) if param.has_length else param.step


def start_of(param: Number, size: float) -> float:
    return tidy(param.start * size) if param.has_length else param.start


def span_of(param: Number, size: float, value: float) -> tuple[float, float] | None:
    """The ends of a slider: the usual range, widened until it holds the value."""
    if param.usual is None:
        return None
    low, high = (tidy(end * size) if param.has_length else end for end in param.usual)
    while value > high:
        high *= 2
    while value < low:
        low = low * 2 if low < 0 else -high
    return low, high


def clamp(param: Number, value: float, step: float) -> float:
    return step if param.positive and value <= 0 else min(param.high, max(param.low, value))


def settle(field: Field, value: float, step: float) -> float:
    """The nearest value that a number field accepts. For a field that must be positive, the least is `step`."""
    assert isinstance(field.param, Number)
    value = clamp(field.param, value, step)
    return round(value) if field.type is int else float(value)


def flat_level(project: Project, name: str = "flat ground") -> Level:
    size = body_size(project)
    return Level(name=name, solids=(Solid(id="ground", x=-3 * size, y=-size, width=16 * size, height=size),))

"""Numbers as people type them: `0,25`, `250 ms`, `12 ticks`, `1.5 m`, `3 tiles`, `60%`."""

import re

from hangtime.editor.common.wording import reworded
from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError, quote
from jumpcore.model import Project
from jumpcore.model.params import Number

_TYPED = re.compile(r"([-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d{1,3})?)(.*)", re.ASCII)
_METRES = {"mm": 0.001, "cm": 0.01, "m": 1.0}


def show(value: float) -> str:
    """In full if it could have been typed; the long fractions of a knob or the solver are shown to five digits."""
    full = f"{value + 0.0:.12g}"
    return full if full == f"{value + 0.0:.6g}" or abs(value) >= 1e5 else f"{value:.5g}"


def parse(text: str, param: Number, project: Project) -> float:
    cleaned = re.sub(r"\s", "", text[:100]).lower().replace("−", "-").replace("^2", "²").replace("/s2", "/s²")
    match = _TYPED.fullmatch(cleaned.lstrip("×x") if param.unit == "×" else cleaned)
    if match is None:
        raise InputError(f"needs a number, not {quote(text)}")
    digits, unit = match.groups()
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", digits):
        plain, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise InputError(f"cannot tell whether {digits} is {plain} or {decimal}; type one of those")
    if "," in digits and "." in digits:  # The later one is the decimal mark.
        digits = digits.replace(min(",.", key=digits.rindex), "")
    try:
        value = float(digits.replace(",", "."))
    except ValueError:
        raise InputError(f"needs a number, not {quote(text)}") from None
    factors = _factors(param, project)
    if unit not in factors and param.has_length and unit.startswith(("tile", "height")):
        size = "a tile size, under Project" if unit.startswith("tile") else "the character's height"
        raise InputError(f"can be in {unit.partition('/')[0]} only once you have set {size}")
    if unit not in factors:
        own = param.unit.format(project.units)
        raise InputError(f"is in {own}, not {quote(unit)}" if own else f"needs a number, not {quote(text)}")
    return value if factors[unit] == 1 else tidy(value * factors[unit])


def read(text: str, param: Number, project: Project, lead: str = " was not changed: it ") -> float:
    """A number in range, or an error that is fit for a notice: the number's label, `lead`, and the fault."""
    with reworded(param.label + lead, "."):
        value = parse(text, param, project)
        if fault := param.fault(value):
            raise InputError(fault)
    return value


def _factors(param: Number, project: Project) -> dict[str, float]:
    """Each unit that the field takes, and its size in the field's own."""
    factors = {"": 1.0, param.unit.format(project.units).lower(): 1.0}
    if param.unit == "s":
        ticks = ("t", "tick", "ticks", "f", "frame", "frames")
        factors |= {"sec": 1.0, "ms": 0.001} | dict.fromkeys(ticks, 1 / project.engine.hz)
    elif param.unit == "×":
        factors |= {"x": 1.0, "%": 0.01}
    elif param.unit == "°":
        factors |= {"deg": 1.0}
    elif param.has_length and project.units in _METRES:
        factors |= {param.unit.format(unit): size / _METRES[project.units] for unit, size in _METRES.items()}
    if param.has_length:
        for name, size in (("tile", project.tile_size), ("height", project.character.height)):
            factors |= {param.unit.format(unit): size for unit in (name, f"{name}s") if size}
    return factors

"""Read and check the value of an option."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable

from jumpcore import Engine
from jumpcore.design.measure.gaps import MOST_RISES
from jumpcore.errors import quote
from jumpcore.limits import MAX_NUMBER
from jumpcore.model.bindings import Actions
from jumpcore.model.levels.source import ROLES
from jumpcore.model.params import Param, fields
from jumpcore.motion.state import Vector

USUAL_PORT = 8750  # Autosaves belong to an address, so the same one is used whenever it is free.
SHEET_FORMATS = ("svg", "png", "md", "csv", "html")
AXES = {"y-up": "y", "y-down": "-y", "z-up": "z", "z-down": "-z"}


def number(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_NUMBER:
        raise ArgumentTypeError(f"{quote(text)} is not a number between −{MAX_NUMBER:g} and {MAX_NUMBER:g}")
    return value


def like(owner: type, name: str) -> Callable[[str], float]:
    return within(fields(owner)[name].param)


def within(param: Param) -> Callable[[str], float]:
    """A number within its declared limits."""

    def read(text: str) -> float:
        value = number(text)
        if fault := param.fault(value):
            raise ArgumentTypeError(fault)
        return value

    return read


def place(text: str) -> tuple[Vector, int]:
    """The point, and how many components it was given with."""
    parts = text.split(",")
    if len(parts) not in (2, 3):
        raise ArgumentTypeError(f"must be X,Y as in 500,200, not {quote(text)}")
    x, y, z = (*map(number, parts), 0.0)[:3]
    return (x, y, z), len(parts)


def rises(text: str) -> list[float]:
    if text.count(",") >= MOST_RISES:
        raise ArgumentTypeError(f"takes at most {MOST_RISES} heights")
    return [number(part) for part in text.split(",")]


def rates(text: str) -> list[float]:
    if text.count(",") >= 16:
        raise ArgumentTypeError("takes at most 16 rates")
    return [like(Engine, "hz")(part) for part in text.split(",")]


def seconds(text: str) -> float:
    if (value := number(text)) <= 0:
        raise ArgumentTypeError(f"must be more than 0, not {quote(text)}")
    return value


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise ArgumentTypeError(f"must be from 0 to 65535, not {quote(text)}")
    return int(text)


def cores(text: str) -> int:
    if not (text.isdecimal() and int(text) > 0):
        raise ArgumentTypeError(f"must be a whole number from 1 up, not {quote(text)}")
    return int(text)


def actions(text: str) -> Actions:
    pairs = [part.partition("=") for part in text.split(",")]
    given = {button.strip(): name.strip() for button, _, name in pairs}
    if not (all(given.values()) and given.keys() <= fields(Actions).keys() and len(given) == len(pairs)):
        raise ArgumentTypeError(f"must be like jump=A,left=B,right=C, not {quote(text)}")
    return Actions(**given)


def map_role(text: str) -> tuple[str, str]:
    name, _, role = text.rpartition("=")
    if not name or role not in ROLES:
        raise ArgumentTypeError(f"must be NAME=ROLE, where ROLE is one of {', '.join(ROLES)}")
    return name, role


def number_role(text: str) -> tuple[str, str]:
    role, sign, formula = text.partition("=")
    if not sign:
        raise ArgumentTypeError("must be ROLE=NUMBER, such as jump_speed=JUMP, or ROLE= for none")
    return role.strip(), formula.strip()

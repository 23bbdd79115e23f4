"""Convert a project to another unit of length. Which numbers are lengths is read from their declarations."""

from typing import Any

from attrs import evolve

from jumpcore.design.numbers import tidy
from jumpcore.errors import InputError
from jumpcore.model import Project, Solid, Track
from jumpcore.model.params import Number, Value, fields
from jumpcore.model.paths import number_at


def unit_factor(project: Project, units: str) -> float:
    """How many of `units` make one of the project's."""
    per_metre = {"m": 1.0, "cm": 100.0, "px": project.pixels_per_metre, "unit": project.units_per_metre}
    if fault := fields(Project)["units"].param.fault(units):
        raise InputError(fault, "units")
    return per_metre[units] / per_metre[project.units]


def convert_units(project: Project, units: str) -> Project:
    """The same jumps and levels, counted in `units`, by the project's `pixels_per_metre` and `units_per_metre`."""
    return project if units == project.units else rescale(project, unit_factor(project, units), units)


def rescale(project: Project, factor: float, units: str) -> Project:
    """Every length, speed and acceleration multiplied by `factor`, and called `units`."""
    knobs = tuple(
        evolve(knob, min=scale_length(knob.min, factor), max=scale_length(knob.max, factor))
        if number_at(project, project.knob_path(knob)).has_length
        else knob
        for knob in project.knobs
    )
    scaled: Project = _scaled(project, factor, False)
    return evolve(scaled, units=units, knobs=knobs)


def scale_length(length: float, factor: float) -> float:
    """Short if only the last bits are lost by that, so that there and back gives the number that was typed."""
    product = length * factor
    return short if abs((short := tidy(product)) - product) <= 1e-15 * abs(product) else product


def yardstick(project: Project) -> tuple[float, str]:
    """The length that figures are shown as multiples of, and its name."""
    if project.metrics_in == "tiles" and project.tile_size:
        return project.tile_size, "tiles"
    if project.metrics_in == "heights" and project.character.height:
        return project.character.height, "heights"
    return 1.0, project.units


def _scaled(value: Any, factor: float, is_length: bool) -> Any:
    if isinstance(value, tuple):
        return tuple(_part(item, factor, is_length, index) for index, item in enumerate(value))
    if not isinstance(value, Value):
        return scale_length(value, factor) if is_length and value is not None else value
    parts = {}
    for name, field in fields(type(value)).items():
        declared = isinstance(field.param, Number) and field.param.has_length
        corners = (type(value), name) in ((Solid, "points"), (Track, "by"))
        parts[name] = _part(getattr(value, name), factor, declared or corners, field.key)
    return type(value)(**parts)


def _part(value: Any, factor: float, is_length: bool, key: str | int) -> Any:
    try:
        return _scaled(value, factor, is_length)
    except InputError as error:
        raise error.within(key) from None

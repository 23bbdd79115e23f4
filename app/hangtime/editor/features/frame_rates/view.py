"""The frame-rate view: the selected jump at other rates, as curves and as a table of apex errors."""

from hangtime.editor.common.arcs import thinned
from hangtime.editor.features.frame_rates.commands import RatesState
from hangtime.editor.features.frame_rates.description import RatePlotData, RatesData, RatesWaitingData
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import SHEET
from jumpcore import Flight
from jumpcore.design.convert.units import yardstick
from jumpcore.design.measure.frame_rates import (
    LARGE_SPREAD,
    RATES,
    SLOWEST_PLAYED,
    RateStudy,
    RateTrial,
    study_in_steps,
)
from jumpcore.design.numbers import figure, length_text, round_step, time_text
from jumpcore.model.physics import INTEGRATORS


def describe_rates(store: Store) -> RatesData | RatesWaitingData:
    engine = store.project.engine
    inputs = store.tuning, store.jump, store.focus.hold
    study, fresh = store.background.ask("rates", inputs, lambda: study_in_steps(*inputs), SHEET)
    if study is None or not fresh:
        return {"waiting": "Flying the jump at each rate…"}
    if not study.trials:
        return {"waiting": f"“{store.jump.name}” does not rise and land, so it has no apex to compare."}
    size, units = yardstick(store.project)
    drawn = store.state(RatesState).integrator or engine.integrator
    own = length_text(study.own.apex.position[1] / size, units)
    hold = "" if store.focus.hold is None else f", let go at {time_text(max(store.focus.hold, store.tuning.dt))},"
    steps = f"{INTEGRATORS[engine.integrator]} at {engine.hz:g} Hz"
    return {
        "about": f"“{store.jump.name}”{hold} peaks at {own} under {steps}. Here are its numbers under other steps.",
        "units": units,
        "drawn": drawn,
        "columns": [_name(trial) for trial in study.trials[drawn]],
        "rows": [
            {
                "key": key,
                "name": name,
                "own": key == engine.integrator,
                "cells": [[_percent(trial.error), figure(trial.apex_height / size)] for trial in study.trials[key]],
                "spread": f"{study.spread(key):.1%}",
                "large": study.spread(key) > LARGE_SPREAD,
            }
            for key, name in INTEGRATORS.items()
        ],
        "warning": _warning(study, engine.integrator, size, units),
        "note": f"The spread is from {SLOWEST_PLAYED:g} Hz up. The dropped frame is one step of twice the length, "
        f"where it matters most: here at {time_text(study.trials[drawn][-1].dropped_at or 0)}. "
        "A game with a fixed timestep never takes one.",
        "plots": _plots(study, drawn, size),
    }


def _name(trial: RateTrial) -> str:
    return f"{trial.hz:g} Hz" + ("" if trial.dropped_at is None else ", one dropped")


def _percent(error: float) -> str:
    size = f"{abs(error):.1%}"
    return size if size == "0.0%" else ("+" if error > 0 else "−") + size


def _warning(study: RateStudy, integrator: str, size: float, units: str) -> str | None:
    if study.spread(integrator) <= LARGE_SPREAD:
        return None
    heights = [trial.apex_height / size for trial in study.trials[integrator] if trial.hz >= SLOWEST_PLAYED]
    steadiest = min(INTEGRATORS, key=lambda key: (study.spread(key) > LARGE_SPREAD, key == "exact", study.spread(key)))
    other = f", or move to {INTEGRATORS[steadiest]}" if study.spread(steadiest) <= LARGE_SPREAD else ""
    return (
        f"The height depends on the frame rate: between {SLOWEST_PLAYED:g} and {RATES[-1]:g} Hz it runs from "
        f"{figure(min(heights))} to {length_text(max(heights), units)}. Step the jump at one fixed rate{other}."
    )


def _plots(study: RateStudy, integrator: str, size: float) -> list[RatePlotData]:
    """Height over time, whole and around the apex. The page only draws the points."""
    flights = [study.own, *(trial.flight for trial in study.trials[integrator])]
    end = max(flight.end.time for flight in flights)
    whole = 0.0, end * 1.02, 0.0, max(flight.apex.position[1] for flight in flights) / size * 1.06
    peaks = [study.own.apex, *(trial.flight.apex for trial in study.trials[integrator] if trial.hz >= SLOWEST_PLAYED)]
    tops, times = [peak.position[1] / size for peak in peaks], [peak.time for peak in peaks]
    margin = max(max(tops) - min(tops), 0.05 * max(tops))
    near = max(0.0, min(times) - end / 8), max(times) + end / 8, max(0.0, min(tops) - margin), max(tops) + margin / 4
    return [_plot("The whole jump", flights, size, whole), _plot("Around the apex", flights, size, near)]


def _plot(title: str, flights: list[Flight], size: float, bounds: tuple[float, float, float, float]) -> RatePlotData:
    """Positions are percentages of the frame, from its top left."""
    start, end, low, high = bounds

    def x(time: float) -> float:
        return round((time - start) / (end - start) * 100, 2)

    def y(height: float) -> float:
        return round((high - height) / (high - low) * 100, 2)

    return {
        "title": title,
        "lines": [" ".join(f"{x(s.time)},{y(s.position[1] / size)}" for s in thinned(f.samples)) for f in flights],
        "times": [(x(mark), f"{mark:g} s") for mark in _marks(start, end)],
        "heights": [(y(mark), f"{mark:g}") for mark in _marks(low, high)],
    }


def _marks(low: float, high: float) -> list[float]:
    step = round_step((high - low) / 6)
    return [n * step for n in range(int(low / step), int(high / step) + 1) if n * step >= low]

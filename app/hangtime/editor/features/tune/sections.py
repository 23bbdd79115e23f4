"""The inspector's groups for designing by result and by feel."""

from functools import cache

from hangtime.editor import preview
from hangtime.editor.common.scales import span_of
from hangtime.editor.features.tune.commands import FeelState, feel_sliders
from hangtime.editor.features.tune.whole import switch_rows
from hangtime.editor.forms.description import Row, Section
from hangtime.editor.forms.sections import row_of
from hangtime.editor.shell import Store
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import TAP, Goals, Tuning
from jumpcore.design.numbers import figure, length_text
from jumpcore.design.solve.feel import Feel
from jumpcore.design.solve.results import held, held_results
from jumpcore.model.params import fields
from jumpcore.model.paths import number_at

_KNOWN_GAMES = ("Celeste", "Super Mario Bros.", "Sonic 1", "Quake III", "Minecraft")


def design_state(store: Store) -> object:
    return store.state(FeelState).feel_sliders, switch_rows(store)


def design_sections(store: Store) -> list[Section]:
    inputs = store.jump, store.tuning, design_state(store), store.project.units, store.size
    return store.cached("design groups", inputs, lambda: [result_section(store), feel_section(store)])


def result_section(store: Store) -> Section:
    tap = preview.metrics_for(store, TAP)
    values = held_results(preview.metrics_for(store, None)) | {"tapped_height": tap.apex_height if tap.peaks else None}
    rows: list[Row] = []
    goals = Goals()
    for name, value in values.items():
        param = number_at(goals, (name,))
        _, most = span_of(param, store.size, value or 0) or (0, 1)
        text = "–" if value is None else f"{value:.3f}" if param.unit == "s" else figure(value)
        row = row_of(("goal", name), param, "number", text, "solver")
        row |= {
            "commands": "goal",
            "help": f"{param.help} Set it, and the jump's numbers follow.",
            "unit": param.unit.format(store.project.units),
            "fill": round((value or 0) / most, 3),
            "locked": getattr(store.jump.locks, name) is not None,
        }
        rows.append(row)
    return {"id": "result", "title": "Design by result", "folded": False, "fields": rows, "spare": []}


def feel_section(store: Store) -> Section:
    now, metrics = feel_sliders(store), preview.metrics_for(store, None)
    rows = [
        row_of(("feel", name), field.param, "slider", getattr(now.feel, name), "solver#feel")
        for name, field in fields(Feel).items()
    ]
    rows += switch_rows(store)
    note = "Each holds the height."
    start = Tuning.of(now.start), now.start.jumps[store.focus.jump]
    if start != (store.tuning, store.jump) and metrics.distance is not None:
        gain = metrics.distance - (held(*start).distance or 0)
        amount = length_text(abs(gain), store.project.units)
        note = f"{amount} of distance {'gained' if gain > 0 else 'lost'}."
        if (had := now.start.character.run_speed) != (has := store.project.character.run_speed):
            note = f"The run speed goes from {figure(had)} to {figure(has)}, which keeps the distance."
    own = [_times("This jump", metrics.apex_time, metrics.air_time)] if metrics.air_time else []
    times = [*own, *_known_times()]
    return {"id": "feel", "title": "Feel", "folded": True, "fields": rows, "spare": [], "note": note, "times": times}


def _times(name: str, rise: float, air_time: float) -> tuple[str, float, float]:
    return name, round(rise, 2), round(air_time - rise, 2)


@cache
def _known_times() -> list[tuple[str, float, float]]:
    games = (point for point in STARTING_POINTS if point.name in _KNOWN_GAMES)
    measured = {game.name: held(Tuning(game.engine, game.character), game.jumps[0]) for game in games}
    return [_times(name, metrics.apex_time, metrics.air_time or 0) for name, metrics in measured.items()]

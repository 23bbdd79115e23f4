"""Checks a tuning that was only read against a jump that was logged in the game, and corrects it."""

from attrs import evolve

from jumpcore.design.fit.log_fit import Fitted, fit_in_steps
from jumpcore.design.fit.logged_jumps import LoggedJump
from jumpcore.design.numbers import in_full, short
from jumpcore.design.steps import Steps
from jumpcore.errors import InputError
from jumpcore.game.turning import with_numbers
from jumpcore.game.turning.following import bindings_of, bound_fields, field_name, strayed
from jumpcore.model import Project
from jumpcore.model.bindings import Figure
from jumpcore.motion.flight import fly
from jumpcore.motion.geometry.world import flat_ground
from jumpcore.motion.state import launch
from jumpcore.motion.tuning import Tuning

_MOST_SHARE = 0.015  # Of the apex height, as RMS. Factors that do no better would only hide a wrong formula.


def _as_saved(project: Project) -> Project:
    """The tuning of the game as its files have it, which is the game that a log comes from."""
    return with_numbers(project, {number.name: number.saved for number in bindings_of(project).numbers})


def with_logged(project: Project, logged: LoggedJump, jump: str | None = None, hold: float | None = None) -> Project:
    """The project with the log's figures as what was measured. The air time counts only if the jump lands level."""
    scale, saved = bindings_of(project).scale, _as_saved(project)
    flight = fly(Tuning.of(saved), flat_ground(0.0), launch(saved.jump(jump)), hold)
    pairs = {
        "apex" if hold is None else "released height": (logged.apex_height / scale, flight.apex.position[1] / scale),
        "time to apex": (logged.apex_time, flight.apex.time),
    }
    (before, last), step = logged.heights[-2:], logged.times[-1] - logged.times[-2]
    if abs(logged.floor) < 0.02 * logged.apex_height and last <= 2 * (before - last):
        pairs["air time"] = logged.times[-1] + step * last / (before - last), flight.samples[-1].time
    measured = tuple(Figure(name=name, game=short(game), tuning=short(own)) for name, (game, own) in pairs.items())
    return evolve(project, bindings=evolve(bindings_of(project), measured=measured))


def fit_bindings(project: Project, logged: LoggedJump, jump: str | None, hold: float | None) -> Steps[Fitted]:
    """Fits the tuning to the log by putting factors into its formulas, so that the game's numbers stay as they are."""
    bindings = bindings_of(project)
    # A jump from a standstill would pass for a lower run speed, so only the heights are fitted.
    fitted = yield from fit_in_steps(_as_saved(project), evolve(logged, distances=None), jump, hold, "keep")
    if fitted.difference.rms > _MOST_SHARE * logged.apex_height + 2 * logged.noise:
        raise InputError(
            f"the nearest fit is {fitted.difference.share:.0%} from the log, so the game's jump has a part that the "
            "tuning lacks; correct the roles"
        )
    saved, changed = bindings_of(fitted.project).values, strayed(fitted.project)
    fields, notes = [], []
    for binding, field in zip(bindings.fields, bound_fields(project), strict=True):
        if field.path in changed:
            if not (value := changed[field.path]) or not field.value(saved):
                raise InputError(f"the log has no place for {field_name(project, field.path)}; correct the roles")
            factor = in_full(short(value / field.value(saved)))
            binding = evolve(binding, formula=f"({binding.formula}) * {factor}")
            notes.append(f"The formula for {field_name(project, field.path)} is multiplied by {factor}.")
        fields.append(binding)
    corrected = with_numbers(evolve(fitted.project, bindings=evolve(bindings, fields=tuple(fields))), {})
    return evolve(fitted, project=with_logged(corrected, logged, jump, hold), notes=(*fitted.notes, *notes))

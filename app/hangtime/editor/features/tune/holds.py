"""The selected jump at other holds of the button: its tap, the outline of all holds, and the traps in them."""

from hangtime.editor import preview
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import HOLDS, Job
from jumpcore import TAP, Flight
from jumpcore.design.measure.holds import Trial, try_holds
from jumpcore.design.measure.outline import reach_outline
from jumpcore.design.measure.traps import Trap, find_traps, is_for_the_air
from jumpcore.motion.phases import heeds_button, is_steered
from jumpcore.motion.play.ground import floor_under


def other_arc(store: Store) -> tuple[str, Flight] | None:
    """The tap beside a held jump, or the full hold beside a tap."""
    if not heeds_button(store.jump):
        return None
    hold = store.focus.hold
    if hold is not None and hold <= store.tuning.dt:
        return "held", preview.in_level(store, store.tuning, store.jump, None, "other arc")
    return "tap", preview.in_level(store, store.tuning, store.jump, TAP, "other arc")


def trials(store: Store) -> list[Trial]:
    """The selected jump over flat ground at every hold or, until that is worked out, held and tapped."""
    tuning, jump = store.tuning, store.jump

    def job() -> Job[list[Trial]]:
        tried = []
        for trial in try_holds(tuning, jump):
            tried.append(trial)
            yield
        return tried

    # During a gesture the job would be dropped before it finished, and would only take a core from the drawing.
    tried, fresh = store.background.ask("holds", (tuning, jump), None if store.in_gesture else job, HOLDS)
    if tried and fresh:
        return tried
    return [(hold, preview.metrics_for(store, hold).flight) for hold in (None, TAP)]


def has_outline(store: Store) -> bool:
    """The outline holds only for a jump that the stick steers throughout."""
    jump = store.jump
    return is_steered(jump) and not preview.on_rail(store) and not is_for_the_air(jump) and not preview.aimed(store)


def outline(store: Store) -> list[tuple[float, float]]:
    """The outline of what the jump can get to, from the take-off, down to the level's lowest platform."""
    tried = trials(store)
    flights = [flight for _, flight in tried]
    if (depth := preview.feet(store)[1] - store.world.lowest_top) > 0:
        hold, _ = max(tried, key=lambda trial: trial[1].end.time)
        flights.append(preview.fly_down(store.tuning, store.jump, hold, depth))
    return reach_outline(flights)


def traps(store: Store) -> list[Trap]:
    found = find_traps(store.jump, trials(store), store.project.units)
    # A dash runs along a floor as well, and a pre-jump is shown where it is made, off the edge.
    is_dash = store.jump.name == store.project.character.dash.jump
    if is_for_the_air(store.jump) and (
        is_dash or preview.late_jump(store) or floor_under(store.rules, preview.feet(store)) is None
    ):
        return [trap for trap in found if trap.kind != "never_rises"]
    return found

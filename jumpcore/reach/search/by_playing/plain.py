"""What a player would try first: run to the edge, hold jump, and spend each move in the air as the fall needs it."""

from itertools import product

from jumpcore.abilities.dash.aims import dash_names
from jumpcore.abilities.dash.rule import has_a_dash
from jumpcore.design.steps import Steps
from jumpcore.motion.play.changes import action
from jumpcore.motion.play.modes import BUTTONS, Button
from jumpcore.reach.search.found import Findings
from jumpcore.reach.search.pilot import Pilot, Trip, pressing
from jumpcore.reach.search.stick import stick_towards
from jumpcore.reach.search.takeoffs import Takeoffs
from jumpcore.reach.terrain.geometry import XY, inset

_FALLEN = 0.5, 1.0, 0.0, 0.75, 0.25  # Shares of the height over the goal that are given up before a move in the air.


def run_and_hold(takeoffs: Takeoffs, findings: Findings, source: int, goal: int) -> Steps[None]:
    """Do nothing unless the goal lies past an end of the surface."""
    pilot, rules, character = takeoffs.pilot, takeoffs.pilot.rules, takeoffs.pilot.rules.character
    surface, (left, bottom, right, _) = pilot.terrain.surfaces[source], pilot.terrain.bounds_of(goal)
    if left <= surface.right and right >= surface.left:
        return
    way, edge = (1, takeoffs.span_of(source)[1]) if left > surface.right else (-1, takeoffs.span_of(source)[0])
    landing = inset(surface.left, left, right, character.width + takeoffs.run_ups[-1]), bottom
    resting = takeoffs.rest(source, edge).player
    jumps = {button: rules.jumps[name] for button in BUTTONS if (name := action(rules, resting, "ground", button))}
    shares = _FALLEN if character.air_jumps or character.moves.air_attack or character.dash.jump else _FALLEN[:1]
    climbs = (0.0, 1.0) if (1, 1) in dash_names(character.dash) else (0.0,)
    for (button, jump), share, climb in product(jumps.items(), shares, climbs):
        charge = None if jump.charge_time is None else (button, round(jump.charge_time / rules.tuning.dt) + 1)
        if not findings.is_done(goal) and (trip := takeoffs.running_at(source, edge, way, charge)):
            yield from _fly(pilot, findings, trip, None if charge else button, landing, share, climb)
    if character.dash.jump and character.dash.jump_out:  # One tick of the dash ends at the edge.
        stride = sum(it.forward_speed or 0.0 for it in rules.jumps[character.dash.jump].phases[:1]) * rules.tuning.dt
        start = (surface.right if way > 0 else surface.left) - way * (stride + takeoffs.margin)
        for share, climb in product(shares, climbs):
            if not findings.is_done(goal) and (trip := takeoffs.running_at(source, start, way, None)):
                dashing = pilot.tick(trip, pressing("dodge", way))
                yield from _fly(pilot, findings, dashing, "jump", landing, share, climb)


def _fly(
    pilot: Pilot, findings: Findings, trip: Trip, button: Button | None, goal: XY, share: float, climb: float
) -> Steps[None]:
    """A dash is aimed with this `climb`."""
    tuning, character = pilot.tuning, pilot.rules.character
    peak = trip.player.position[1]
    for tick in range(tuning.max_ticks):
        player, (x, y, _) = trip.player, trip.player.position
        peak, jumps_left = max(peak, y), len(character.air_jumps) - player.air_jumps
        spare: Button | None = "attack" if character.moves.air_attack and not player.air_attacked else None
        spare = "dodge" if has_a_dash(pilot.rules, player) else spare
        spare = "jump" if jumps_left else spare
        low = y + 2 * player.velocity[1] * tuning.dt <= peak - share * max(0.0, peak - goal[1])
        if tick and spare and player.velocity[1] < 0 and low and abs(goal[0] - x) > character.width:
            button, peak = (None, peak) if getattr(player.last, spare) else (spare, y)
        move = round(stick_towards(tuning, goal[0] - x, player.velocity[0], True), 3)
        up = climb if button == "dodge" and not player.last.dodge else 0.0
        trip = pilot.tick(trip, pressing(button, move, up))
        findings.passing(trip)
        if trip.player.mode != "air":
            break
        if tick % 64 == 63:
            yield
    findings.arrive(trip)
    yield

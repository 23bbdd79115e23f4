"""The level as the page draws it in play, and the controls that it needs."""

from hangtime.editor.canvas.items.fixtures import FixtureKind, line_of
from hangtime.editor.canvas.items.kinds import all_kinds
from hangtime.editor.canvas.items.pickups import PickupKind, what_it_does
from hangtime.editor.canvas.items.solids import SolidKind
from hangtime.editor.canvas.items.stops import StopKind
from hangtime.editor.canvas.lens import lens_for
from hangtime.editor.common.scales import body_size
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.play.context import PlayContext
from hangtime.editor.features.play.controls import runs_up_the_screen
from hangtime.editor.features.play.description import (
    DrawingData,
    FramingData,
    ProgressData,
    SceneData,
    SolidData,
)
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.shell import Store
from jumpcore import Solid, simulate
from jumpcore.abilities.lift.timetable import legs_of
from jumpcore.abilities.locks.state import Progress
from jumpcore.design.numbers import round_step
from jumpcore.formats.theme import VARIABLE_NAMES
from jumpcore.motion.play.rules import Rules

# Play has its own way to draw these, since they move, vanish, or look different as the character's depth changes.
_IN_THE_SCENE = SolidKind, StopKind, FixtureKind, PickupKind


def describe_drawing(store: Store) -> DrawingData:
    """Every other kind of thing, as its class draws it."""
    sketch, captions = Sketch(), []
    for kind in (kind(store) for kind in reversed(all_kinds(store)) if kind not in _IN_THE_SCENE):
        kind.lens, kind.theme = lens_for(False, store.level.gravity_angle), VARIABLE_NAMES
        kind.draw_in_play(sketch)
        captions += kind.captions_in_play()
    return {"rows": sketch.rows, "captions": captions}


def describe_scene(context: PlayContext, rules: Rules) -> SceneData:
    """All positions are in the level's own coordinates."""
    level = context.level
    goals = {solid.id for solid in level.checked_solids}
    return {
        "solids": [_solid(solid, solid.id in goals) for solid in level.solids],
        "fixtures": [{"kind": each.kind, "name": each.name, "points": line_of(each)} for each in level.fixtures],
        "pickups": [pickup.bounds for pickup in level.pickups],
        "floor": not level.solids,  # Then there is flat ground at the start.
        "start": context.start,
        "up": rules.upright.up,
        "right": rules.upright.right,
    }


def _solid(solid: Solid, named: bool) -> SolidData:
    near, (left, bottom, right, top) = solid.z or 0.0, solid.bounds
    return {
        "kind": solid.kind,
        "outline": solid.outline,
        "bounds": solid.bounds,
        "box": solid.points is None,
        "open": solid.is_line,
        "z": (near, near + solid.depth) if solid.depth else None,
        "spring": bool(solid.spring),
        "drops": solid.can_be_dropped_through,
        "changes": bool(solid.opens_with or solid.is_fragile),
        "label": what_it_does(solid) or solid.surface or solid.feel or (solid.id if named else None),
        "path": [((left + right) / 2 + x, (bottom + top) / 2 + y) for leg in legs_of(solid) for x, y in leg[1:3]],
    }


def describe_progress(rules: Rules, progress: Progress) -> ProgressData:
    level, due = rules.level, {solid for _, solid in progress.due}
    solids = list(enumerate(map(rules.upright.solid, level.solids))) if level.changes else []
    return {
        "taken": [number for name, number in level.pickup_numbers.items() if name in progress.taken],
        "gone": [number for number, solid in solids if progress.lacks(solid)],
        "going": [number for number, solid in solids if solid in due],
    }


def describe_framing(context: PlayContext) -> FramingData:
    """How much the camera should take in: a few jumps across, and a few up."""
    project = context.own or context.project  # A swap must not zoom, or the two could not be compared.
    size, metrics = body_size(project), simulate(project)
    high = min(max(metrics.apex_height, size), 20 * size) + project.character.height
    far = min(max(metrics.distance or 0, 2 * size), 40 * size)
    return {"width": 2.7 * far, "height": 3.1 * high, "grid": round_step(high / 3), "units": project.units}


def describe_controls(game: PlaySession) -> list[tuple[list[str], str]]:
    """The controls that do something in this level, and what."""
    level, upright = game.context.level, game.rules.upright
    hints = [ability.hints(game.rules) for ability in game.rules.abilities]
    hints += [{"down": "with jump, drop through"}] * any(solid.can_be_dropped_through for solid in level.solids)

    def does(control: str) -> str:
        return " · ".join(dict.fromkeys(each[control] for each in hints if control in each))

    run, (up, down) = ["left", "right"], ("up", "down") if upright.up[1] > 0 else ("down", "up")
    if runs_up_the_screen(upright):
        run, (up, down) = ["up", "down"], ("right", "left") if upright.up[0] > 0 else ("left", "right")
    sticks = [(run, "run"), ([up], does("up")), ([down], does("down"))]
    if game.from_above:
        sticks = [(["left", "right", "up", "down"], "run")]
    buttons = [(["jump"], does("jump") or "jump"), (["attack"], does("attack")), (["dodge"], does("dodge"))]
    buttons.append((["sprint"], "sprint" if game.rules.character.sprint_speed else ""))
    return [(names, what) for names, what in (*sticks, *buttons) if what]

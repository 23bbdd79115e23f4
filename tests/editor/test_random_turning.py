"""Whatever is done to a tied project, its player moves as the game's would with the tuned numbers."""

import os
import random

import pytest
from attrs import evolve

from jumpcore import simulate
from jumpcore.game.turning import with_numbers
from tests.editor.session import Session
from tests.editor.test_random_tuning import drag_on_canvas, drag_on_timeline, press_key, use_inspector
from tests.game.bound import double_jump, height_and_time

STEPS = int(os.environ.get("HANGTIME_RANDOM_STEPS", 40))


def use_another_control(session, chance):
    goal = ["goal", chance.choice(["apex_height", "apex_time", "fall_time", "distance", "tapped_height"])]
    name, arguments = chance.choice(
        [
            ("goal.step", {"path": goal, "steps": chance.randint(-20, 20)}),
            ("goal.lock", {"name": goal[1]}),
            ("feel.slide", {chance.choice(["snappier", "heavier_fall", "more_hang"]): chance.uniform(-1, 1)}),
            ("number.step", {"path": ["bindings", "numbers", chance.randrange(4), "tuned"], "steps": 30}),
            ("field.set", {"path": ["units"], "value": chance.choice(["m", "px", "cm"])}),
            ("field.set", {"path": ["profile"], "value": chance.choice(["unity_2d", "godot_rigid", "custom"])}),
            ("jump.shift", {"by": chance.choice([-1, 1])}),
            (chance.choice(["jump.add", "jump.duplicate", "jump.delete", "jump.convert", "number.back"]), {}),
        ]
    )
    session.do(name, **arguments).do("gesture.end")


def flights(project):
    """Of the ground jump and each air jump, held and let go, in the game's units and away from any level."""
    bare = evolve(project, levels=())
    names = (project.jumps[0].name, *project.character.air_jumps)
    all_metrics = [simulate(bare, name, hold=hold) for name in names for hold in (None, 0.1)]
    scale = project.bindings.scale
    return [
        it for each in all_metrics for it in (each.apex_height / scale, each.air_time, (each.distance or 0) / scale)
    ]


@pytest.mark.parametrize("make", [double_jump, height_and_time])
def test_the_arc_is_always_what_the_numbers_give(make):
    session, chance = Session().open(make()), random.Random(f"{make.__name__} {STEPS}")
    uses = [drag_on_canvas, drag_on_timeline, use_inspector, press_key, use_another_control, use_another_control]
    for _ in range(STEPS):
        chance.choice(uses)(session, chance)
        if (project := session.store.project).bindings is None:
            session.do("undo")
        else:
            assert flights(project) == pytest.approx(flights(with_numbers(make(), project.bindings.values)), rel=1e-4)

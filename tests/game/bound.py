"""Projects that are tied to a game's numbers, in each of the usual ways."""

from jumpcore import Engine
from jumpcore.game.reading.tuning import bound_tuning
from jumpcore.model.bindings import Bindings, GameNumber

SHARED = "every rigid body in the game"


def bound(roles, values, integrator="semi_implicit", whole=(), shared=(), unnamed=()):
    numbers = tuple(
        GameNumber(
            name=name,
            file="project.godot" if name in shared else "player/player.gd",
            key=name,
            saved=value,
            whole=name in whole,
            also_used_by=SHARED if name in shared else None,
            code=f"velocity.y *= {value}" if name in unnamed else None,
        )
        for name, value in values.items()
    )
    engine = Engine(hz=60, integrator=integrator)
    return bound_tuning(roles, Bindings(engine="godot", numbers=numbers), "godot_character", engine, box=(16, 32))


def plain(**more):
    roles = {"jump_speed": "JUMP", "gravity": "gravity", "run_speed": "SPEED"}
    return bound(roles, {"JUMP": -400.0, "gravity": 980.0, "SPEED": 300.0}, **{"shared": ["gravity"], **more})


def height_and_time(**more):
    roles = {"jump_height": "height", "time_to_apex": "rise", "time_to_fall": "fall", "run_speed": "speed"}
    return bound(roles, {"height": 100.0, "rise": 0.4, "fall": 0.3, "speed": 200.0}, **more)


def double_jump(**more):
    roles = {
        "jump_speed": "JUMP", "air_jump_speed": "JUMP", "gravity": "gravity", "run_speed": "SPEED",
        "release_speed_scale": "cut", "max_fall_speed": "TERMINAL", "coyote_time": "COYOTE",
    }  # fmt: skip
    values = {"JUMP": -725.0, "gravity": 2100.0, "SPEED": 300.0, "cut": 0.6, "TERMINAL": 700.0, "COYOTE": 0.1}
    return bound(roles, values, **{"shared": ["gravity"], "unnamed": ["cut"], "whole": ["TERMINAL"], **more})

"""Play proofs in real Godot 4 through the exported 2D body, and say which arrive."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from attrs import evolve

from jumpcore import Project, Reach, Replay, Solid
from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.export import export
from jumpcore.game.measuring.godot import Godot, required_godot
from jumpcore.motion.play.replaying import inputs_of, start_of
from jumpcore.motion.state import ORIGIN, Input
from jumpcore.reach.terrain.openings import Opening

_DRIVER = Path(__file__).with_suffix(".gd")
_SETTLING = 3  # Ticks in which a new body finds the floor.
_GRACE = 0.25  # Seconds for which the last input is held on.
_NARROWER = 0.25  # Pixels by which the shape is smaller than the box, to make up for that margin.
_NEAR = 1.0  # Pixels. A body keeps a margin from what it touches.

Row = tuple[float, float, bool]
"""The feet after a tick, and whether they are on the ground."""


class Claim(NamedTuple):
    """Input that is said to lead to a place."""

    replay: Replay
    end: int


class Course(NamedTuple):
    """A level in pixels, with gravity straight down."""

    project: Project
    reach: Reach
    claims: Sequence[Claim]


def paths_in_godot(courses: Sequence[Course]) -> list[list[list[Row]]]:
    """For each claim of each course. One process plays them all, so they must have one tick rate."""
    (hz,) = {round(course.project.engine.hz) for course in courses}
    with tempfile.TemporaryDirectory(prefix="hangtime-") as name:
        files = {
            "project.godot": f"config_version=5\n[physics]\ncommon/physics_ticks_per_second={hz}\n",
            "proofs.json": json.dumps([_described(course, f"export{n}") for n, course in enumerate(courses)]),
        }
        for n, course in enumerate(courses):
            files |= {f"export{n}/{file}": text for file, text in export(course.project, "godot").files.items()}
        for file, text in files.items():
            Path(name, file).parent.mkdir(exist_ok=True)
            Path(name, file).write_text(text, encoding="utf-8")
        arguments = "--fixed-fps", str(hz), "--script", str(_DRIVER)
        with Godot(required_godot(None), Path(name), Path(name), *arguments) as godot:
            paths = [godot.ask({"level": number}) for number in range(len(courses))]
            if errors := godot.errors():
                raise RuntimeError(errors[0])
    return paths


def arrives(reach: Reach, claim: Claim, path: Sequence[Row]) -> bool:
    """Whether it ends standing on the surface, or goes out by the exit, and has touched no hazard on the way."""
    dt, places = reach.rules.tuning.dt, [start_of(claim.replay) or ORIGIN, *((x, y, 0.0) for x, y, _ in path)]
    for tick, (x, y, on_ground) in enumerate(path):
        if _touches_a_hazard(reach, x, y, (tick + 1) * dt):
            return False
        if claim.end >= len(reach.surfaces):
            if _widened(reach.openings[claim.end - len(reach.surfaces)]).is_left_by(*places[tick : tick + 2]):
                return True
            continue
        surface = reach.surfaces[claim.end]
        dx, dy = offset_of(surface.mover, (tick + 1) * dt) if surface.mover else (0.0, 0.0)
        near = _NEAR + 2 * dt * (surface.mover.path.speed if surface.mover and surface.mover.path else 0.0)
        over = surface.left - near <= x - dx <= surface.right + near
        stands = on_ground and over and abs(y - dy - surface.height_at(x - dx)) <= near
        if stands and (surface.mover or surface.spring or tick == len(path) - 1):
            return True
    return False


def _widened(opening: Opening) -> Opening:
    x, y = (0.0, _NEAR) if opening.side in ("left", "right") else (_NEAR, 0.0)
    return evolve(opening, bounds=opening.bounds.grown(x, y, y))


def _touches_a_hazard(reach: Reach, x: float, y: float, time: float) -> bool:
    if (hazards := reach.kept.get("hazards")) is None:
        hazards = reach.kept["hazards"] = reach.rules.world.lacking(lambda solid: solid.kind != "hazard")
        hazards.movers = [each for each in hazards.movers if each[1].kind == "hazard"]
    return not hazards.at(time).is_free((x, y, 0.0))


def _described(course: Course, folder: str) -> dict[str, Any]:
    character, hz = course.project.character, course.project.engine.hz
    plays = [list(inputs_of(claim.replay, hz)) or [Input()] for claim in course.claims]
    plays = [inputs + inputs[-1:] * round(_GRACE * hz) for inputs in plays]
    ticks = max(map(len, plays))
    return {
        "folder": folder,
        "size": (character.width - _NARROWER, character.height - _NARROWER),
        "lift": _NARROWER / 2,
        "settling": _SETTLING,
        "solids": [_solid(solid, ticks, hz) for solid in course.reach.level.solids if solid.kind != "hazard"],
        "proofs": [
            {"start": claim.replay.start, "inputs": list(map(_held, inputs))}
            for claim, inputs in zip(course.claims, plays, strict=True)
        ],
    }


def _solid(solid: Solid, ticks: int, hz: float) -> dict[str, Any]:
    offsets = [offset_of(solid, (tick + 1) / hz) for tick in range(ticks)] if solid.path else []
    return {
        "kind": solid.kind,
        "outline": solid.outline,
        "is_box": not solid.points,
        "spring": solid.spring or "",
        "drop_through": solid.drop_through,
        "offsets": offsets,
    }


def _held(input: Input) -> dict[str, float]:
    buttons = {name: True for name in ("jump", "attack", "dodge", "sprint") if getattr(input, name)}
    return {"move": input.move, **buttons} | ({"up" if input.climb > 0 else "down": True} if input.climb else {})

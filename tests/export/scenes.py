"""Scenes of boxes for the exported Godot bodies, which `harness/bodies/scenes.gd` builds and plays at 60 Hz.

Lengths are the project's, with y up. Input is written as in the examples: "12>j" is 12 frames of right and jump.
"""

import json

from attrs import frozen

from jumpcore import Project, Replay
from jumpcore.examples.parts import runs_of
from jumpcore.export import export
from jumpcore.motion.play.replaying import inputs_of
from tests.export.runners import scale_for
from tests.export.tools import HARNESS, run_godot, write

PHYSICS = {"2d": "", "jolt": "Jolt Physics", "godot_3d": "GodotPhysics3D"}


def block(left, right, bottom, top, *, angle=0, velocity=None, one_way=False, ladder=False, shape="box", **tags):
    """`angle` turns it about the origin, in degrees anticlockwise. In 3D it is 20 m deep."""
    middle, size = ((left + right) / 2, (bottom + top) / 2), (right - left, top - bottom, 2000)
    how = {"angle": angle, "velocity": velocity, "one_way": one_way, "ladder": ladder, "shape": shape, "tags": tags}
    return {"middle": middle, "size": size, **how}


@frozen
class Scene:
    project: Project
    solids: list[dict]
    start: tuple[float, ...]
    inputs: str
    shape: str = "box"
    slope_limit: float = 60
    call: tuple | None = None
    """A frame, a method of the body to call before it, and its arguments."""


@frozen
class Take:
    rows: list
    """The feet's place after each frame, and that frame's events."""

    @property
    def xs(self):
        return [place[0] for place, _ in self.rows]

    @property
    def ys(self):
        return [place[1] for place, _ in self.rows]

    def frames(self, kind):
        return [frame for frame, (_, events) in enumerate(self.rows) for event in events if event[0] == kind]


def play(folder, physics, scenes):
    """Plays all the scenes in one run of Godot, and gives each one's take under the same key."""
    folders, described = {}, []
    for scene in scenes.values():
        if scene.project not in folders:
            folders[scene.project] = f"export{len(folders)}"
            write(folder / folders[scene.project], export(scene.project, "godot").files)
        described.append(_described(scene, folders[scene.project]))
    write(folder, {"scenes.json": json.dumps(described)})
    settings = f'[physics]\n3d/physics_engine="{PHYSICS[physics]}"\n' * (physics != "2d")
    printed = run_godot(folder, HARNESS / "bodies" / "scenes.gd", "--", physics, settings=settings)
    takes = (json.loads(line[2:]) for line in printed.splitlines() if line.startswith("= "))
    return {
        key: Take([(place, [*map(tuple, events)]) for place, events in rows])
        for key, rows in zip(scenes, takes, strict=True)
    }


def _described(scene, folder):
    character = scene.project.character
    held = (
        {"ui_left": it.move < 0, "ui_right": it.move > 0, "ui_accept": it.jump}
        | {"ui_page_up": it.climb > 0, "ui_page_down": it.climb < 0}
        for it in inputs_of(Replay(inputs=runs_of(scene.inputs)), 60)
    )
    return {
        "folder": folder,
        "scale": scale_for("godot")(scene.project),
        "shape": scene.shape,
        "size": (character.width, character.height, character.width),
        "slope_limit": scene.slope_limit,
        "solids": scene.solids,
        "start": scene.start,
        "call": scene.call,
        "inputs": [[action for action, down in frame.items() if down] for frame in held],
    }

"""How known engines step a falling body, and what that knowledge rests on."""

from attrs import frozen

from jumpcore.model.physics import Engine

CUSTOM = "custom"
UP_AXES = {"y": "y up", "-y": "y down", "z": "z up"}


@frozen(kw_only=True)
class Profile:
    name: str
    engine: Engine
    units: str
    up: str = "y"
    """The engine's own up axis, which decides the signs of its numbers. In a project, y is always up."""
    recorded: str | None = None
    """The version whose recorded jumps it reproduces. Without one, it rests on documentation alone."""
    scripted: bool = False
    """Whether the game's script may do the moving, and so decide if gravity comes before the move or after."""
    rigid: bool = False
    """Whether the character is a rigid body, whose drag slows it on every axis."""
    note: str = ""

    @property
    def evidence(self) -> str:
        return f"Checked against a recording of {self.recorded}." if self.recorded else "From documentation alone."

    def describes(self, engine: Engine) -> bool:
        """Whether this engine can be set up to step like that. Any rate will do."""
        integrators = ("explicit", "semi_implicit") if self.scripted else (self.engine.integrator,)
        same_drag = engine.drag_rule == self.engine.drag_rule
        same_steps = engine.substeps == 1 or self.engine.substeps > 1
        return engine.integrator in integrators and same_drag and same_steps and engine.speed_step is None


def _steps(
    drag_rule: str = "exponential", hz: float = 60.0, integrator: str = "semi_implicit", substeps: int = 1
) -> Engine:
    return Engine(hz=hz, integrator=integrator, substeps=substeps, drag_rule=drag_rule)


_TEMPLATE = "As in Godot 4's template, the first move is at full speed. If gravity comes first, use Semi-implicit."

PROFILES = {
    CUSTOM: Profile(name="Own code", engine=_steps(), units="unit", scripted=True),
    "godot_character": Profile(
        name="Godot character body 2D", engine=_steps(integrator="explicit"), units="px", up="-y",
        recorded="Godot 3.2.3", scripted=True, note=_TEMPLATE,
    ),
    "godot_character_3d": Profile(
        name="Godot character body 3D", engine=_steps(integrator="explicit"), units="m", scripted=True, note=_TEMPLATE,
    ),
    "godot_rigid": Profile(
        name="Godot rigid body 2D", engine=_steps("linear_before"), units="px", up="-y", recorded="Godot 3.2.3",
        rigid=True, note="Its default damping is a drag of 0.1.",
    ),
    "unity_2d": Profile(
        name="Unity 2D", engine=_steps("divide_after", hz=50.0), units="m", scripted=True, rigid=True,
        note="Its 2D physics is Box2D.",
    ),
    "unity_3d": Profile(
        name="Unity 3D", engine=_steps("linear_after", hz=50.0), units="m", scripted=True, rigid=True,
        note="Its 3D physics is PhysX.",
    ),
    "unreal": Profile(
        name="Unreal", engine=_steps(integrator="verlet"), units="cm", up="z",
        note="It steps once a frame, and splits the step at the apex, so it can peak a little above the highest tick.",
    ),
    "box2d_2_3": Profile(
        name="Box2D 2.3", engine=_steps("linear_after"), units="m", recorded="pybox2d 2.3.10", rigid=True,
    ),
    "box2d_2": Profile(
        name="Box2D 2.4, planck", engine=_steps("divide_after"), units="m", recorded="planck 1.4.2", rigid=True,
    ),
    "box2d_3": Profile(
        name="Box2D 3", engine=_steps("divide_before", substeps=4), units="m", recorded="box2d3-wasm 5.2.0", rigid=True,
        note="The recording has no damping; the drag rule is from its source.",
    ),
    "rapier": Profile(
        name="Rapier", engine=_steps("divide_after_move", substeps=4), units="m", recorded="Rapier 2D 0.21.0",
        rigid=True, note="Its solver iterations are the substeps.",
    ),
    "phaser": Profile(
        name="Phaser Arcade", engine=_steps(), units="px", up="-y", recorded="Phaser 4.3.0",
        note="Its own drag follows none of the drag rules, so leave drag off.",
    ),
    "matter": Profile(
        name="Matter.js", engine=_steps("linear_before"), units="px", up="-y", recorded="Matter.js 0.20.0", rigid=True,
        note="Its default frictionAir of 0.01 is a drag of 0.6.",
    ),
    "pymunk": Profile(
        name="pymunk", engine=_steps(integrator="explicit"), units="px", recorded="pymunk 7.4.0", rigid=True,
    ),
}  # fmt: skip
PROFILE_NAMES = {key: profile.name for key, profile in PROFILES.items()}

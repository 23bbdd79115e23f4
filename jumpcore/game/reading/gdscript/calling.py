"""Calls: to the game's own functions, and to those of the engine that bear on how a player moves."""

import ast
from abc import ABC
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from jumpcore.formats.godot.objects import GodotObject
from jumpcore.game.reading.gdscript.amounts import Amount, Approach, constant
from jumpcore.game.reading.gdscript.changes import VelocityChange
from jumpcore.game.reading.gdscript.evaluating import Evaluator
from jumpcore.game.reading.gdscript.objects import ScriptObject
from jumpcore.game.reading.gdscript.operations import ONE, ZERO, Vector, arithmetic, built_in, plain
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import AskedInput, CallFrame, Held
from jumpcore.game.reading.gdscript.syntax import Statement

_NOWHERE_NEAR = ("is_on_wall", "is_on_wall_only", "is_on_ceiling", "is_on_ceiling_only", "is_editor_hint", "is_echo")
_AS_USUAL = ("is_instance_valid", "is_multiplayer_authority", "is_inside_tree", "is_node_ready")
_PUSHES = ("apply_central_impulse", "apply_impulse", "apply_central_force", "apply_force")
_BUTTON_STATES = {
    "is_action_just_pressed": ("pressed",),
    "is_action_just_released": ("released",),
    "is_action_released": ("released",),
    **dict.fromkeys(
        ("is_action_pressed", "is_action", "is_key_pressed", "is_physical_key_pressed", "is_key_label_pressed",
         "get_action_strength", "get_action_raw_strength"),
        ("pressed", "held"),
    ),
}  # fmt: skip


class Caller(Evaluator, ABC):
    def __init__(self, player: ScriptedPlayer, buttons: Mapping[str, str]) -> None:
        super().__init__(player, buttons)
        self.changes: list[VelocityChange] = []
        self.asked: dict[AskedInput, None] = {}
        self.statement = Statement("")

    def call(self, node: ast.Call, frame: CallFrame) -> Any:
        match node.func:
            case ast.Name(name):
                spelled, owner = "", frame.owner
            case ast.Attribute(receiver, name):
                spelled, held = receiver.id if isinstance(receiver, ast.Name) else "", self.held(receiver, frame)
                owner = held.value if spelled[:1].isupper() else self.use(held)
            case _:
                return None
        arguments = [self.held(it, frame) for it in node.args]
        if isinstance(owner, ScriptObject):
            functions = owner.functions
            if "super" in (name, spelled) and frame.labels:
                functions = frame.script.base.declared("func") if frame.script.base else {}
                name = name if spelled else next((it for it in reversed(frame.labels) if it in owner.functions), "")
            if name in functions:
                function, script = functions[name]
                if self.situation.everywhere:
                    self.player.reached.add((owner, name))
                labels = frame.labels if owner in (frame.owner, self.player.body) else (*frame.labels, owner.name)
                return self.invoke(function, CallFrame(owner, script, labels), arguments)
        values = [self.use(it) for it in arguments]
        if name in _BUTTON_STATES or name in ("get_axis", "get_vector"):
            actions = [value or _word_in(it) for value, it in zip(values, node.args, strict=True)]
            return self._input(name, spelled == "Input", actions)
        if isinstance(owner, Vector):
            return built_in(name, [owner, *values])
        if (spelled, name) == ("Timer", "new"):
            return self.scripts.object_for(GodotObject("Timer", "Timer"))
        if spelled == "ProjectSettings" and values and isinstance(values[0], str):
            return self.scripts.setting(values[0])
        found = self._of_a_body(name, values, frame)
        found = self._of_an_object(owner, name, values, frame) if found is None else found
        return built_in(name, values) if found is None and isinstance(node.func, ast.Name) else found

    def _input(self, name: str, polled: bool, actions: list[Any]) -> Any:
        sides = ("left", "right") if name in ("get_axis", "get_vector") else ("",)
        asked = [AskedInput(it, side) for it, side in zip(actions, sides, strict=False) if isinstance(it, str)]
        self.asked |= dict.fromkeys(asked)
        if len(asked) < len(sides):
            return None
        steers = [self.situation.steering and it.name == self.buttons.get("right") for it in asked]
        if len(asked) == 2:
            axis = constant(steers[1] - steers[0])
            return axis if name == "get_axis" else Vector(axis)
        states = ("pressed",) if name == "is_action_pressed" and not polled else _BUTTON_STATES[name]
        jumps = asked[0].name == self.buttons.get("jump") and self.situation.button in states
        sprints = asked[0].name == self.buttons.get("sprint") and self.situation.sprinting and "pressed" in states
        down = (steers[0] and "held" in states) or jumps or sprints
        return constant(down) if "strength" in name else down

    def _of_a_body(self, name: str, values: list[Any], frame: CallFrame) -> Any:
        physics, first = f"physics/{self.player.dimensions}d/default_gravity", next(iter(values), None)
        if name in ("is_on_floor", "is_on_floor_only"):
            return self.situation.on_floor
        if name in _NOWHERE_NEAR + _AS_USUAL:
            return name in _AS_USUAL
        if name in ("get_gravity", "get_total_gravity"):
            gravity = arithmetic(ast.Mult, self.scripts.setting(physics), self.scripts.setting(f"{physics}_vector"))
            scale = self.attribute(self.player.body, "gravity_scale") if "total" in name else ONE
            return arithmetic(ast.Mult, gravity, scale)
        if name in ("get_step", "get_physics_process_delta_time", "get_process_delta_time"):
            return self.delta
        if name in ("get_velocity", "get_real_velocity", "get_linear_velocity"):
            return self.velocity()
        if name in ("move_and_slide", "move_and_collide"):
            self._note("move", None, frame)
            upward = (it.value.value for it in self.changes if it.branch is self.branch and it.axis == "upward")
            if self.situation.button == "pressed" and any(speed > 0 for speed in upward):
                self.situation = evolve(self.situation, on_floor=False)
        elif name in ("set_velocity", "set_linear_velocity"):
            self.set_velocity(first, frame)
        elif name in _PUSHES:
            push = arithmetic(ast.Div, first, self.attribute(self.player.body, "mass"))
            push = arithmetic(ast.Mult, push, self.delta if "force" in name else ONE)
            self.set_velocity(arithmetic(ast.Add, self.velocity(), push), frame)
        return None

    def _of_an_object(self, owner: Any, name: str, values: list[Any], frame: CallFrame) -> Any:
        first = next(iter(values), None)
        if name == "get":
            return self.item(owner, first)
        if not isinstance(owner, ScriptObject):
            return None
        if name in ("load", "preload") and isinstance(first, str):
            return self.scripts.loaded(self.scripts.project.resolve(first, "", frame.script.path))
        if name in ("new", "duplicate"):
            return owner
        if name in ("get_node", "get_node_or_null", "find_child") and isinstance(first, str):
            autoload = self.scripts.autoloads.get(first.removeprefix("/root/")) if first.startswith("/") else None
            return self.scripts.loaded(autoload) or self.node(owner.node and owner.node.find(first))
        if name == "get_parent":
            return self.node(owner.node and owner.node.parent)
        if name in ("get_node", "get_owner"):
            return first or self.attribute(owner, "owner")
        if name in ("start", "stop"):
            time = (first or self.attribute(owner, "wait_time")) if name == "start" else ZERO
            self.branch.variables[owner, "time_left"] = Held(time)
        return not plain(self.attribute(owner, "time_left")) if name == "is_stopped" else None

    def set_velocity(self, velocity: Any, frame: CallFrame) -> None:
        new, old = velocity if isinstance(velocity, Vector) else Vector(None, None), self.velocity()
        if new.x != old.x or (new.x and new.x.approach):
            self._note("forward", new.x, frame)
        if new.y != old.y:
            self._note("upward", new.y and _times(new.y, self.player.up), frame)

    def _note(self, axis: str, value: Amount | None, frame: CallFrame) -> None:
        self.changes.append(VelocityChange(axis, value or ZERO, bool(value), self.statement, self.branch, frame.labels))


def _times(amount: Amount, sign: int) -> Amount:
    approach = amount.approach and Approach(amount.approach.target * constant(sign), amount.approach.step)
    return evolve(amount * constant(sign), approach=approach)


def _word_in(node: ast.expr) -> str | None:
    """An action's name may be put together in a way that is not followed, as in `lookup(player, "jump")`."""
    return next((it.value for it in ast.walk(node) if isinstance(it, ast.Constant) and isinstance(it.value, str)), None)

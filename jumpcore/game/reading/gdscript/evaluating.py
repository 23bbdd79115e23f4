"""The value of an expression in one situation."""

import ast
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from jumpcore.formats.godot.objects import SceneNode
from jumpcore.game.literals import Literal
from jumpcore.game.reading.gdscript import operations
from jumpcore.game.reading.gdscript.amounts import Amount, constant, stand_in
from jumpcore.game.reading.gdscript.objects import ScriptObject
from jumpcore.game.reading.gdscript.operations import ONE, ZERO, Vector, arithmetic, compared, literals_in, plain
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import DELTA, HUGE, SPEED, Branch, CallFrame, Held, Situation
from jumpcore.game.reading.gdscript.syntax import NUMBER, Statement

_DEFAULTS = {
    "int": ZERO,
    "float": ZERO,
    "bool": False,
    "String": "",
    "StringName": "",
    "Vector2": Vector(),
    "Vector3": Vector(),
}
_ENGINE_DEFAULTS = {"wait_time": ONE, "time_left": ZERO, "gravity_scale": ONE, "mass": ONE, "basis": ONE}
_THE_BODY = re.compile(r"_?(player|actor|character|char|body|parent|entity|host|owner|agent)(_body|_node|_ref)?")
_ON_FLOOR = re.compile(r"_?(is_?)?(grounded|on_?(the_)?(floor|ground))", re.IGNORECASE)
"""A game may feel for the floor in its own way, as with rays. Such a variable is taken at its word."""
_MOST_NESTING = 60


@lru_cache(maxsize=8)
def _velocity(forward: float, upward: float, up: int) -> Vector:
    return Vector(stand_in(SPEED, forward), stand_in(SPEED, upward) * constant(up))


class Evaluator(ABC):
    """An unknown value is None, and a guess sets `unsure`. `buttons` has the action or the key for each button."""

    def __init__(self, player: ScriptedPlayer, buttons: Mapping[str, str]) -> None:
        self.player, self.scripts, self.buttons = player, player.scripts, buttons
        self.situation, self.branch = Situation(), Branch()
        self.unsure, self.nesting = False, 0
        self.seen: dict[Literal, None] = {}
        """The literals of every variable that has been read."""
        self.delta = stand_in(DELTA, 1 / player.hz)
        self.limits: list[Amount] = []
        """What a speed has been compared with in this tick, if that speed is `HUGE`."""

    @abstractmethod
    def call(self, node: ast.Call, frame: CallFrame) -> Any: ...

    @abstractmethod
    def invoke(self, function: Statement, frame: CallFrame, arguments: list[Held]) -> Any: ...

    def held(self, node: ast.expr, frame: CallFrame) -> Held:
        before, self.unsure = self.unsure, False
        value = self.value(node, frame)
        result, self.unsure = Held(value, self.unsure or value is None), before
        return result

    def use(self, held: Held) -> Any:
        self.unsure |= held.unsure
        return held.value

    def truth(self, node: ast.expr, frame: CallFrame) -> tuple[bool, bool]:
        """The likelier outcome of a condition, and whether that is certain."""
        value, unsure = self.held(node, frame)
        return bool(plain(value)), not (unsure or self.situation.everywhere)

    def value(self, node: ast.expr, frame: CallFrame) -> Any:
        self.nesting += 1
        found = self._value(node, frame) if self.nesting < _MOST_NESTING else None
        self.nesting -= 1
        self.unsure |= found is None
        return found

    def _value(self, node: ast.expr, frame: CallFrame) -> Any:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) | ast.Attribute(_, name) if _ON_FLOOR.fullmatch(name):
                return self.situation.on_floor
            case ast.Name(name):
                return self._named(name, frame)
            case ast.Attribute(owner, name):
                return self.attribute(self.value(owner, frame), name)
            case ast.Subscript(owner, index):
                return self.item(self.value(owner, frame), self.value(index, frame))
            case ast.Call():
                return self.call(node, frame)
            case ast.UnaryOp(ast.Not(), operand):
                return not plain(self.value(operand, frame))
            case ast.UnaryOp(sign, operand):
                return arithmetic(type(sign), self.value(operand, frame))
            case ast.BinOp(left, sign, right):
                return arithmetic(type(sign), self.value(left, frame), self.value(right, frame))
            case ast.BoolOp(sign, operands):
                settling, outcomes = isinstance(sign, ast.Or), [self.truth(it, frame) for it in operands]
                self.unsure |= (settling, True) not in outcomes and not all(sure for _, sure in outcomes)
                return (any if settling else all)(outcome for outcome, _ in outcomes)
            case ast.Compare(left, [sign], [right]):
                return self._comparison(type(sign), self.held(left, frame), self.held(right, frame))
            case ast.IfExp(test, first, second):
                (outcome, sure), options = self.truth(test, frame), [self.held(it, frame) for it in (second, first)]
                self.unsure |= not sure
                return self.use(options[outcome])
            case ast.List(items) | ast.Tuple(items):
                return [self.value(it, frame) for it in items]
            case ast.Dict(keys, values):
                pairs = ((self.value(key, frame), it) for key, it in zip(keys, values, strict=True) if key)
                return {plain(key): self.value(it, frame) for key, it in pairs if isinstance(key, str | Amount)}
        return None

    def _comparison(self, sign: type, left: Held, right: Held) -> bool | None:
        self.unsure |= left.unsure or right.unsure
        for speed, limit in ((left.value, right.value), (right.value, left.value)):
            is_huge = isinstance(speed, Amount) and abs(speed.value) == HUGE
            if is_huge and isinstance(limit, Amount) and limit.literals():
                self.limits.append(abs(limit))
        labels = right.value if isinstance(right.value, list) else [right.value]
        fits = [self.situation.fits(it) for it in labels if isinstance(it, str)]
        if left.unsure and not right.unsure and any(it is not None for it in fits):
            return any(fits) == (sign in (ast.Eq, ast.In))
        object_and_null = isinstance(left.value, ScriptObject) and right.value is None
        if sign is ast.Is or (sign in (ast.Eq, ast.NotEq) and object_and_null):
            return sign is not ast.Eq
        return compared(sign, left.value, right.value)

    def _named(self, name: str, frame: CallFrame) -> Any:
        if name.startswith(NUMBER) and name[len(NUMBER) :].isdecimal():
            return frame.script.numbers.get(int(name[len(NUMBER) :]))
        if name in frame.locals and name not in self.player.velocities:
            return self.use(frame.locals[name])
        if name in ("self", "super"):
            return frame.owner
        if name not in frame.owner.members:
            if name in operations.ENGINE_CONSTANTS or name.startswith("KEY_"):
                return operations.ENGINE_CONSTANTS.get(name, name)
            if path := self.scripts.autoloads.get(name) or self.scripts.classes.get(name):
                return self.scripts.loaded(path)
        return self.attribute(frame.owner, name)

    def attribute(self, owner: Any, name: str) -> Any:
        if (sign := self.player.velocities.get(name)) is not None and not isinstance(owner, dict):
            if sign == 0:
                return self.velocity()
            return stand_in(SPEED, self.situation.upward) * constant(sign * self.player.up)
        if isinstance(owner, Vector):
            return getattr(owner, name) if name in Vector._fields else None
        if not isinstance(owner, ScriptObject):
            return owner.get(name) if isinstance(owner, dict) else ONE if name == "basis" else None
        value = self.use(self.branch.variables.get((owner, name)) or Held(self._initial(owner, name)))
        # Scripts that are not walked may set a plain variable of an autoload, such as the lives that are left.
        is_variable = name in owner.members and owner.members[name][0].kind == "var" and not owner.exports(name)
        foreign = is_variable and owner not in self.player.parts
        self.unsure |= name in self.player.changing or name == "time_left" or foreign
        self.seen |= dict.fromkeys(literals_in(value))
        return value

    def item(self, owner: Any, key: Any) -> Any:
        if isinstance(owner, list) and isinstance(key, Amount):
            return owner[int(key.value)] if 0 <= key.value < len(owner) else None
        if isinstance(owner, dict) and isinstance(key, Amount):
            return owner.get(key.value)
        if isinstance(owner, dict) and key is None:
            return next(iter(owner.values()), None)
        return self.attribute(owner, key) if isinstance(key, str) else None

    def velocity(self) -> Vector:
        return _velocity(self.situation.forward, self.situation.upward, self.player.up)

    def _initial(self, owner: ScriptObject, name: str) -> Any:
        if name not in owner.members:
            if name in owner.source.properties:
                return self.scripts.saved(owner, name)
            return owner.initial.get(name) or (self.player.body if name == "owner" else _ENGINE_DEFAULTS.get(name))
        member, script = owner.members[name]
        if getter := next((it for it in member.body if it.name == "get"), None):
            return self.invoke(getter, CallFrame(owner, script), [])
        if name not in owner.initial:
            owner.initial[name] = None
            if name in owner.source.properties and "@onready" not in member.annotations:
                value = self.scripts.saved(owner, name)
            else:
                value = self.value(member.value, CallFrame(owner, script))
            if isinstance(value, Amount) and member.type not in ("", "int", "float", "Variant"):
                value = None  # A scene saves an enum as a number, and a walk knows enums by name.
            owner.initial[name] = self.default(member) if value is None else value
        return owner.initial[name]

    def default(self, variable: Statement) -> Any:
        """The value of a variable that is declared without one, or whose value is not known."""
        if variable.type in _DEFAULTS:
            return None if " = " in variable.text else _DEFAULTS[variable.type]
        return self.by_type(variable.name, variable.type)

    def by_type(self, name: str, declared: str) -> ScriptObject | None:
        """What a variable that is filled in from elsewhere most likely holds."""
        path = self.scripts.classes.get(declared)
        for part in (self.player.body, *self.player.parts):
            if any(script.path == path for script in part.scripts):
                return part
        if declared == self.player.body.source.type or _THE_BODY.fullmatch(name):
            return self.player.body
        return self.scripts.loaded(path)

    def node(self, node: SceneNode | None) -> ScriptObject | None:
        return self.scripts.object_for(node) if node else None

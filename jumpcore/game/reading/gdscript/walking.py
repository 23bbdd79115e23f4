"""Walks a player's functions through one tick, and notes what each statement makes of its velocity.

Every statement starts from the situation's own velocity, so that each change stands by itself.
"""

import ast
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from attrs import evolve

from jumpcore.game.reading.gdscript.amounts import Amount, constant
from jumpcore.game.reading.gdscript.calling import Caller
from jumpcore.game.reading.gdscript.changes import VelocityChange
from jumpcore.game.reading.gdscript.objects import ScriptObject
from jumpcore.game.reading.gdscript.operations import Vector, arithmetic, plain
from jumpcore.game.reading.gdscript.player import STARTING, ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import CallFrame, Held, Situation, is_aside
from jumpcore.game.reading.gdscript.syntax import Statement

_EACH_TICK = ("_input", "_unhandled_input", "_unhandled_key_input", "_physics_process", "_integrate_forces", "_process")
_CHANGES = {"+=": ast.Add, "-=": ast.Sub, "*=": ast.Mult, "/=": ast.Div}
_MOST_STATEMENTS, _MOST_CHANGES, _MOST_NESTING = 5_000, 250, 50


class ScriptWalk(Caller):
    """Variables keep their values from one tick to the next, so the order of the situations matters."""

    def __init__(self, player: ScriptedPlayer, buttons: Mapping[str, str]) -> None:
        super().__init__(player, buttons)
        self._walked: set[tuple[ScriptObject, Statement]] = set()
        self._running: list[Statement] = []
        self._steps = 0
        self.cut_short = False
        for name in STARTING:
            for part in reversed(player.parts):
                self._enter(part, name)

    def tick(self, situation: Situation) -> list[VelocityChange]:
        self.situation, self.changes, self._walked, self._steps = situation, [], set(), 0
        self.limits = []
        kept = {key: held for key, held in self.branch.variables.items() if key[1] != "time_left"}
        self.branch = main = evolve(self.branch, variables=kept)
        for name in _EACH_TICK:
            for part in self.player.parts:
                self._enter(part, name)
        # Signals and state machines call the other functions. Those that no line names may lead to the rest.
        rest = [(part, name) for part in self.player.parts for name in part.functions if name not in STARTING]
        for part, name in sorted(rest, key=lambda it: it[1] in self.player.called):
            if (part, part.functions[name][0]) not in self._walked and self._may_run(part, name):
                self.branch = main.fork()
                self._enter(part, name)
        self.branch = main
        self.cut_short |= self._is_spent()
        return self.changes

    def _is_spent(self) -> bool:
        return self._steps > _MOST_STATEMENTS or len(self.changes) > _MOST_CHANGES

    def _may_run(self, part: ScriptObject, name: str) -> bool:
        """A function does not run if its known calls were not walked, unless a state machine may call it by name."""
        shared = sum(name in it.functions for it in self.player.parts) > 1
        return (part, name) not in self.player.reached or (shared and part in self.player.states)

    def _enter(self, part: ScriptObject, name: str) -> None:
        if name in part.functions:
            function, script = part.functions[name]
            self.invoke(function, CallFrame(part, script, () if part is self.player.body else (part.name,)), [])

    def invoke(self, function: Statement, frame: CallFrame, arguments: list[Held]) -> Any:
        if function in self._running:
            return None
        self._walked.add((frame.owner, function))
        for index, parameter in enumerate(function.parameters):
            given = arguments[index] if index < len(arguments) else self.held(parameter.value, frame)
            is_delta = parameter.name.strip("_") in ("delta", "dt") or "process" in function.name
            if given.value is None and is_delta and parameter.type in ("", "float"):
                given = Held(self.delta)
            elif given.value is None:
                given = Held(self.by_type(parameter.name, parameter.type), True)
            frame.locals[parameter.name] = given
        frame.labels += (function.name,)
        outer = self.branch
        if misfit := function.name not in STARTING and self._is_misfit(frame.owner):
            self.branch = outer.fork(self.player.states[frame.owner], doubt=2)
        self._running.append(function)
        self._block(function.body, frame)
        self._running.pop()
        result, self.branch = frame.result or (Held(None), self.branch)
        self.branch = outer if misfit else self.branch
        return self.use(result)

    def _is_misfit(self, part: ScriptObject) -> bool:
        """Whether the part is a state that is not the current one. A machine may do all its moving in one state."""
        if part not in self.player.states or self.situation.fits(name := self.player.states[part]) is not False:
            return False
        return is_aside(name) or any(map(self.situation.fits, self.player.states.values()))

    def _block(self, statements: Sequence[Statement], frame: CallFrame) -> bool:
        """Walks the statements, and says whether they surely return."""
        self.nesting += 1
        returned = False
        for index, statement in enumerate(statements):
            self._steps += 1
            if returned or self._is_spent() or self.nesting > _MOST_NESTING:
                break
            if statement.kind == "if":
                others = takewhile(lambda it: it.kind in ("elif", "else"), statements[index + 1 :])
                returned = self._if([statement, *others], frame)
            else:
                returned = self._statement(statement, frame)
        self.nesting -= 1
        return returned

    def _statement(self, statement: Statement, frame: CallFrame) -> bool:
        self.statement = statement
        match statement.kind:
            case "return":
                return self._return(self.held(statement.value, frame), frame)
            case "match":
                return self._match(statement, frame)
            case "for" | "while":
                self._unlikely(statement, frame)
            case "var" | "const":
                held = self.held(statement.value, frame)
                frame.locals[statement.name] = Held(self.default(statement), True) if held.value is None else held
            case "do":
                self.value(statement.value, frame)
            case sign if sign.endswith("="):
                value = statement.value
                if sign in _CHANGES:
                    value = ast.BinOp(statement.target, _CHANGES[sign](), value)
                held = self.held(value, frame)
                self.statement = statement
                self._assign(statement.target, Held(held.value, held.unsure or frame.guesses > 0), frame)
        return False

    def _return(self, held: Held, frame: CallFrame) -> bool:
        """After a return that was only a guess, the rest of the function is walked as an unlikely branch."""
        frame.result = frame.result or (Held(held.value, held.unsure or frame.guesses > 0), self.branch)
        if frame.guesses:
            self.branch = self.branch.fork()
        return not frame.guesses

    def _if(self, arms: Sequence[Statement], frame: CallFrame) -> bool:
        taken, guessed = None, False
        for arm in arms:
            outcome, sure = (True, True) if arm.kind == "else" else self.truth(arm.value, frame)
            guessed |= not sure
            if outcome and not taken:
                taken = arm
            elif outcome or not sure:
                self._unlikely(arm, frame)
            if outcome and sure:
                break
        if guessed and taken and self._stops_the_tick(taken):
            taken = None
        return self._likely(taken, guessed, frame)

    def _stops_the_tick(self, arm: Statement) -> bool:
        """Whether the arm is a guard such as `if not ready: return`, which does not hold once play has begun."""
        only_returns = [it.text for it in arm.body] == ["return"]
        return only_returns and self._running[-1].name in _EACH_TICK and arm in self._running[-1].body

    def _match(self, statement: Statement, frame: CallFrame) -> bool:
        subject = self.held(statement.value, frame)
        guessed = subject.unsure or self.situation.everywhere

        def fits(arm: Statement) -> bool:
            value = self.value(arm.value, frame)
            patterns = value if isinstance(value, list) else [value]
            return value is not None and plain(subject.value) in map(plain, patterns)

        by_name = [arm for arm in statement.body if guessed and self.situation.fits(arm.text)]
        taken = next(iter(by_name or [arm for arm in statement.body if fits(arm) or arm.text == "_"]), None)
        for arm in statement.body if guessed else ():
            if arm is not taken:
                self._unlikely(arm, frame)
        return self._likely(taken, guessed, frame)

    def _likely(self, arm: Statement | None, guessed: bool, frame: CallFrame) -> bool:
        frame.guesses += guessed
        returned = self._block(arm.body, frame) if arm else False
        frame.guesses -= guessed
        return returned

    def _unlikely(self, arm: Statement, frame: CallFrame) -> None:
        outer, self.branch = self.branch, self.branch.fork(arm.text)
        labels = (*frame.labels, arm.text) if arm.kind == "arm" else frame.labels
        self._block(arm.body, evolve(frame, labels=labels, locals=dict(frame.locals), guesses=0))
        self.branch = outer

    def _assign(self, target: ast.expr, held: Held, frame: CallFrame) -> None:
        match target:
            case ast.Attribute(whole, "x" | "y" | "z" as axis):
                vector, part = self.value(whole, frame), held.value if isinstance(held.value, Amount) else None
                if isinstance(vector, Vector):
                    self._assign(whole, Held(vector._replace(**{axis: part}), held.unsure), frame)
            case ast.Name(name) if name in frame.locals and name not in self.player.velocities:
                frame.locals[name] = held
            case ast.Name(name):
                self._set(frame.owner, name, held, frame)
            case ast.Attribute(owner, name):
                is_physics_state = frame.labels[-1:] == ("_integrate_forces",)
                self._set(self.value(owner, frame) or (frame.owner if is_physics_state else None), name, held, frame)

    def _set(self, owner: Any, name: str, held: Held, frame: CallFrame) -> None:
        if not isinstance(owner, ScriptObject):
            return
        if (sign := self.player.velocities.get(name)) is not None:
            upward = arithmetic(ast.Mult, held.value, constant(sign))
            self.set_velocity(held.value if sign == 0 else self.velocity()._replace(y=upward), frame)
        elif held.value is not None or not isinstance(self.attribute(owner, name), ScriptObject):
            self.branch.variables[owner, name] = held

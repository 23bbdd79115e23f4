"""The objects that make up a player, and which of their variables hold its velocity."""

import re
from functools import cached_property

from jumpcore.formats.godot.objects import SceneNode
from jumpcore.formats.godot.player import wrapper_of
from jumpcore.game.reading.gdscript.objects import GameScripts, ParsedScript, ScriptObject
from jumpcore.game.reading.gdscript.syntax import Statement, flattened

STARTING = ("_init", "_enter_tree", "_ready")
_UPWARD_SPEED = re.compile(r"_?(vertical_(vel\w*|speed)|y_?(vel\w*|speed)|(vel\w*|speed)_y|v_?speed|vy)")
_MOVES_BY = r"(velocity =|velocity \(|move_and_collide \(|position \+=)"
_BODIES = ("CharacterBody", "RigidBody")


class ScriptedPlayer:
    def __init__(self, scripts: GameScripts, node: SceneNode, dimensions: int, hz: float) -> None:
        self.scripts, self.dimensions, self.hz = scripts, dimensions, hz
        self.node, self.body, self.is_rigid = node, scripts.object_for(node), "Rigid" in node.type
        self.up = -1 if dimensions == 2 else 1
        """The sign of y upwards."""
        other_bodies = (it for it in node.walk() if it is not node and it.type.startswith(_BODIES))
        others = {it for body in other_bodies for it in body.walk()}
        self.nodes = [scripts.object_for(it) for it in wrapper_of(node).walk() if it not in others]
        self.parts = [it for it in self.nodes if it.script]
        """The objects whose functions are walked, with any that the player makes or that read the buttons for it."""
        self.reached: set[tuple[ScriptObject, str]] = set()
        """The functions that a walk of every branch has found a call to."""
        code = "\n".join(it.text for it in self.statements)
        for name, path in (scripts.classes | scripts.autoloads).items():
            if name in code and (f"{name}.new (" in code or (name in scripts.autoloads and f"{name}." in code)):
                listens = re.search(r"\bInput\.|velocity\b", scripts.project.peek(path))
                self.parts += filter(None, [scripts.loaded(path)] if listens else [])

    @property
    def own_scripts(self) -> list[ParsedScript]:
        return list(dict.fromkeys(script for part in self.parts for script in part.scripts))

    @property
    def statements(self) -> list[Statement]:
        return [it for script in self.own_scripts for it in flattened(script.statements)]

    @cached_property
    def changing(self) -> set[str]:
        """The variables that are set once the game is under way, so that their values are never certain."""
        functions = [it for script in self.own_scripts for it in script.statements if it.name not in STARTING]
        changes = (it.text.split(" ")[0] for it in flattened(functions) if it.kind.endswith("="))
        return {name for target in changes for name in target.split(".")}

    @cached_property
    def states(self) -> dict[ScriptObject, str]:
        return {part: part.name for part in self.parts if _is_state(part)}

    @cached_property
    def called(self) -> set[str]:
        lines = (it.text for it in self.statements if it.kind != "func")
        return {name for line in lines for name in re.findall(r"\b(\w+) \(", line)}

    @cached_property
    def velocities(self) -> dict[str, int]:
        """The variables that are kept from tick to tick as its velocity.

        A vector has 0. One that holds only the vertical speed has the sign with which it goes into `velocity.y`.
        """
        code, found = "\n".join(it.text for it in self.statements), {"velocity": 0, "linear_velocity": 0}
        for name in set(re.findall(r"(?m)^(?:self\.)?(\w+)\.y [-+]=", code)):
            if re.search(rf"(?m){_MOVES_BY} (self\.)?{name}( \)| \* |$)", code):
                found[name] = 0
        for name in set(re.findall(r"(?m)^(?:self\.)?(\w+) [-+*]=", code)) - set(found):
            if match := re.search(rf"(?m)(vel\w*|motion)\.y = (- )?{name}$", code):
                found[name] = -1 if match[2] else 1
            elif _UPWARD_SPEED.fullmatch(name):
                found[name] = 1
        return found


def _is_state(part: ScriptObject) -> bool:
    """Whether the part is one state of a state machine, and so runs only some of the time."""
    around = part.node.parent.name if part.node and part.node.parent else ""
    about = " ".join((part.source.name, around, *(script.path.rpartition("/")[2] for script in part.scripts)))
    return bool(re.search("state|fsm", about, re.IGNORECASE))

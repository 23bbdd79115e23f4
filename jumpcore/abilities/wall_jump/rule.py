"""Within reach of a wall, the character faces away from it and makes the jump."""

from jumpcore.model import Project
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import wall_to_jump_off


class WallJumpAbility(Ability):
    title, move_name = "Wall jump", "wall_jump"
    switches, details = ("character.walls.jump", "character.walls.dodge"), ("character.walls.jump_reach",)
    may_change_previews = False

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        return "No effect without a wall jump." if name == "jump_reach" and not self.is_used(project) else None

    def hints(self, rules: Setup) -> dict[str, str]:
        return {"dodge": "dodge"} if rules.character.walls.dodge else {}

    def jump_for(self, rules: Setup, player: Player, mode: str, button: Button) -> str | None:
        walls = rules.character.walls
        return {"jump": walls.jump, "dodge": walls.dodge}.get(button) if mode == "wall" else None

    def press_in_air(self, rules: Setup, player: Player, button: Button) -> Press | None:
        name = self.jump_for(rules, player, "wall", button)
        if not (name and (away := wall_to_jump_off(rules, player))):
            return None
        player.facing = away
        changes.leave_hold(player)
        return Press(name, "wall")

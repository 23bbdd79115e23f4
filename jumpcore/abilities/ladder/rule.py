"""Up or down takes hold of a ladder, and the stick then moves the character along it and off it."""

from jumpcore.model import Project
from jumpcore.motion.geometry.segments import moved
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.ground import footing
from jumpcore.motion.play.modes import PUSHED
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input
from jumpcore.motion.steering import stick_of


class LadderAbility(Ability):
    title, in_levels, mode, move_name = "Ladders", True, "ladder", "ladder"
    mode_text = "climbing"
    details = ("character.climb_speed",)
    may_change_previews = False

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        return "No effect until a level has a ladder." if name == "climb_speed" and not self.is_used(project) else None

    def is_used(self, project: Project) -> bool:
        return any(solid.kind == "ladder" for level in project.levels for solid in level.solids)

    def hints(self, rules: Setup) -> dict[str, str]:
        return dict.fromkeys(("up", "down"), "climb") if any(s.kind == "ladder" for s in rules.level.solids) else {}

    def take_hold(self, rules: Setup, player: Player, input: Input) -> None:
        if abs(input.climb) <= PUSHED or player.mode not in ("ground", "air"):
            return
        if player.charge or player.contact or changes.just_let_go(rules, player):
            return
        ladder = rules.world.ladder_at(player.position)
        if ladder is None:
            return
        at_top = player.position[1] >= ladder.bounds[3] - TOUCH
        if at_top if input.climb > 0 else rules.world.sweep(player.position, (0.0, -TOUCH, 0.0), one_ways=False):
            return
        player.surface, player.wall, player.fixture = ladder.surface, None, None
        changes.settle(rules, player, "ladder", ladder.id or "ladder")

    def move(self, rules: Setup, player: Player, input: Input) -> None:
        """One-ways stop nothing on a ladder. The feet go no higher than its top."""
        world, dt, (x, z) = rules.world, rules.tuning.dt, stick_of(input)
        speed = climb_speed(rules)
        ladder, floor = world.ladder_at(player.position), None
        headroom = max(0.0, ladder.bounds[3] - player.position[1]) if ladder else 0.0
        for move in ((0.0, min(input.climb * speed * dt, headroom), 0.0), (x * speed * dt, 0.0, z * speed * dt)):
            hit = world.sweep(player.position, move, one_ways=False) if any(move) else None
            player.position = hit.position if hit else moved(player.position, move)
            if hit and hit.solid.kind == "hazard":
                changes.end(player, "hazard", hit.solid.id or "")
                return
            floor = floor or (hit if move[1] < 0 else None)
        player.velocity = x * speed, 0.0, z * speed
        if floor or (input.climb > 0 and headroom <= input.climb * speed * dt):
            floor = footing(rules, player.position)
        if floor and floor.solid.kind != "hazard":
            player.position = floor.position
            changes.stand(rules, player, floor)
        elif world.ladder_at(player.position) is None:
            changes.fall_off(rules, player, "ladder")


def climb_speed(rules: Setup) -> float:
    return rules.character.climb_speed or rules.character.run_speed / 2

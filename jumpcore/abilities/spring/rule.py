"""The tick that touches a spring writes that down, and the next one launches from it."""

from jumpcore.abilities.spring.state import Contact
from jumpcore.model import Project
from jumpcore.motion.collision import Hit
from jumpcore.motion.flight import Flight
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import Input, State


class SpringAbility(Ability):
    title, in_levels, move_name = "Springs", True, "spring"

    def is_used(self, project: Project) -> bool:
        return any(solid.spring for level in project.levels for solid in level.solids)

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return False

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        if player.contact is None or player.contact.speed is not None:
            return False
        jump = rules.jumps.get(player.contact.jump, rules.ground_jump)
        changes.start_jump(rules, player, jump, None, from_ground=False)
        return True

    def on_stand(self, rules: Setup, player: Player, floor: Hit) -> None:
        if floor.solid.spring:
            player.contact = Contact(floor.solid.spring, player.tick, floor.normal)

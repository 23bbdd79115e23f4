"""The tick that touches a spring writes that down, and the next one launches from it."""

from jumpcore.abilities.spring.settings import SIGNS
from jumpcore.abilities.spring.state import Contact
from jumpcore.model import Jump, Project, Solid
from jumpcore.motion import phases
from jumpcore.motion.flight import Flight
from jumpcore.motion.geometry.collision import Hit
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.motion.play import changes
from jumpcore.motion.play.ability import Ability
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.play.walls import may_meet_a_wall
from jumpcore.motion.state import Input, State
from jumpcore.motion.tuning import Tuning


class SpringAbility(Ability):
    title, in_levels, move_name = "Springs", True, "spring"

    def why_idle(self, project: Project, owner: object, name: str) -> str | None:
        match owner, name:
            case Solid(spring=str(made), spring_way="left" | "right"), "spring_way":
                if not any(phase.forward_speed for phase in project.jump(made).phases):
                    return f"No push sideways until a phase of “{made}” has a forward speed."
            case Jump() as jump, "follows_button":
                if not any(solid.spring == jump.name for level in project.levels for solid in level.solids):
                    return "No effect until a spring makes this jump."
                if jump.charge_time is not None or not phases.heeds_button(jump):
                    return "No effect until letting go changes this jump, as a release cap does."
        return None

    def is_used(self, project: Project) -> bool:
        return any(solid.spring for level in project.levels for solid in level.solids)

    def may_change(self, rules: Setup, free: Flight, start: State) -> bool:
        return bool(rules.side_springs) and may_meet_a_wall(rules, free, start)

    def launch(self, rules: Setup, player: Player, input: Input) -> bool:
        if (contact := player.contact) is None or contact.speed is not None:
            return False
        jump = rules.jumps.get(contact.jump, rules.ground_jump)
        if contact.way:
            player.facing = float(contact.way), 0.0
        for ability in rules.abilities if contact.is_side_of_spring else ():
            ability.on_land(rules, player)
        changes.start_jump(rules, player, jump, "jump" if heeds_jump(jump) else None, from_ground=False)
        if heeds_jump(jump) and player.flight:
            player.pressed_at = None
            player.flight = player.flight if input.jump else unheld(player.flight)
        return True

    def catch(self, rules: Setup, player: Player, input: Input, before: State, tuning: Tuning) -> bool:
        return bool(rules.side_springs) and _touch_a_side(rules, player)

    def on_stand(self, rules: Setup, player: Player, floor: Hit) -> None:
        if jump := floor.solid.spring:
            way, guessed = SIGNS[floor.solid.spring_way], floor.solid.spring_guessed
            player.contact = Contact(jump, player.tick, floor.normal, way=way, guessed=guessed)
        elif rules.side_springs:
            _touch_a_side(rules, player)


def heeds_jump(jump: Jump) -> bool:
    """Whether the jump button holds this jump when a spring makes it. A charged jump is always held."""
    return jump.follows_button and jump.charge_time is None


def unheld(launched: State) -> State:
    """A launch whose button is up already, so that the cut comes before its first move."""
    jump, (x, speed, z) = launched.jump, launched.velocity
    cut = phases.speed_after_release(jump, speed) if phases.cut_is_due(jump, 0, 0.0, True) else speed
    return launched._replace(velocity=(x, cut, z), released=True, phase=launched.phase if cut == speed else 0)


def _touch_a_side(rules: Setup, player: Player) -> bool:
    for way in (1, -1):
        hit = rules.world.sweep(player.position, (-way * TOUCH, 0.0, 0.0), one_ways=False)
        if hit and hit.solid.spring and hit.solid in rules.side_springs and SIGNS[hit.solid.spring_way] == way:
            normal, guessed = (float(way), 0.0, 0.0), hit.solid.spring_guessed
            player.contact = Contact(hit.solid.spring, player.tick, normal, way=way, guessed=guessed)
            return True
    return False

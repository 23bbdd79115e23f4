"""One tick of play: decide what the buttons do, then move in the mode that results. docs/character.md has the rules."""

from jumpcore.abilities.air_jump.rule import AirJumpAbility
from jumpcore.abilities.attacks.rule import AttacksAbility
from jumpcore.abilities.charge.rule import ChargeAbility
from jumpcore.abilities.corner_correction.rule import CornerCorrectionAbility
from jumpcore.abilities.coyote.rule import CoyoteAbility
from jumpcore.abilities.dash.rule import DashAbility
from jumpcore.abilities.fast_fall.rule import FastFallAbility
from jumpcore.abilities.glide.rule import GlideAbility
from jumpcore.abilities.jump_buffer.rule import JumpBufferAbility
from jumpcore.abilities.ladder.rule import LadderAbility
from jumpcore.abilities.ledge_grab.rule import LedgeGrabAbility
from jumpcore.abilities.lift.rule import LiftAbility
from jumpcore.abilities.locks.rule import LocksAbility
from jumpcore.abilities.locks.state import UNTOUCHED, Progress
from jumpcore.abilities.pogo.rule import PogoAbility
from jumpcore.abilities.pole.rule import PoleAbility
from jumpcore.abilities.rail.rule import RailAbility
from jumpcore.abilities.spring.rule import SpringAbility
from jumpcore.abilities.wall_jump.rule import WallJumpAbility
from jumpcore.abilities.wall_slide.rule import WallSlideAbility
from jumpcore.abilities.zone.rule import ZoneAbility
from jumpcore.model import Project
from jumpcore.motion.geometry.collision import is_floor
from jumpcore.motion.play import air, changes, ground
from jumpcore.motion.play.ability import Ability, Press
from jumpcore.motion.play.modes import BUTTONS, PUSHED, Button
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.setup import Setup
from jumpcore.motion.state import ORIGIN, Input, Vector
from jumpcore.motion.steering import direction_of, stick_of

ABILITIES: tuple[Ability, ...] = (
    # This settles which solids are there, before the lift moves any.
    LocksAbility(),
    # Taking hold comes before any button.
    LadderAbility(),
    LiftAbility(),
    # These launch by themselves, and then no press counts.
    SpringAbility(),
    PogoAbility(),
    ChargeAbility(),
    DashAbility(),
    # A press in the air goes to the first of these that can use it.
    ZoneAbility(),
    JumpBufferAbility(),
    CoyoteAbility(),
    AttacksAbility(),
    WallJumpAbility(),
    AirJumpAbility(),
    # The first of these that acts sets the fall.
    WallSlideAbility(),
    GlideAbility(),
    FastFallAbility(),
    CornerCorrectionAbility(),
    # After the move, the first of these that is met is caught.
    RailAbility(),
    PoleAbility(),
    LedgeGrabAbility(),
)
_BY_MODE = {ability.mode: ability for ability in ABILITIES if ability.mode}


def always_bounces(project: Project) -> bool:
    return any(ability.always_bounces and ability.is_used(project) for ability in ABILITIES)


def spawn(rules: Setup, position: Vector | None = None, progress: Progress = UNTOUCHED) -> Player:
    """The character at rest, at a place in the level's own coordinates or else at its spawn."""
    player = Player(ORIGIN, facing=rules.facing, progress=progress)
    for ability in rules.level_abilities:
        rules = ability.rules_for(rules, player)
    player.position = rules.feet_at(position or rules.level.spawn.xyz)
    floor = ground.floor_under(rules, player.position)
    if floor and floor.solid.kind != "hazard" and is_floor(floor.normal):
        player.position = floor.position
        changes.stand(rules, player, floor)
    else:
        player.flight = changes.falling(player)
    for ability in rules.abilities:
        ability.on_spawn(rules, player)
    player.events = ()
    return player


def play_tick(rules: Setup, player: Player, input: Input) -> Player:
    """The character one tick later. After a hazard, or a fall out of the level, it stays as it is."""
    before, player, level_abilities = player, player.copy(), rules.level_abilities
    player.events = ()
    if player.ended:
        return player
    for ability in level_abilities:
        rules = ability.rules_for(rules, player)
    if input.jump and not player.last.jump:
        player.pressed_at = player.tick
    if (input.move or input.depth) and _can_turn(rules, player):
        player.facing = direction_of(*stick_of(input)) or player.facing
    for ability in rules.with_hook["take_hold"]:
        ability.take_hold(rules, player, input)
    for ability in rules.with_hook["launch"]:
        if ability.launch(rules, player, input):
            break
    else:
        _read_buttons(rules, player, input)

    if player.mode == "ground":
        ground.run(rules, player, input)
    elif player.mode == "air":
        air.fly(rules, player, input)
    else:
        _BY_MODE[player.mode].move(rules, player, input)
    for ability in rules.with_hook["after_tick"]:
        ability.after_tick(rules, player)
    for ability in reversed(level_abilities):
        ability.change_level(rules, before, player)
    player.last, player.tick = input, player.tick + 1
    return player


def _can_turn(rules: Setup, player: Player) -> bool:
    if player.mode in _BY_MODE and _BY_MODE[player.mode].keeps_facing:
        return False
    return not (player.jump and player.flight and rules.within(player.flight.tick, player.jump.steering_lock))


def _read_buttons(rules: Setup, player: Player, input: Input) -> None:
    """The first button whose press finds something to do has the tick."""
    for button in BUTTONS if player.pressed_at is not None or input.attack or input.dodge else ():
        if _is_pressed(rules, player, button, input) and _use(rules, player, button, input):
            player.pressed_at = None if button == "jump" else player.pressed_at
            return


def _is_pressed(rules: Setup, player: Player, button: Button, input: Input) -> bool:
    if button != "jump":
        return bool(getattr(input, button) and not getattr(player.last, button))
    if player.pressed_at is None:
        return False
    age = player.tick - player.pressed_at
    return age == 0 or any(ability.keeps_press(rules, age) for ability in rules.abilities)


def _use(rules: Setup, player: Player, button: Button, input: Input) -> bool:
    if button == "jump" and player.mode == "ground" and input.climb < -PUSHED and ground.drop_through(rules, player):
        return True
    if player.flight:
        press = next(filter(None, (ability.press_in_air(rules, player, button) for ability in rules.abilities)), None)
    else:
        name = changes.action(rules, player, player.mode, button)
        press = Press(name, "footing", player.mode == "ground") if name else None
    if press and not any(ability.delays(rules, player, input, button, press) for ability in rules.abilities):
        changes.start_jump(rules, player, rules.jumps.get(press.jump, rules.ground_jump), button, press.from_ground)
    return press is not None

"""What a player's scripts do in a few telling situations, and so the roles of their numbers."""

import math
import re
from collections.abc import Mapping

from attrs import evolve

from jumpcore.game.reading.gdscript.amounts import Amount, Factor, amount_of, constant
from jumpcore.game.reading.gdscript.changes import VelocityChange, apart_from, differ, followed, lifts, likeliest
from jumpcore.game.reading.gdscript.operations import ONE, ZERO
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import HUGE, SPEED, Situation
from jumpcore.game.reading.gdscript.syntax import Statement
from jumpcore.game.reading.gdscript.walking import ScriptWalk
from jumpcore.game.reading.roles import RUNNING_RATES, role_of, words

_CREEPING, _MOST_AIR_JUMPS, _MOST_TICKS = 1e-3, 4, 120
_HOLD = re.compile(r"\b(hold|time|duration|frames|ticks)")
_COUNTING = re.compile(r"(?i)\S*jump\S* [-+]= 1")


class ScriptedMovement:
    """`roles` holds those that could be followed, in seconds. `changes` has all that the walks saw."""

    def __init__(self, player: ScriptedPlayer, buttons: Mapping[str, str]) -> None:
        self.roles: dict[str, Amount] = {}
        self.remarks: list[str] = []
        self.changes: list[VelocityChange] = []
        self.integrator: str | None = None
        self.answers_press = False
        """Whether the jump button was seen to launch the player."""
        self.air_jumps = 0
        """How many air jumps the player was seen to count off."""
        self.cuts_every_tick = False
        self.eases = False
        """Whether the run speed is damped in a way that was not understood, as while the stick adds to it."""
        self._player, self._walk = player, ScriptWalk(player, buttons)
        self.seen, self._delta = self._walk.seen, self._walk.delta
        try:
            self._follow()
        except OverflowError:  # A sum of too many numbers.
            self._walk.cut_short = True
        if self._walk.cut_short:
            self.remarks.append("The player's scripts do too much in a tick to follow it all, so some may be missed.")

    def _follow(self) -> None:
        self._standing = self._tick(Situation())
        self._run(Situation(state="running"), "")
        if self._walk.buttons.get("sprint"):
            self._sprint()
        self._tick(Situation())
        before = dict(self._walk.branch.variables)
        pressed = self._tick(Situation(button="pressed"))
        if launch := self._launch(pressed):
            self._run_bonus(launch)
            # The jump did start, however unlikely its branch seemed, so what it set holds from now on.
            after = launch.branch.variables
            self._walk.branch.variables |= {key: it for key, it in after.items() if it is not before.get(key)}
            self._fly(launch, pressed)
        elif (gravity := self._gravity(self._tick(Situation(state="falling", on_floor=False)))).value > 0:
            self.roles["gravity"] = gravity

    def _tick(self, situation: Situation, keep: bool = True) -> list[VelocityChange]:
        before = dict(self._walk.branch.variables)
        changes = self._walk.tick(situation)
        if not keep:
            self._walk.branch.variables = before
        self.changes += changes
        return changes

    def _launch(self, pressed: list[VelocityChange]) -> VelocityChange | None:
        """The upward speed that a press brings, or else one that a function or a state named for jumping sets."""
        new = apart_from(pressed, self._standing)
        named = [it for it in pressed if it.mentions("jump")]
        launches = [it for it in (*new, *named) if it.axis == "upward" and it.added.value > 0]
        launches.sort(key=lambda it: (it.aside, it.mentions("double", "air_jump"), it not in new, it.branch.doubt))
        launch = next(iter(launches), None)
        if launch:
            self.roles["jump_speed"] = launch.added
            self.answers_press = launch in new and not launch.aside
        return launch

    def _fly(self, launch: VelocityChange, pressed: list[VelocityChange]) -> None:
        speed = launch.added.value
        rising = Situation(state="rising", on_floor=False, upward=0.4 * speed, button="held")
        order = [it for it in pressed[pressed.index(launch) + 1 :] if it.branch.doubt <= launch.branch.doubt]
        order = [it for it in order if it.labels[:1] == launch.labels[:1] or not it.branch.doubt]
        order += likeliest(self._tick(evolve(rising, on_floor=True, upward=speed), keep=False), "move", "upward")
        self.integrator = "semi_implicit" if _pulls_first(order) else "explicit"
        self._tick(rising)
        held = self._tick(rising)
        gravity = self._gravity(held)
        if lifting := lifts(held):
            held = self._hold(rising, lifting[0], gravity)
            gravity = self._gravity(held)
        if gravity.value > 0:
            self.roles["gravity"] = gravity
        if any(it.value.split(SPEED)[0].value not in (0, 1) for it in followed(held, "upward") if not it.branch.doubt):
            self.remarks.append("The vertical speed is damped on every tick. That is left out.")
        self._let_go(evolve(rising, upward=0.95 * speed), gravity)
        self._run(rising, "air_")
        again = apart_from(self._tick(evolve(rising, button="pressed"), keep=False), held)
        others = [it for it in followed(again, "upward") if it.is_set and it.added.value > 0]
        others = [it for it in others if it.added != launch.added]  # Its own number may have the same value.
        if others:
            self.roles["air_jump_speed"] = others[0].added
        self._time_released_gravity(held, gravity)
        at_apex = self._gravity(self._tick(evolve(rising, upward=0.001 * speed), keep=False))
        falling = evolve(rising, state="falling", upward=-0.3 * speed)
        self._tick(falling)
        fall = self._gravity(slow := self._tick(falling))
        if gravity.value > 0 and fall.value > 0 and differ(fall, gravity):
            self.roles["fall_gravity_scale"] = fall / gravity
        if differ(at_apex, gravity) and differ(at_apex, fall):
            self.remarks.append("Gravity is different near the apex. That is left out.")
        self._count_air_jumps(evolve(falling, button="up"), launch)
        fast = self._tick(evolve(falling, upward=-HUGE, button="up"))
        caps = [it.value for it in followed(apart_from(fast, slow), "upward") if it.is_set]
        if any(it.pulls for it in apart_from(slow, fast)):  # As in `if velocity.y < MAX_FALL: velocity.y += gravity`.
            caps += [-it for it in self._limits("max_fall_speed")]
        caps += [it.value.approach.target for it in followed(slow, "upward") if it.value.approach]
        if cap := next((it for it in caps if 0 < -it.value < HUGE / 2), None):
            self.roles["max_fall_speed"] = -cap

    def _hold(self, rising: Situation, lift: VelocityChange, gravity: Amount) -> list[VelocityChange]:
        """Keeps the button down until that no longer lifts the player, and gives the first tick after."""
        hz, ticks = self._player.hz, 3  # The tick of the press and two more have been walked.
        while lifts(after := self._tick(rising)) and ticks < min(hz, _MOST_TICKS):
            ticks += 1
        named = [amount_of(Factor(it.value, it)) for it in self._walk.seen if _HOLD.search(words(it.name or ""))]
        times = (time for it in named for time in (it, it / constant(hz)) if abs(time.value * hz - ticks) < 2)
        time = next(times, None)
        if time is None or lifts(after) or not lift.is_set or differ(lift.added, self.roles["jump_speed"]):
            seen = "Holding the button seems to lift the player."
            self.remarks.append(f"{seen} That is left out, so the jump is too low.")
            return after
        self.roles["hold_time"] = time + constant((ticks - math.ceil(time.value * hz - 1e-6)) / hz)
        if self.integrator == "semi_implicit":
            self.roles["jump_speed"] -= gravity * self._delta
        self.integrator = "semi_implicit"
        return after

    def _count_air_jumps(self, falling: Situation, launch: VelocityChange) -> None:
        """If the player counts its jumps, presses the button in a fall until that does nothing."""
        if not any(_COUNTING.fullmatch(it.text) for it in self._player.statements):
            return
        for count in range(_MOST_AIR_JUMPS + 1):
            idle = self._tick(falling)
            new = followed(apart_from(self._tick(evolve(falling, button="pressed")), idle), "upward")
            if not any(it.is_set and it.added.value > 0 and it.branch.doubt <= launch.branch.doubt for it in new):
                self.air_jumps = count
                return

    def _gravity(self, changes: list[VelocityChange]) -> Amount:
        pulling = likeliest([it for it in changes if it.pulls], "upward")
        return (-sum((it.added for it in pulling), ZERO) / self._delta).without_zeros()

    def _let_go(self, rising: Situation, gravity: Amount) -> None:
        held = self._tick(rising, keep=False)
        kept = dict(self._walk.branch.variables)
        released, later = self._tick(evolve(rising, button="released")), self._tick(evolve(rising, button="up"))
        self._walk.branch.variables = kept
        for change in followed(apart_from(released, held), "upward"):
            share, rest = change.value.split(SPEED)
            if not share.terms and 0 <= rest.value < rising.upward:
                self.roles.setdefault("release_speed_cap", rest)
            elif 0 < share.value < 1 and not rest.value:
                self.roles.setdefault("release_speed_scale", share)
                self.cuts_every_tick |= any(it.statement is change.statement and not it.branch.doubt for it in later)
        heavier = self._gravity(later)
        if gravity.value > 0 and heavier.value > 0 and differ(heavier, gravity):
            self.roles["released_gravity_scale"] = heavier / gravity

    def _time_released_gravity(self, held: list[VelocityChange], gravity: Amount) -> None:
        """Gravity that comes before the launch and the move feels a release a tick sooner than the explicit rule does.

        The semi-implicit rule has that timing, and its launch must make up for the gravity of the first tick.
        """
        cuts = {"release_speed_scale", "release_speed_cap"} & set(self.roles)
        sooner = self.integrator == "explicit" and _pulls_first(held)
        if sooner and "released_gravity_scale" in self.roles and not cuts:
            self.integrator = "semi_implicit"
            for role in {"jump_speed", "air_jump_speed"} & set(self.roles):
                self.roles[role] += gravity * self._delta

    def _run(self, situation: Situation, air: str) -> None:
        creeping = evolve(situation, forward=_CREEPING)
        idle, steered = (self._settled(evolve(creeping, steering=steering)) for steering in (False, True))
        doubt, damping = 0, list[Statement]()
        for change in followed(apart_from(steered, idle), "forward"):
            doubt = change.branch.doubt
            if (approach := change.value.approach) and approach.target.value > 0:
                self.roles.setdefault("run_speed", approach.target)
                self._note_share(f"{air}acceleration", approach.share, approach.step)
                rate = approach.step
            elif change.added.value <= _CREEPING:
                continue
            elif change.is_set:
                self.roles.setdefault("run_speed", change.value)
                rate = None
            else:
                rate, damping = change.added, [it.statement for it in steered]
                self._note_share(f"{air}acceleration", None, rate)
                fast = followed(self._settled(evolve(situation, forward=HUGE, steering=True)), "forward")
                caps = [it.value for it in fast if it.is_set and it.value.value > 0]
                if cap := next(iter(caps or self._limits("run_speed")), None):
                    self.roles.setdefault("run_speed", cap)
                    if not (caps or air):
                        self.remarks.append("The run speed is not clamped, so it may end up to a tick's gain higher.")
            if rate and differ(rate / self._delta, self.roles.get("acceleration", ZERO)):
                self.roles[f"{air}acceleration"] = rate / self._delta
            break
        if speed := self.roles.get("run_speed"):
            coasting = self._settled(evolve(situation, forward=0.9 * speed.value))
            self._brake([it for it in coasting if it.branch.doubt <= doubt], speed, air, damping)

    def _brake(self, coasting: list[VelocityChange], speed: Amount, air: str, damping: list[Statement]) -> None:
        """`damping` has the statements that also act while the stick adds speed."""
        usual = self.roles.get("braking") or self.roles.get("acceleration")
        usual = self.roles.get("air_acceleration", usual) if air else usual
        slowing = (it for it in followed(coasting, "forward") if it.value.value < 0.9 * speed.value)
        if (change := next(slowing, None)) is None:
            return
        value = change.value
        kept, rest = value.split(SPEED)
        if value.approach:
            step, share = value.approach[1:]
        elif kept.value == 1:
            step, share = -rest, None
        else:
            step, share = None if value.value else speed, None if rest.value or not value.value else ONE - kept
        if step is None and (share is None or change.statement in damping):
            self.eases = True
            return
        self._note_share(f"{air}braking", share, step)
        eased = any(role in self.roles for role in RUNNING_RATES[f"{air}braking"][1])
        if step is not None and (differ(step / self._delta, usual) if usual else eased or step.value < speed.value):
            self.roles[f"{air}braking"] = step / self._delta

    def _note_share(self, rate: str, share: Amount | None, step: Amount | None) -> None:
        """A share and a rate add up, so whichever the script lacks must be 0 where a fallback would take its place."""
        fallbacks, shares = RUNNING_RATES[rate]
        if differ(own := share / self._delta if share else ZERO, self._first_of(*shares)):
            self.roles[shares[0]] = own
        if step is None and self._first_of(rate, *fallbacks).value:
            self.roles[rate] = ZERO

    def _first_of(self, *roles: str) -> Amount:
        return next((self.roles[it] for it in roles if it in self.roles), ZERO)

    def _sprint(self) -> None:
        """What is named for sprinting counts here, though it is aside from a plain run."""
        running = Situation(state="running", steering=True, sprinting=True)
        for forward in (_CREEPING, HUGE) if "run_speed" in self.roles else ():
            plain, fast = (self._settled(evolve(running, forward=forward, sprinting=it)) for it in (False, True))
            new = (it.value for it in apart_from(fast, plain) if it.axis == "forward" and not it.branch.doubt)
            speeds = (it.approach.target if it.approach else it for it in new if it.approach or not it.has(SPEED))
            if speed := next((it for it in speeds if it.value > self.roles["run_speed"].value), None):
                self.roles["sprint_speed"] = speed
                return

    def _run_bonus(self, launch: VelocityChange) -> None:
        """The launch's own statement, walked at a run. It is a bonus if that adds a share of the run's speed."""
        if (speed := self.roles.get("run_speed")) and launch.value.has(SPEED):
            pressed = self._tick(Situation(state="running", forward=speed.value, button="pressed"), keep=False)
            own = (it.value for it in pressed if it.statement is launch.statement and it.axis == "upward")
            if (value := next(own, None)) and (share := value.split(SPEED, speed.value)[0]).value > 0:
                self.roles["run_bonus"] = share

    def _limits(self, role: str) -> list[Amount]:
        """What the last tick compared the speed with: first what is named for the role, then the largest."""

        def rank(limit: Amount) -> tuple[bool, float]:
            return any(role_of(it.name or "") == role for it in limit.literals()), limit.value

        return sorted((it for it in self._walk.limits if it.value), key=rank, reverse=True)

    def _settled(self, situation: Situation) -> list[VelocityChange]:
        """A script may read the stick in one tick and use it in the next."""
        kept = dict(self._walk.branch.variables)
        self._walk.tick(situation)
        changes = self._tick(situation)
        self._walk.branch.variables = kept
        return changes


def _pulls_first(changes: list[VelocityChange]) -> bool:
    """Whether gravity acts before the body is moved."""
    return next((it.pulls for it in changes if not it.aside and (it.axis == "move" or it.pulls)), False)

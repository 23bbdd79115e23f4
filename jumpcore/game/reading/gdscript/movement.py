"""What a player's scripts do in a few telling situations, and so the roles of their numbers."""

import math
import re
from collections.abc import Mapping

from attrs import evolve

from jumpcore.game.reading.gdscript.amounts import Amount, Factor, amount_of, constant, stand_in
from jumpcore.game.reading.gdscript.changes import (
    Changes,
    added,
    apart_from,
    differ,
    followed,
    is_second,
    is_set,
    lifts,
    likeliest,
    pulls,
)
from jumpcore.game.reading.gdscript.operations import ONE, ZERO
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import DELTA, HUGE, SPEED, Situation, VelocityChange
from jumpcore.game.reading.gdscript.syntax import Statement
from jumpcore.game.reading.gdscript.walking import ScriptWalk
from jumpcore.game.reading.roles import role_of, words

_CREEPING, _MOST_AIR_JUMPS, _MOST_TICKS = 1e-3, 4, 120
_HOLD = re.compile(r"\b(hold|time|duration|frames|ticks)")
_COUNTING = re.compile(r"(?i)\S*jump\S* [-+]= 1")
# For each share: it and those that it goes by, nearest first; and the same for the rate that it adds to.
_SHARES = {
    "easing": ("easing",),
    "friction": ("friction", "easing"),
    "air_easing": ("air_easing", "easing"),
    "air_friction": ("air_friction", "air_easing", "friction", "easing"),
}
_RATES = {
    "easing": ("acceleration",),
    "friction": ("braking", "acceleration"),
    "air_easing": ("air_acceleration", "acceleration"),
    "air_friction": ("air_braking", "air_acceleration", "braking", "acceleration"),
}


class ScriptedMovement:
    """`roles` holds those that could be followed, in seconds. `changes` has all that the walks saw."""

    def __init__(self, player: ScriptedPlayer, buttons: Mapping[str, str]) -> None:
        self.roles: dict[str, Amount] = {}
        self.remarks: list[str] = []
        self.changes: Changes = []
        self.integrator: str | None = None
        self.answers_press = False
        """Whether it is the jump button that was seen to launch it."""
        self.air_jumps = 0
        self.cuts_every_tick = False
        """As many as it was seen to count off."""
        self.eases = False
        """Whether its run speed is damped in a way that was not understood, as while the stick adds to it."""
        self._player, self._walk = player, ScriptWalk(player, buttons)
        self.seen = self._walk.seen
        self._delta = stand_in(DELTA, 1 / player.hz)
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
            self._walk.branch.variables |= {
                k: it for k, it in launch.branch.variables.items() if it is not before.get(k)
            }
            self._fly(launch, pressed)
        elif (gravity := self._gravity(self._tick(Situation(state="falling", on_floor=False)))).value > 0:
            self.roles["gravity"] = gravity

    def _tick(self, situation: Situation, keep: bool = True) -> Changes:
        before = dict(self._walk.branch.variables)
        changes = self._walk.tick(situation)
        if not keep:
            self._walk.branch.variables = before
        self.changes += changes
        return changes

    def _launch(self, pressed: Changes) -> VelocityChange | None:
        """The upward speed that a press brings, or else one that a function or a state named for jumping sets."""
        new = apart_from(pressed, self._standing)
        named = [it for it in pressed if "jump" in " ".join((*it.labels, it.statement.text)).lower()]
        launches = [it for it in (*new, *named) if it.axis == "upward" and added(it).value > 0]
        launch = min(launches, key=lambda it: (it.aside, is_second(it), it not in new, it.branch.doubt), default=None)
        if launch:
            self.roles["jump_speed"] = added(launch)
            self.answers_press = launch in new and not launch.aside
        return launch

    def _fly(self, launch: VelocityChange, pressed: Changes) -> None:
        speed = added(launch).value
        rising = Situation(state="rising", on_floor=False, upward=0.4 * speed, button="held")
        order = [it for it in pressed[pressed.index(launch) + 1 :] if it.branch.doubt <= launch.branch.doubt]
        order = [it for it in order if it.labels[:1] == launch.labels[:1] or not it.branch.doubt]
        order += likeliest(self._tick(evolve(rising, on_floor=True, upward=speed), keep=False), "move", "upward")
        first = next((it for it in order if not it.aside and (it.axis == "move" or pulls(it))), None)
        self.integrator = "semi_implicit" if first and first.axis != "move" else "explicit"
        self._tick(rising)
        held = self._tick(rising)
        gravity = self._gravity(held)
        if lifting := lifts(held):
            held = self._hold(rising, lifting[0], gravity)
            gravity = self._gravity(held)
        if gravity.value > 0:
            self.roles["gravity"] = gravity
        if any(
            it.value and not it.branch.doubt and it.value.split(SPEED)[0].value not in (0, 1)
            for it in followed(held, "upward")
        ):
            self.remarks.append("The vertical speed is damped on every tick. That is left out.")
        self._let_go(evolve(rising, upward=0.95 * speed), gravity)
        self._run(rising, "air_")
        again = apart_from(self._tick(evolve(rising, button="pressed"), keep=False), held)
        others = [it for it in followed(again, "upward") if is_set(it) and added(it).value > 0]
        others = [it for it in others if added(it) != added(launch)]  # Its own number may have the same value.
        if others:
            self.roles["air_jump_speed"] = added(others[0])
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
        caps = [it.value for it in followed(apart_from(fast, slow), "upward") if is_set(it) and it.value]
        if any(map(pulls, apart_from(slow, fast))):  # As in `if velocity.y < MAX_FALL: velocity.y += gravity`.
            caps += [-it for it in self._limits("max_fall_speed")]
        caps += [it.value.approach.target for it in followed(slow, "upward") if it.value and it.value.approach]
        if cap := next((it for it in caps if 0 < -it.value < HUGE / 2), None):
            self.roles["max_fall_speed"] = -cap

    def _hold(self, rising: Situation, lift: VelocityChange, gravity: Amount) -> Changes:
        """Keeps the button down until that no longer lifts the player, and gives the first tick after."""
        hz, ticks = self._player.hz, 3  # The tick of the press and two more have been walked.
        while lifts(after := self._tick(rising)) and ticks < min(hz, _MOST_TICKS):
            ticks += 1
        named = [amount_of(Factor(it.value, it)) for it in self._walk.seen if _HOLD.search(words(it.name or ""))]
        times = (time for it in named for time in (it, it / constant(hz)) if abs(time.value * hz - ticks) < 2)
        time = next(times, None)
        if time is None or lifts(after) or not is_set(lift) or differ(added(lift), self.roles["jump_speed"]):
            self.remarks.append(
                "Holding the button seems to lift the player. That is left out, so the jump is too low."
            )
            return after
        self.roles["hold_time"] = time + constant((ticks - math.ceil(time.value * hz - 1e-6)) / hz)
        if self.integrator == "semi_implicit":
            self.roles["jump_speed"] -= gravity * self._delta
        self.integrator = "semi_implicit"
        return after

    def _count_air_jumps(self, falling: Situation, launch: VelocityChange) -> None:
        """For a player that counts its jumps: presses the button in a fall until that does nothing."""
        if not any(_COUNTING.fullmatch(it.text) for it in self._player.statements):
            return
        for count in range(_MOST_AIR_JUMPS + 1):
            idle = self._tick(falling)
            new = followed(apart_from(self._tick(evolve(falling, button="pressed")), idle), "upward")
            if not any(is_set(it) and added(it).value > 0 and it.branch.doubt <= launch.branch.doubt for it in new):
                self.air_jumps = count
                return

    def _gravity(self, changes: Changes) -> Amount:
        pulling = likeliest([it for it in changes if pulls(it)], "upward")
        return (-sum(map(added, pulling), ZERO) / self._delta).without_zeros()

    def _let_go(self, rising: Situation, gravity: Amount) -> None:
        held = self._tick(rising, keep=False)
        kept = dict(self._walk.branch.variables)
        released, later = self._tick(evolve(rising, button="released")), self._tick(evolve(rising, button="up"))
        self._walk.branch.variables = kept
        for change in followed(apart_from(released, held), "upward"):
            assert change.value is not None
            share, rest = change.value.split(SPEED)
            if not share.terms and 0 <= rest.value < rising.upward:
                self.roles.setdefault("release_speed_cap", rest)
            elif 0 < share.value < 1 and not rest.value:
                self.roles.setdefault("release_speed_scale", share)
                self.cuts_every_tick |= any(it.statement is change.statement and not it.branch.doubt for it in later)
        heavier = self._gravity(later)
        if gravity.value > 0 and heavier.value > 0 and differ(heavier, gravity):
            self.roles["released_gravity_scale"] = heavier / gravity

    def _time_released_gravity(self, held: Changes, gravity: Amount) -> None:
        """Gravity that comes before the launch and the move feels a release a tick sooner than the explicit rule does.

        The semi-implicit rule has that timing, and its launch must make up for the gravity of the first tick.
        """
        first = next((it for it in held if not it.aside and (it.axis == "move" or pulls(it))), None)
        cuts = {"release_speed_scale", "release_speed_cap"} & set(self.roles)
        sooner = self.integrator == "explicit" and first and first.axis != "move"
        if sooner and "released_gravity_scale" in self.roles and not cuts:
            self.integrator = "semi_implicit"
            for role in {"jump_speed", "air_jump_speed"} & set(self.roles):
                self.roles[role] += gravity * self._delta

    def _run(self, situation: Situation, air: str) -> None:
        creeping = evolve(situation, forward=_CREEPING)
        idle, steered = (self._settled(evolve(creeping, steering=steering)) for steering in (False, True))
        doubt, damping = 0, list[Statement]()
        for change in followed(apart_from(steered, idle), "forward"):
            assert change.value is not None
            doubt = change.branch.doubt
            if (approach := change.value.approach) and approach.target.value > 0:
                self.roles.setdefault("run_speed", approach.target)
                self._note_share(f"{air}easing", approach.share, approach.step)
                rate = approach.step
            elif added(change).value <= _CREEPING:
                continue
            elif is_set(change):
                self.roles.setdefault("run_speed", change.value)
                rate = None
            else:
                rate, damping = added(change), [it.statement for it in steered]
                self._note_share(f"{air}easing", None, rate)
                fast = followed(self._settled(evolve(situation, forward=HUGE, steering=True)), "forward")
                caps = [it.value for it in fast if is_set(it) and it.value and it.value.value > 0]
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

    def _brake(self, coasting: Changes, speed: Amount, air: str, damping: list[Statement]) -> None:
        """`damping` has the statements that also act while the stick adds speed."""
        usual = self.roles.get("braking") or self.roles.get("acceleration")
        usual = self.roles.get("air_acceleration", usual) if air else usual
        slowing = (it for it in followed(coasting, "forward") if it.value and it.value.value < 0.9 * speed.value)
        if (change := next(slowing, None)) is None or (value := change.value) is None:
            return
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
        self._note_share(f"{air}friction", share, step)
        eased = any(role in self.roles for role in _SHARES[f"{air}friction"])
        if step is not None and (differ(step / self._delta, usual) if usual else eased or step.value < speed.value):
            self.roles[f"{air}braking"] = step / self._delta

    def _note_share(self, role: str, share: Amount | None, step: Amount | None) -> None:
        """A share and a rate add up, so whichever the script lacks must be 0 where another's would hold."""
        shares, rates = _SHARES[role], _RATES[role]
        usual = next((self.roles[it] for it in shares if it in self.roles), ZERO)
        if differ(own := share / self._delta if share else ZERO, usual):
            self.roles[role] = own
        if step is None and next((self.roles[it] for it in rates if it in self.roles), ZERO).value:
            self.roles[rates[0]] = ZERO

    def _sprint(self) -> None:
        """What is named for sprinting counts here, though it is aside from a plain run."""
        running = Situation(state="running", steering=True, sprinting=True)
        for forward in (_CREEPING, HUGE) if "run_speed" in self.roles else ():
            plain, fast = (self._settled(evolve(running, forward=forward, sprinting=it)) for it in (False, True))
            new = (it.value for it in apart_from(fast, plain) if it.axis == "forward" and not it.branch.doubt)
            speeds = (
                it.approach.target if it.approach else it for it in new if it and (it.approach or not it.has(SPEED))
            )
            if speed := next((it for it in speeds if it.value > self.roles["run_speed"].value), None):
                self.roles["sprint_speed"] = speed
                return

    def _run_bonus(self, launch: VelocityChange) -> None:
        """The launch's own statement, walked at a run. It is a bonus if that adds a share of the run's speed."""
        if (speed := self.roles.get("run_speed")) and launch.value and launch.value.has(SPEED):
            pressed = self._tick(Situation(state="running", forward=speed.value, button="pressed"), keep=False)
            own = (it.value for it in pressed if it.statement is launch.statement and it.axis == "upward" and it.value)
            if (value := next(own, None)) and (share := value.split(SPEED, speed.value)[0]).value > 0:
                self.roles["run_bonus"] = share

    def _limits(self, role: str) -> list[Amount]:
        """What the last tick compared the speed with: first what is named for the role, then the largest."""

        def rank(limit: Amount) -> tuple[bool, float]:
            return any(role_of(it.name or "") == role for it in limit.literals()), limit.value

        return sorted((it for it in self._walk.limits if it.value), key=rank, reverse=True)

    def _settled(self, situation: Situation) -> Changes:
        """A script may read the stick in one tick and use it in the next."""
        kept = dict(self._walk.branch.variables)
        self._walk.tick(situation)
        changes = self._tick(situation)
        self._walk.branch.variables = kept
        return changes

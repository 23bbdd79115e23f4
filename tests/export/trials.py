"""Trials for the exported code: a tuning, a room of boxes and inputs, with what the core makes of them.

Every language's harness reads the same words, one trial to a line, in the lengths of its export:

    KIND JUMP  TARGET_X TARGET_Y TARGET_Z  START_X START_Y  FRAMES SECONDS
    BOXES  (LEFT BOTTOM RIGHT TOP SPRING SURFACE)...
    LADDERS (LEFT BOTTOM RIGHT TOP)...
    INPUTS (MOVE DEPTH UP DOWN JUMP ATTACK DODGE SPRINT)...

KIND is `jump` for the jump class alone, `aim` for a launch at the target, or `play`. JUMP and SPRING count the
project's jumps from 0. Boxes are grown by the character, which is then a point. Each input lasts FRAMES frames of
SECONDS, after which the harness prints `= X Y Z` and each event as `KIND:NAME`, with the name's UTF-8 in hexadecimal.
Every floor says that it moves at half the run speed across and a fifth upwards, though it stays where it is.
"""

from functools import cached_property
from itertools import accumulate

from attrs import frozen

from jumpcore import Input, Level, NoArc, Project, Rules, Tuning, World, aim, launch, play_tick, spawn, step
from jumpcore.abilities.lift.rule import LiftAbility, add_across

TOLERANCE = 1e-4  # Of the apex height.
OPEN_AIR, NO_LEVEL = World([]), Level(name="open air")


@frozen(kw_only=True, slots=False, eq=False)
class Trial:
    name: str
    project: Project
    inputs: list[Input]
    kind: str = "play"
    jump: int = 0
    target: tuple = (0.0, 0.0, 0.0)
    level: Level = NO_LEVEL
    frames: int = 1
    ticks: int = 1
    """Each input lasts this many ticks, which the harness covers in `frames` frames."""

    @cached_property
    def expected(self):
        """The position after each input, and the events on the way."""
        return {"jump": self._jumped, "aim": self._aimed, "play": self._played}[self.kind]()

    @cached_property
    def apex(self):
        return apex_of(self.project, self.jump)

    def _jumped(self):
        state, rows = launch(self.project.jumps[self.jump]), []
        for input in self.inputs:
            state = step(Tuning.of(self.project), OPEN_AIR, state, input)
            rows.append(((0.0, state.position[1], 0.0), []))
        return rows

    def _aimed(self):
        jump, tuning = self.project.jumps[self.jump], Tuning.of(self.project)
        try:
            shot = aim(tuning, jump.aim, self.target)
        except NoArc:
            return [(None, [])]
        state, rows = shot.launch((0.0, 0.0, 0.0)), []
        while (state := step(tuning, OPEN_AIR, state, Input())).tick * tuning.dt < shot.time - 1e-6:
            rows.append((state.position, []))
        return [*rows, (self.target, [("arrive", jump.name)])]

    def _played(self):
        rules, rows, animation = Rules(self.project, self.level), [], None
        rules.abilities = tuple(_OnSeemingLifts() if type(it) is LiftAbility else it for it in rules.abilities)
        player, names = spawn(rules), {("land", it.id): it.surface or "" for it in self.level.solids}
        names |= {("grab", it.id): "ladder" for it in self.level.solids if it.kind == "ladder"}
        for input in self.inputs:
            events = []
            for _ in range(self.ticks):
                player = play_tick(rules, player, input)
                if player.ended or _in_a_corner(rules, player):
                    return rows
                events += [(it.kind, names.get((it.kind, it.text), it.text)) for it in player.events]
                flight = player.flight
                phases = flight.jump.phases[flight.phase :] if flight and player.jump else ()
                before, animation = animation, phases[0].animation if phases else None
                events += [("animation", animation)] * (animation not in (None, before))
            rows.append((player.position, events))
        return rows

    def words(self, scale):
        names, character, spawn = [jump.name for jump in self.project.jumps], self.project.character, self.level.spawn
        half, height = max(character.width, 1e-6) / 2, max(character.height, 1e-6)
        words = [self.kind, self.jump, *(it * scale for it in (*self.target, spawn.x, spawn.y))]
        ladders = [it for it in self.level.solids if it.kind == "ladder"]
        boxes = [it for it in self.level.solids if it.kind != "ladder"]
        words += [self.frames, self.ticks / self.frames / self.project.engine.hz, len(boxes)]
        for solid in boxes:
            left, bottom, right, top = solid.bounds
            words += [it * scale for it in (left - half, bottom - height, right + half, top)]
            words += [names.index(solid.spring) if solid.spring else -1, solid.surface or "-"]
        words += [len(ladders), *(side * scale for it in ladders for side in it.bounds)]
        inputs = self.inputs[: len(self.expected)] or [Input()] * len(self.expected)
        words.append(len(inputs))
        for it in inputs:
            held = it.climb > 0.5, it.climb < -0.5, it.jump, it.attack, it.dodge, it.sprint
            words += [it.move, it.depth, *map(int, held)]
        return " ".join(map(str, words))

    def fault(self, rows, scale, tolerance=TOLERANCE):
        """The first way in which a harness's rows differ from the core's, if any."""
        if len(rows) != len(self.expected):
            return f"{self.name}: {len(rows)} rows, not {len(self.expected)}"
        for number, ((place, events), (wanted, due)) in enumerate(zip(rows, self.expected, strict=True)):
            if self.kind == "aim":
                launched = any(kind == "launch" for kind, _ in events)
                if number == 0 and launched != (wanted is not None):
                    return f"{self.name}: it {'found an' if launched else 'found no'} arc"
                events = [event for event in events if event[0] == "arrive"]
            miss = wanted and max(abs(ours / scale - theirs) for ours, theirs in zip(place, wanted, strict=True))
            if wanted and not miss <= tolerance * self.apex:
                return f"{self.name}, input {number}: at {[it / scale for it in place]}, not {wanted}"
            if events != due:
                return f"{self.name}, input {number}: {events}, not {due}"
        return None


class _OnSeemingLifts(LiftAbility):
    """An engine has carried its body in the tick of the take-off, so a motor adds only the speed."""

    def take_hold(self, rules, player, input):
        lent = rules.character.run_speed * rules.character.platform_speed_share
        player.lent = (lent / 2, lent / 5) if player.mode == "ground" else None

    def after_tick(self, rules, player):
        if player.lent and player.mode == "air":
            add_across(rules, player, player.lent[0])


def _in_a_corner(rules, player):
    """An engine tells what a body met in a tick, and not in what order, so a trial ends where the order matters."""
    met = {sample.kind for sample in player.flight.events} if player.flight else set()
    if player.mode == "air" and any(event.kind == "land" for event in player.events):  # And ran off again.
        return True
    if player.contact and player.mode == "ground":
        half, stride = rules.world.half_width, abs(player.velocity[0]) * rules.tuning.dt
        sides = (side for it in rules.level.solids for side in (it.bounds[0] - half, it.bounds[2] + half))
        return any(abs(side - player.position[0]) < stride for side in sides)
    return {"wall", "ceiling"} <= met


def apex_of(project, jump=0):
    """Of a jump held for up to two seconds. One that does not rise goes by the ground jump's."""
    state, heights = launch(project.jumps[jump]), []
    for _ in range(round(2 * project.engine.hz)):
        heights.append((state := step(Tuning.of(project), OPEN_AIR, state, Input(jump=True))).position[1])
    return max(heights) if max(heights) > 0 or jump == 0 else apex_of(project)


def read_rows(output, trials):
    """What a harness printed, split by trial."""
    rows = []
    for line in output.splitlines():
        if line.startswith("= "):
            _, x, y, z, *events = line.split()
            named = [(kind, bytes.fromhex(name).decode()) for kind, name in (it.split(":") for it in events)]
            rows.append(((float(x), float(y), float(z)), named))
    ends = list(accumulate(len(trial.expected) for trial in trials))
    return [rows[start:end] for start, end in zip([0, *ends], ends, strict=False)]

"""A player that shares only the tick with reach. It tries every button, and keeps changing its nearest plays."""

import math
from itertools import product

from jumpcore import Input, Rules, play_tick
from jumpcore.motion.play.control import spawn
from jumpcore.motion.play.replaying import record

_BUTTONS = "jump", "attack", "dodge"
_KEPT = 6
_SECONDS = 5


class Climber:
    def __init__(self, project, level, random):
        self.rules, self.random, self.ticks = Rules(project, level), random, 0
        self.goal = next(solid for solid in level.solids if solid.id == "goal").bounds
        self.length = round(_SECONDS * project.engine.hz)
        self.sticks = [(1.0, 0.0)] * 4 + [(-1.0, 0.0), (0.0, 0.0), (0.5, 0.0)]
        self.sticks += list(product((0.0, 1.0), (-1.0, 1.0))) * self.rules.has_depth

    def gets_there(self, budget):
        """A replay that stands on the goal, or None if this many ticks find none."""
        best = []
        while self.ticks < budget:
            if len(best) < _KEPT or self.random.random() < 0.3:
                states, inputs = self._fresh()
            else:
                _, states, inputs = min(self.random.sample(best, 2), key=lambda play: play[0])
                first, inputs = self._changed(inputs, len(states))
                states = states[: first + 1]
            miss = self._play(states, inputs)
            if miss is None:
                return record(inputs[: len(states) - 1], states[0].position)
            best = sorted([*best, (miss, states, inputs)], key=lambda play: play[0])[:_KEPT]
        return None

    def _fresh(self):
        """From on the start, with one stick, and a press about when a run meets the edge."""
        pick, character = self.random.choice, self.rules.character
        ticks = pick([0, 0, 3, 8, 20])
        x = character.width / 2 - 1e-3 - min(100.0, ticks * character.run_speed * self.rules.tuning.dt)
        floor = self.rules.world.sweep((x, 12.0, 0.0), (0.0, -100.0, 0.0)) or self.rules.world.sweep(
            (x, 60.0, 0.0), (0.0, -60.0, 0.0)
        )
        start = floor.position if floor and floor.solid.id == "start" else None
        (move, depth), press = pick(self.sticks), ticks + pick([0, 0, 1, 1, 2, 3])
        button, hold = (
            pick(["jump", "jump", *_BUTTONS]),
            pick([1, self.random.randrange(1, self.length // 4), self.length]),
        )
        sprint = bool(character.sprint_speed) and pick([True, True, False])
        inputs = [Input(1.0, sprint=sprint)] * ticks + [Input(move, depth=depth, sprint=sprint)] * self.length
        inputs[press : press + hold] = [each._replace(**{button: True}) for each in inputs[press : press + hold]]
        player = spawn(self.rules, start or (x, 0.0, 0.0))
        return [player if start and self.rules.world.is_free(start) else _ended(player)], inputs

    def _changed(self, inputs, played):
        pick, first = self.random.choice, self.random.randrange(played)
        last, (move, depth) = first + pick([1, 1, 2, 4, self.length // 8, self.length]), pick(self.sticks)
        kind = pick(["button", "button", "press", "press", "stick", "climb", "later", "sooner"])
        if kind in ("later", "sooner"):
            return first, inputs[: first + (kind == "later")] + inputs[first + (kind == "sooner") :]
        button = pick(["jump", *_BUTTONS] + ["sprint"] * bool(self.rules.character.sprint_speed))
        change = {"stick": {"move": move, "depth": depth}, "climb": {"climb": pick([1.0, -1.0, 0.0])}}.get(
            kind, {button: kind == "press" or self.random.random() < 0.5}
        )
        changed = [each._replace(**change) for each in inputs[first:last]]
        if kind == "press" and len(changed) > 1:  # A button must come up before it counts again.
            changed[0] = changed[0]._replace(**{button: False})
            if button == "dodge" and self.rules.character.dash.jump:
                changed[1] = changed[1]._replace(move=move, climb=pick([1.0, 1.0, 0.0, -1.0]))
        return first, inputs[:first] + changed + inputs[last:]

    def _play(self, states, inputs):
        """It adds to `states`, and gives how near they come to the goal, or None once they stand on it."""
        left, _, right, top = self.goal
        left, still = left - self.rules.character.width / 2, 0
        self.ticks += 1
        for input in inputs[len(states) - 1 :]:
            if states[-1].ended or still > 12:
                break
            states.append(player := play_tick(self.rules, states[-1], input))
            self.ticks, still = self.ticks + 1, still + 1 if player.position == states[-2].position else 0
            x, y, _ = player.position
            if player.mode == "ground" and y == top and left <= x <= right and self._is_on_goal(player):
                return None
        return min(math.hypot(max(0, left - x), 3 * max(0, top - y)) for x, y, _ in (each.position for each in states))

    def _is_on_goal(self, player):
        floor = self.rules.world.sweep(player.position, (0.0, -1e-5, 0.0))
        return floor is not None and floor.solid.id == "goal"


def _ended(player):
    player.mode = "fell"
    return player

"""A spring's top is a surface of its own, and its side is a wall. Each has only the spring's launches."""

from collections.abc import Iterable, Iterator

from jumpcore.abilities.spring.settings import SIGNS
from jumpcore.motion.geometry.world import TOUCH
from jumpcore.reach.bound.ability import AbilityBound
from jumpcore.reach.bound.doubts import Doubt, round_solid
from jumpcore.reach.bound.launch import Launch, Touch
from jumpcore.reach.terrain.cells import Thing
from jumpcore.reach.terrain.geometry import Box


class SpringBound(AbilityBound):
    covers = "jumps.follows_button", "levels.solids.spring_way", "levels.solids.spring_guessed"

    def areas(self) -> Iterator[Thing]:
        for solid in (solid for solid in self.rules.level.solids if solid.spring and solid.spring_guessed):
            doubt = Doubt(f"“{solid.id or 'a spring'}” is within reach, and its strength is a guess", playable=False)
            yield round_solid(self.rules.upright.solid(solid), doubt, self.rules.world)

    def wall_reach(self, stride: float) -> float | None:
        return 0.0 if self.rules.side_springs else None

    def at_touch(self, flight: Launch, touch: Touch) -> Iterable[Launch]:
        return self.on_foot(touch.box) if touch.is_wall else ()

    def on_foot(self, box: Box) -> Iterator[Launch]:
        """The launches from each side of a spring that feet within this box may touch."""
        world = self.rules.world
        for solid in sorted(self.rules.side_springs, key=lambda solid: solid.bounds):
            (left, bottom, right, top), way = solid.bounds, SIGNS[solid.spring_way]
            x = right + world.half_width if way > 0 else left - world.half_width
            low, high = max(box.bottom, bottom - world.height), min(box.top, top)
            if box.left - 2 * TOUCH <= x <= box.right + 2 * TOUCH and low <= high:
                for row in self.launches.rows(Box.around([(x, low), (x + 2 * way * TOUCH, high)])):
                    yield from self.launches.of_spring(str(solid.spring), row, way)

"""A throw is a launch whose speed is known only to be within a limit, such as a bounce or an aimed shot.

One arc stands for all speeds. It may be at any height up to its top at any time of its rise, may turn anywhere on the
way, and then falls as slowly as any jump can. It is swept as other arcs are, so walls and ceilings stop it.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from jumpcore.abilities.zone.bound.extremes import Extremes, Rise
from jumpcore.model import Jump
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.arcs.any_stage import fall_from_any_stage
from jumpcore.reach.bound.arcs.arc import Arc, Moment
from jumpcore.reach.bound.arcs.library import ArcLibrary

_INSTANT, _FOR_EVER = 1e-9, 1e6  # Seconds.


class Throws:
    def __init__(self, library: ArcLibrary, span: float) -> None:
        """`span` is a height that takes the character over everything, from wherever it is in the level."""
        self._library, self._span = library, span
        self._extremes = Extremes(library.rules, [], library.fastest)
        self._arcs: dict[tuple[Rise, bool], Arc] = {}

    @cached_property
    def fall(self) -> Arc:
        return self.new_fall()

    def new_fall(self) -> Arc:
        """The slowest fall from any stage of any jump. Each call gives an arc that can be told from the others."""
        self._library.any_stage.add(arc := fall_from_any_stage(self._library))
        return arc

    def rise(self, jump: Jump | None, power: float = 1.0, lent: float = 0.0) -> Rise:
        """The most that a jump rises with this power, or goes on rising once this upward speed has been added."""
        speeds = [speed * max(1.0, power) + lent for speed in self._extremes.speeds_of(jump)] if jump else []
        starts_upwards = jump and jump.phases and (jump.phases[0].launch_speed or 0) > 0
        return self._limited(self._extremes.rise(jump, speeds if starts_upwards else [lent, *speeds], inside=True))

    def _limited(self, rise: Rise) -> Rise:
        """To rise above the whole level only gains time, so such a rise stops there and may last for ever."""
        return rise if rise.height <= self._span else Rise(self._span, _FOR_EVER)

    def arc(self, rise: Rise, fades: bool = True) -> Arc:
        """The arc of a throw. Unless its speed `fades`, it keeps the greatest horizontal speed to the end."""
        rise = self._limited(rise)
        if (rise, fades) not in self._arcs:
            library, height = self._library, rise.height
            rising = [Moment(0.0, 0.0, library.fastest), Moment(_INSTANT, height, library.fastest)]
            time, pace = rise.time + library.tuning.dt, None if fades else library.fastest
            self._arcs[rise, fades] = arc = self.fall.after(rising, time, height + 1e-6, pace)
            library.shortest[arc] = library.drop
            library.any_stage.add(arc)
        return self._arcs[rise, fades]


def unbounded(rules: Setup, jumps: Iterable[Jump]) -> Iterator[str]:
    """What keeps a throw by one of these jumps from being bounded. Each follows the name of the throw in a message."""
    if rules.zones:
        yield "in a level with zones"
    for jump in jumps:
        if jump.curve:
            yield f"with the curve of “{jump.name}”"
        if (jump.release_speed_scale or 0) > 1:
            yield f"with the release cut of “{jump.name}”, which is above 1"

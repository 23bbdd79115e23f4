"""A project's tuning in one level, ready to be played."""

from jumpcore.model import Level, Project
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.setup import Setup


class Rules(Setup):
    def __init__(self, project: Project, level: Level | None = None, world: World | None = None) -> None:
        """Without a level it is on flat ground. A `world` that was made for this level and this box is used again."""
        super().__init__(project, level, world, ABILITIES)

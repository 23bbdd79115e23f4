"""Small projects that once gave a wrong answer, from tests/data/wrong."""

from pathlib import Path

from jumpcore import Rules, read_project, read_replay
from jumpcore.motion.play.replaying import play_through

WRONG = Path(__file__).parent / "data" / "wrong"


def case(name):
    return read_project((WRONG / f"{name}.hangtime.json").read_bytes())


def replayed(name, project=None):
    """The player after each tick of the case's own inputs."""
    project = project or case(name)
    return list(
        play_through(Rules(project, project.level()), read_replay((WRONG / f"{name}.inputs.json").read_bytes()))
    )

"""The feel sliders, for a jump that only the game's numbers can change."""

from attrs import evolve

from jumpcore.design.solve.feel import Feel, with_feel
from jumpcore.errors import InputError
from jumpcore.game.turning.expressing import Inexpressible, expressed, refuse_missing_number
from jumpcore.game.turning.from_results import Turned, results_in, turned_to
from jumpcore.model import Project
from jumpcore.model.paths import put
from jumpcore.motion.tuning import Tuning


def turned_by_feel(project: Project, feel: Feel, jump: int = 0) -> Turned:
    """The height is held. More hang needs phases near the top whose gravity the game has numbers for."""
    if feel.more_hang:
        hanging = with_feel(Tuning.of(project), project.jumps[jump], Feel(more_hang=feel.more_hang)).jump
        try:
            project = expressed(project, put(project, ("jumps", jump), hanging))
        except Inexpressible as refusal:
            cause = "the game has no numbers for a phase near the top of the jump"
            raise Inexpressible(cause, refusal.wanted, ("jumps", jump, "phases")) from None
    now = results_in(project, jump)
    if not now["apex_time"] or not now["fall_time"]:
        raise InputError("The feel of a jump can be changed only if it rises and lands.")
    if evolve(feel, more_hang=0.0) == Feel():
        return Turned(project)
    pace = 0.5**feel.snappier
    goals = {
        "apex_height": now["apex_height"] or 0.0,
        "apex_time": now["apex_time"] * pace,
        "fall_time": now["fall_time"] * pace * 0.5**feel.heavier_fall,
    }
    locks = project.jumps[jump].locks.given
    turned = turned_to(project, {name: value for name, value in goals.items() if name not in locks}, jump)
    if feel.heavier_fall:
        refuse_missing_number(project, turned, jump)
    # Snappier asks nothing of the fall by itself: a fall cap, for one, need not keep pace.
    return evolve(turned, misses=tuple(it for it in turned.misses if feel.heavier_fall or it.goal != "fall_time"))

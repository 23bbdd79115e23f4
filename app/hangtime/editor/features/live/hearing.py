"""Take in what the game answers. It is another program, so nothing about its answer is taken for granted."""

from collections.abc import Mapping
from typing import Any

from hangtime.editor.features.live.state import GameAnswer, GameJump, LiveState
from hangtime.editor.shell import Store
from jumpcore.limits import MAX_NUMBER

_MOST_TICKS = 2_000
_LONGEST_TEXT = 200
_REFUSALS = {
    "token": "The game was started with another key. Start it again.",
    "numbers": "The game refused a number that is too large.",
}


def hear(store: Store, answer: Mapping[str, Any] | None = None, problem: str | None = None) -> None:
    state = store.state(LiveState)
    was_answering, state.answer, state.problem = state.answer is not None, None, problem
    if answer is None:
        return
    try:
        if "refused" in answer:
            state.problem = _REFUSALS[answer["refused"]]
            return
        knows = frozenset(answer["knows"]) if "knows" in answer else None
        troubles = {number: str(why)[:_LONGEST_TEXT] for number, why in answer.get("troubles", {}).items()}
        state.jump = _jump(answer, state.jump, state.sent if was_answering else "") if answer.get("jump") else None
        name = str(answer.get("game", ""))[:_LONGEST_TEXT]
        state.answer = GameAnswer(name, knows, troubles, answer.get("player", True))
    except (AttributeError, KeyError, TypeError, ValueError):
        state.problem = "The game’s answer was not understood."


def _jump(answer: Mapping[str, Any], old: GameJump | None, in_effect: str) -> GameJump:
    told = answer["jump"]
    number = answer["run"], told["number"]
    path = tuple((float(distance), float(height)) for distance, height in told["path"][:_MOST_TICKS])
    if not (path and told["hz"] >= 1 and all(abs(it) <= MAX_NUMBER for tick in path for it in tick)):
        raise ValueError
    made_with = old.made_with if old and old.number == number else in_effect
    return GameJump(number, told["hz"], path, bool(told["landed"]), made_with)

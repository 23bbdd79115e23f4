"""The buttons and the list of controls that float over the level in play."""

from hangtime.editor.features.play.commands import SPEEDS, sources_on_offer
from hangtime.editor.features.play.description import PlayBarData
from hangtime.editor.features.play.scene import describe_controls
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.features.play.state import game_of, ghost_of
from hangtime.editor.shell import PaneView

_ENDINGS = {"hazard": "Hit a hazard.", "fell": "Fell out of the level."}


class PlayBar(PaneView):
    slot = "playbar"

    def inputs(self) -> object:
        if (game := game_of(self.store)) is None:
            return False
        choices = game.paused, game.away, game.speed, game.from_above, game.cursor is None, game.source
        tunings = game.context.tuning, game.context.slot, ghost_of(self.store)
        return tunings, choices, _message(game), game.recordings.sources(game.context)

    def describe(self) -> PlayBarData | None:
        if (game := game_of(self.store)) is None:
            return None
        ghost = ghost_of(self.store)
        return {
            "ghost": ghost.name if ghost else None,
            "swapped": game.context.own is not None,
            "paused": game.paused or game.away,
            "speed": game.speed,
            "speeds": SPEEDS,
            "fromAbove": game.from_above if game.from_above or game.rules.has_depth else None,
            "sources": sources_on_offer(game),
            "watching": None if game.cursor is None else game.source,
            "message": _message(game),
            "controls": describe_controls(game),
        }


def _message(game: PlaySession) -> str:
    if game.away:
        return "Paused. Any game key goes on."
    if game.paused:
        return "Paused. Hold keys and press N to step."
    if game.cursor is None:
        waiting = "Any game key starts the ride." * game.attempt.waits_on_rail
        return _ENDINGS.get(game.player.mode, waiting)
    if game.compared:
        return "Same input, new tuning. The dashed trail is from before. Any game key takes over."
    return (
        "The replay is over. Change the tuning, or press a game key." if game.finished else "Any game key takes over."
    )

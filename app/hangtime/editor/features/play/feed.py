"""Tell the page's canvas what has changed since it was last told. page/picture.js is the other end."""

from typing import Literal

from hangtime.editor.features.play.description import PlayNews, PlayStatusData, PoseData
from hangtime.editor.features.play.scene import describe_drawing, describe_framing, describe_progress, describe_scene
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.features.play.trail import Trail, colour_of
from hangtime.editor.shell import Store
from jumpcore import Solid
from jumpcore.abilities.lift.timetable import offset_of
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Vector

_MOST_POSES = 8
_MODES = {"air": "falling"} | {ability.mode: ability.mode_text for ability in ABILITIES if ability.mode}
_TRAILS: tuple[Literal["trail", "earlier", "compared"], ...] = "trail", "earlier", "compared"


class Feed:
    """Remembers what the page has been sent of one session of play."""

    def __init__(self, store: Store, game: PlaySession) -> None:
        self.store, self.game = store, game
        self._movers: list[Solid] = []
        self._sent: dict[str, object] = {}
        self._trails: dict[str, tuple[Trail | None, int]] = {}

    def news(self) -> PlayNews | None:
        game, context = self.game, self.game.context
        news: PlayNews = {"effect": "play"}
        if self._changed("units", context.project.units):
            news["framing"] = describe_framing(context)
        if self._changed("level", context.level):
            news["scene"], news["drawing"] = describe_scene(context, game.rules), describe_drawing(self.store)
            self._movers = [solid for solid in context.level.solids if solid.path]
        if self._changed("progress", game.player.progress) or "scene" in news:
            news["progress"] = describe_progress(game.rules, game.player.progress)
        for name, attempt in zip(_TRAILS, (game.attempt, game.earlier, game.compared), strict=True):
            trail, (known, count) = attempt.trail if attempt else None, self._trails.get(name, (None, 0))
            marks, fresh = trail.marks if trail else [], trail is not known or name not in self._trails
            if fresh or len(marks) > count:
                news[name] = {"fresh": fresh, "marks": marks[0 if fresh else count :]}
                self._trails[name] = trail, len(marks)
        if self._changed("cuts", game.cuts):
            first = game.attempt.players[game.moves[0][1].tick - 1] if game.moves else game.player
            news["cut"] = self._pose(0.0, first)
        if game.moves:
            news["poses"], game.moves = [self._pose(*move) for move in game.moves[-_MOST_POSES:]], []
        if self._changed("status", status := self._status()):
            news["status"] = status
        return news if len(news) > 1 else None

    def _changed(self, name: str, value: object) -> bool:
        changed, self._sent[name] = name not in self._sent or self._sent[name] != value, value
        return changed

    def _pose(self, stamp: float, player: Player) -> PoseData:
        rules = self.game.attempt.rules
        time = player.tick * rules.tuning.dt
        at, moved = rules.upright.outward(player.position), [offset_of(solid, time) for solid in self._movers]
        return {"stamp": stamp, "time": time, "at": at, "compared": self._compared(time), "moved": moved}

    def _compared(self, time: float) -> Vector | None:
        compared = self.game.compared
        if compared is None or self.game.cursor is None:
            return None
        player = compared.players[min(compared.ticks, round(time / compared.rules.tuning.dt))]
        return compared.rules.upright.outward(player.position)

    def _status(self) -> PlayStatusData:
        game, player, rules = self.game, self.game.player, self.game.attempt.rules
        doing, animation = describe_doing(rules, player)
        shares = (ability.charged(rules, player) for ability in rules.abilities)
        return {
            "tick": player.tick,
            "length": None if game.cursor is None else game.attempt.ticks,
            "period": game.period,
            "whole": game.comparing,
            "fromAbove": game.from_above,
            "box": (rules.character.width, rules.character.height),
            "mode": player.mode,
            "facing": player.facing,
            "doing": doing,
            "animation": animation,
            "colour": colour_of(player) if player.flight else "text",
            "charge": next((share for share in shares if share is not None), None),
            "goal": player.arrival and rules.upright.outward(player.arrival.position),
        }


def describe_doing(rules: Rules, player: Player) -> tuple[str, str | None]:
    """What the character is doing, in words, and its animation tag."""
    jump, flight = player.jump, player.flight
    doing, animation = _MODES.get(player.mode, ""), None
    if jump and flight and flight.jump is jump and 0 <= flight.phase < len(jump.phases):
        doing, animation = f"{jump.name} · {jump.phase_name(flight.phase)}", jump.phases[flight.phase].animation
    elif jump and flight:
        doing = f"{jump.name} · {'rising' if player.velocity[1] > 0 else 'falling'}"
    special = (ability.doing(rules, player) for ability in rules.abilities)
    return next(filter(None, special), doing), None if player.wall else animation

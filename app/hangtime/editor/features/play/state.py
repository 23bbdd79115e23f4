"""All of the editor's state that is about play."""

from hangtime.editor.features.play.game import Game
from hangtime.editor.features.play.recordings import Recordings
from hangtime.editor.features.play.stage import Stage


class Play:
    def __init__(self, stage: Stage) -> None:
        self.recordings = Recordings()
        self.game: Game | None = None  # None while tuning.
        self._stage = stage

    def start(self, stage: Stage) -> Game:
        self.follow(stage)
        self.game = self.game or Game(stage, self.recordings)
        return self.game

    def stop(self) -> None:
        if self.game:
            self.game.keep()
        self.game = None

    def follow(self, stage: Stage) -> None:
        """Play goes on in whichever level is open."""
        before, self._stage, game = self._stage, stage, self.game
        if stage.is_same_place(before):
            if game:
                game.follow(stage)
            if stage.level.name != before.level.name:
                self.recordings.follow_rename(before, stage)
        elif game:
            self.stop()
            self.start(stage).clock = game.clock  # With the keys that are held.

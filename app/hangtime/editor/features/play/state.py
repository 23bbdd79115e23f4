"""The game in progress and the recordings, and how play starts, stops and follows the editor."""

from attrs import Factory, define

from hangtime.editor.features.play.game import Game
from hangtime.editor.features.play.recordings import Recordings
from hangtime.editor.features.play.stage import Stage, stage_of
from hangtime.editor.shell import Store


@define
class PlayState:
    recordings: Recordings = Factory(Recordings)
    game: Game | None = None  # None while tuning.
    stage: Stage | None = None  # As it was when play last followed the editor.


def game_of(store: Store) -> Game | None:
    return store.state(PlayState).game


def recordings_of(store: Store) -> Recordings:
    return store.state(PlayState).recordings


def start(store: Store) -> Game:
    """Gives the game, up to date with the editor. If there is none, it is started."""
    follow(store)
    play = store.state(PlayState)
    play.game, store.in_play = play.game or Game(stage_of(store), play.recordings), True
    return play.game


def stop(store: Store) -> None:
    play = store.state(PlayState)
    if play.game:
        play.game.keep()
    play.game, store.in_play = None, False


def follow(store: Store) -> None:
    """Play goes on in whichever level is open."""
    play, stage = store.state(PlayState), stage_of(store)
    before, play.stage, game = play.stage or stage, stage, play.game
    if stage.is_same_place(before):
        if game:
            game.follow(stage)
        if stage.level.name != before.level.name:
            play.recordings.follow_rename(before, stage)
    elif game:
        stop(store)
        start(store).clock = game.clock  # The keys that are held stay held.

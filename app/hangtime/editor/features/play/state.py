"""The game in progress and the recordings, and how play starts, stops and follows the editor."""

from attrs import Factory, define

from hangtime.editor.features.play.context import PlayContext, context_of
from hangtime.editor.features.play.recordings import Recordings
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.shell import Store


@define
class PlayState:
    recordings: Recordings = Factory(Recordings)
    game: PlaySession | None = None  # None while tuning.
    context: PlayContext | None = None  # As it was when play last followed the editor.


def game_of(store: Store) -> PlaySession | None:
    return store.state(PlayState).game


def recordings_of(store: Store) -> Recordings:
    return store.state(PlayState).recordings


def start(store: Store) -> PlaySession:
    """Gives the game, up to date with the editor. If there is none, it is started."""
    follow(store)
    play = store.state(PlayState)
    play.game, store.in_play = play.game or PlaySession(context_of(store), play.recordings), True
    return play.game


def stop(store: Store) -> None:
    play = store.state(PlayState)
    if play.game:
        play.game.record()
    play.game, store.in_play = None, False


def follow(store: Store) -> None:
    """Play goes on in whichever level is open."""
    play, context = store.state(PlayState), context_of(store)
    before, play.context, game = play.context or context, context, play.game
    if context.is_same_place(before):
        if game:
            game.follow(context)
        if context.level.name != before.level.name:
            play.recordings.follow_rename(before, context)
    elif game:
        stop(store)
        start(store).clock = game.clock  # The keys that are held stay held.

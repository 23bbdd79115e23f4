"""The game in progress and the recordings, and how play starts, stops and follows the editor."""

from attrs import Factory, define

from hangtime.editor.features.play.context import PlayContext, context_of
from hangtime.editor.features.play.recordings import Recordings
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.shell import Store, hooks
from jumpcore import Project


@define
class PlayState:
    recordings: Recordings = Factory(Recordings)
    game: PlaySession | None = None  # None while tuning.
    context: PlayContext | None = None  # As it was when play last followed the editor.
    swapped: bool = False  # Whether the ghost is played in place of the project's own tuning.


def game_of(store: Store) -> PlaySession | None:
    return store.state(PlayState).game


def recordings_of(store: Store) -> Recordings:
    return store.state(PlayState).recordings


def ghost_of(store: Store) -> Project | None:
    return next((find(store) for find in store.contributions(hooks.GHOST)), None)


def played_context(store: Store) -> PlayContext:
    """A ghost has a slot of its own, so what is recorded with it never replaces the project's recording."""
    context, ghost = context_of(store), ghost_of(store) if store.state(PlayState).swapped else None
    if ghost is None:
        return context
    return context._replace(project=ghost, slot=f"{context.slot} {ghost.name}", own=context.project)


def start(store: Store) -> PlaySession:
    """Start the game if there is none, and return it up to date with the editor."""
    follow(store)
    play = store.state(PlayState)
    play.game, store.in_play = play.game or PlaySession(played_context(store), play.recordings), True
    return play.game


def stop(store: Store) -> None:
    play = store.state(PlayState)
    if play.game:
        play.game.record()
    play.game, play.swapped, store.in_play = None, False, False


def follow(store: Store) -> None:
    """Play goes on in whichever level is open."""
    play, context = store.state(PlayState), context_of(store)
    before, play.context, game = play.context or context, context, play.game
    same_place = context.is_same_place(before)
    if game:
        played = played_context(store)
        play.swapped = played.own is not None
        if same_place and played.slot == game.context.slot:
            game.follow(played)
        else:
            game.record()
            play.game = PlaySession(played, play.recordings)
            play.game.clock = game.clock  # The keys that are held stay held.
            if same_place:
                play.game.go_on_from(game)
    if same_place and context.level.name != before.level.name:
        play.recordings.follow_rename(before, context)

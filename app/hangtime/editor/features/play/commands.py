"""Play mode's buttons and keys. The game's own controls do not wait for a batch: they go to `Editor.set_controls`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from hangtime.editor.features.play.context import context_of
from hangtime.editor.features.play.recordings import Source
from hangtime.editor.features.play.session import PlaySession
from hangtime.editor.features.play.state import PlayState, game_of, ghost_of, played_context, recordings_of, start, stop
from hangtime.editor.shell import Store, command
from jumpcore import InputError, Replay
from jumpcore.formats.project_file import file_stem, write_replay

SPEEDS = (1.0, 0.5, 0.25, 0.1)
FOUND: Source = "found"
"""A replay that reach found. It is kept beside the level's own recordings, and is in no link."""


def sources_on_offer(game: PlaySession) -> list[Source]:
    return [FOUND] if game.source == FOUND and game.cursor is not None else game.recordings.sources(game.context)


def _in_play(handler: Callable[..., None]) -> Callable[..., None]:
    """A click may still be on its way when play stops."""

    @wraps(handler)
    def guarded(store: Store, **arguments: Any) -> None:
        if game_of(store):
            handler(start(store), **arguments)

    return guarded


def _start(store: Store) -> PlaySession:
    store.previewing = False
    if store.notice and not store.notice.error:
        store.notice = None
    return start(store)


def _sources(store: Store) -> list[Source]:
    if game_of(store):
        start(store).record()
    game = game_of(store)
    if not (sources := sources_on_offer(game) if game else recordings_of(store).sources(context_of(store))):
        raise InputError("Nothing has been recorded in this level yet. Play it first.")
    return sources


@command("play.toggle", "Play the level, or go back to tuning", "Shift+p")
def toggle(store: Store) -> None:
    if game_of(store):
        stop(store)
    else:
        _start(store)


@command("play.pause", "Pause or resume", "Enter", "play", passive=True)
@_in_play
def pause(game: PlaySession) -> None:
    game.paused, game.away = not (game.paused or game.away), False
    game.record()


@command("play.step", "Step one tick, with the keys that are held", "n", "play", passive=True)
@_in_play
def step(game: PlaySession) -> None:
    game.step()


@command("play.speed", "Slow motion: ½, ¼, a tenth, off", "h", "play", passive=True)
@_in_play
def set_speed(game: PlaySession, speed: float | None = None) -> None:
    game.speed = speed if speed is not None and speed in SPEEDS else (*SPEEDS, 1.0)[SPEEDS.index(game.speed) + 1]


@command("play.restart", "Start again", "r", "play", passive=True)
@_in_play
def restart(game: PlaySession) -> None:
    game.away = False
    game.restart()


@command("play.view", "Side or Top, in a level with depth", "Shift+v", "play", passive=True)
@_in_play
def set_view(game: PlaySession, top: bool | None = None) -> None:
    game.from_above = game.rules.has_depth and (not game.from_above if top is None else top)


@command("play.swap", "Swap between your tuning and the ghost", "q 0", "play")  # On AZERTY, Q runs left.
def swap(store: Store, ghost: bool | None = None) -> None:
    if ghost_of(store) is None:
        raise InputError("There is no ghost to swap with. Choose one under Examples.")
    _start(store)
    play = store.state(PlayState)
    play.swapped = not play.swapped if ghost is None else ghost
    start(store)


@command("play.watch", "Watch the replay", "b", "play")
def watch(store: Store, source: Source | None = None) -> None:
    sources = _sources(store)
    _start(store).watch(source if source is not None and source in sources else sources[0])


def watch_found(store: Store, replay: Replay) -> None:
    store.previewing, store.notice, store.state(PlayState).swapped = False, None, False
    game = start(store)
    recordings_of(store).keep(context_of(store), FOUND, replay)
    game.watch(FOUND)


@command("play.download")
def download(store: Store) -> None:
    """The file has the format that `hangtime replay` takes as INPUTS."""
    replay = recordings_of(store).get(played_context(store), _sources(store)[0])
    assert replay is not None
    store.download(f"{file_stem(store.project)}-inputs.json", "application/json", write_replay(replay))


@command("play.forget")
def forget(store: Store) -> None:
    if game_of(store):
        game = start(store)
        game.restart()
        game.earlier = None
    recordings_of(store).forget(played_context(store))

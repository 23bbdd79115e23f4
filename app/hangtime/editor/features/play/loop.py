"""Play's side of the editor's loop: its controls, its ticks, and what it sends to the page."""

from collections.abc import Sequence

from hangtime.editor.features.play.controls import Controls
from hangtime.editor.features.play.feed import Feed
from hangtime.editor.features.play.state import follow, game_of
from hangtime.editor.shell import Store
from hangtime.editor.shell.background import SLICE
from jumpcore import InputError


class PlayLoop:
    """`Realtime`, in the shell's hooks, says what each method is for."""

    slot = "playbar"

    def __init__(self, store: Store) -> None:
        self._store = store
        self._feed: Feed | None = None

    @property
    def due(self) -> float | None:
        game = game_of(self._store)
        return (game.clock.due or 0.0) if game and game.running else None

    @property
    def busy(self) -> bool:
        game = game_of(self._store)
        return bool(game and game.busy)

    def set_controls(self, time: float, controls: Sequence[float] | None) -> None:
        if (game := game_of(self._store)) and controls is not None:
            game.set_controls(time, Controls(*map(float, controls)))
        elif game:
            game.lose_focus()

    def tick(self, now: float) -> None:
        if game := game_of(self._store):
            try:
                game.advance(now)
            except Exception:
                game.paused = True  # Otherwise the fault would come again with every tick.
                raise

    def catch_up(self) -> None:
        store = self._store
        follow(store)
        if game := game_of(store):
            store.tool = "select"  # A tool's key that is pressed in play must not take effect afterwards.
            if store.dialog and not game.away:
                game.lose_focus()
            try:
                game.work(SLICE)
            except InputError as error:
                store.notify(str(error), error=True)

    def send(self) -> None:
        game = game_of(self._store)
        if game is None or self._feed is None or self._feed.game is not game:
            self._feed = Feed(self._store, game) if game else None
        if self._feed and (news := self._feed.news()):
            self._store.ask_page(news)

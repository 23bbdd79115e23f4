"""The editor: a store, and the views of it."""

import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import cycle
from time import perf_counter
from typing import Any

from hangtime.editor.app import COMMANDS
from hangtime.editor.canvas import modes
from hangtime.editor.canvas.bar import CanvasBar
from hangtime.editor.canvas.view import LevelCanvas, Timeline
from hangtime.editor.features.files.autosave import save_soon
from hangtime.editor.features.inspector.view import Inspector
from hangtime.editor.features.library.view import Library
from hangtime.editor.features.midi.traffic import send_back
from hangtime.editor.features.midi.view import MidiPanel
from hangtime.editor.features.play.controls import Controls
from hangtime.editor.features.play.feed import Feed
from hangtime.editor.features.play.game import Game
from hangtime.editor.features.play.view import PlayBar
from hangtime.editor.features.reach.view import ReachPanel
from hangtime.editor.features.timeline.view import TimelineBar
from hangtime.editor.features.tune.arc import Arc
from hangtime.editor.shell import commands
from hangtime.editor.shell.background import SLICE
from hangtime.editor.shell.dialogs import Dialogs
from hangtime.editor.shell.history import History
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.topbar import MetricsBar, TopBar
from hangtime.editor.shell.views import View, fault_text
from hangtime.editor.starting_points import FIRST_VISIT
from jumpcore import InputError

Message = tuple[str, Mapping[str, Any]]
"""A command's name and its arguments."""

_REDRAW_INTERVAL = 0.1  # Seconds between redraws while results are still coming in.
_FLOOD = 16  # MIDI messages in one batch: more than one hand on one knob sends.
_CATCH_UP = 120  # Milliseconds.


class Editor:
    def __init__(self, base_url: str = "", opening: Iterable[Message] = ()) -> None:
        """`opening` is run before the first draw, and cannot be undone."""
        self.store = store = Store(FIRST_VISIT.project())
        store.commands = COMMANDS
        store.base_url, store.hint = base_url, True
        # Dialogs come last, so that they can report a fault in any other view.
        kinds = (
            Timeline,
            TopBar,
            Library,
            MetricsBar,
            CanvasBar,
            PlayBar,
            TimelineBar,
            Inspector,
            ReachPanel,
            MidiPanel,
            Dialogs,
        )
        canvas = LevelCanvas(self.store)
        self.views = [canvas, *(kind(self.store) for kind in kinds)]
        self._arc = Arc(self.store, canvas.plot)
        self._turns = cycle(view for view in self.views if view.slot in ("timeline", "metrics", "inspector", "midi"))
        self._play_views = [view for view in self.views if view.slot in ("playbar", "topbar")]
        self._feed: Feed | None = None
        self._play_shown: object = None
        self._flooded = False
        self._drawn_at = 0.0
        modes.follow(self.store)
        self._run(opening)
        store.history = History()
        self._refresh()

    def handle(self, messages: Sequence[Message], on_arc: Callable[[], None] | None = None) -> None:
        """Run a batch of commands, then redraw once. `on_arc` is called if the arc is redrawn ahead of the rest."""
        store, before = self.store, self.store.project
        self._run(messages)
        if on_arc:
            self._guarded(partial(self._arc.lead, on_arc))
        heard = sum(len(arguments["messages"]) for name, arguments in messages if name == "midi.receive")
        hurried = heard >= _FLOOD or (self._flooded and heard > 0)  # A flood's last few matter most.
        self._flooded = heard >= _FLOOD
        if store.play.game and store.play.game.running and store.project is not before:
            hurried = store.in_gesture or heard > 0
        if not hurried:
            self._refresh()
            return
        # The arc must keep up with the knobs, and play with the clock. The other views take turns, and catch up later.
        self._refresh([self.views[0], next(self._turns)])
        store.ask_page("later", delay=_CATCH_UP, command="redraw", args={})

    @property
    def busy(self) -> bool:
        game = self.store.play.game
        return self.store.background.busy or bool(game and game.busy)

    def hear(self, time: float, controls: Controls | None) -> None:
        """The game's controls as they became at `time`, or None when the page has lost the keys."""
        if game := self.store.play.game:
            self._guarded(game.leave if controls is None else partial(game.hear, time, controls))
            self._after_play(game)

    def tick(self, now: float) -> None:
        """Play the ticks that have come due."""
        if game := self.store.play.game:
            if not self._guarded(partial(game.advance, now)):
                game.paused = True  # Or the fault would come again with every tick.
            self._after_play(game)

    def work(self) -> None:
        """One slice of background work. A replay comes first."""
        if (game := self.store.play.game) and game.busy:
            self._guarded(self._follow_play)
            self._after_play(game)
            return
        background = self.store.background
        self._guarded(background.work)
        if not background.busy or perf_counter() - self._drawn_at > _REDRAW_INTERVAL:
            self._refresh()

    def _run(self, messages: Iterable[Message]) -> None:
        for name, arguments in messages:
            self._guarded(partial(commands.run, self.store, name, arguments))
            self._guarded(partial(modes.follow, self.store))

    def _refresh(self, only: Sequence[View] = ()) -> None:
        self._guarded(self._follow_play)
        for view in only or self.views:
            if not (self.store.play.game and view.slot in ("canvas", "canvasbar")):  # Play covers them.
                self._guarded(view.refresh)
        self._guarded(self._arc.refresh)
        self._guarded(self._feed_page)
        self._guarded(partial(save_soon, self.store))
        self._guarded(partial(send_back, self.store))
        self._drawn_at = perf_counter()

    def _follow_play(self) -> None:
        store = self.store
        store.play.follow(store.stage)
        if game := store.play.game:
            store.tool = "select"  # A tool's key must not leave a surprise for after play.
            if store.dialog and not game.away:
                game.leave()
            try:
                game.work(SLICE)
            except InputError as error:
                store.notify(str(error), error=True)

    def _after_play(self, game: Game) -> None:
        """Most ticks change nothing but the picture."""
        self._guarded(self._feed_page)
        shown = game.recordings.latest(game.stage), self.store.notice
        if shown != self._play_shown:
            self._play_shown = shown
            self._refresh([*self._play_views, self.views[-1]])
        else:
            self._guarded(self._play_views[-1].refresh)

    def _feed_page(self) -> None:
        game = self.store.play.game
        if game is None or self._feed is None or self._feed.game is not game:
            self._feed = Feed(game) if game else None
        if self._feed and (news := self._feed.news()):
            self.store.ask_page("play", **news)

    def _guarded(self, action: Callable[[], None]) -> bool:
        """A fault in the editor is reported, and the project, which is immutable, is unharmed."""
        try:
            action()
        except Exception as error:
            traceback.print_exc()
            self.store.notify(fault_text(error), error=True)
            return False
        return True

"""The editor's loop: run a batch of commands, redraw the views, and fill the time between with other work."""

import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import cycle
from time import perf_counter
from typing import Any

from hangtime.editor.shell import commands, hooks, session
from hangtime.editor.shell.dialogs import Dialogs
from hangtime.editor.shell.feature import Feature, Hook
from hangtime.editor.shell.history import History
from hangtime.editor.shell.projects import recording_of
from hangtime.editor.shell.store import Store
from hangtime.editor.shell.topbar import TopBar, describe_shortcuts
from hangtime.editor.shell.views import VIEWS, BaseView, fault_text
from jumpcore import Project

Batch = Sequence[tuple[str, Mapping[str, Any]]]
"""Commands by name, each with its arguments."""

_REDRAW_INTERVAL = 0.1  # Seconds between redraws while results are still coming in.
_FLOOD = 16  # A device's messages in one batch: more than one hand on one knob sends.
_CATCH_UP = 120  # Milliseconds.

# Dialogs are drawn last, so that they can report a fault in any other view.
_SHELL: Feature = (
    commands.COMMANDS.add(session),
    VIEWS.add(TopBar, Dialogs),
    hooks.DIALOGS.add(hooks.Dialog("shortcuts", describe_shortcuts)),
)


class Editor:
    def __init__(self, project: Project, features: Iterable[Feature], base_url: str, opening: Batch) -> None:
        """`opening` is run before the first draw, and cannot be undone. The first view is never made to wait."""
        self.store = store = Store(project, (*features, _SHELL))
        store.base_url = base_url
        self.views = [kind(store) for kind in store.contributions(VIEWS)]
        self._realtime = [make(store) for make in store.contributions(hooks.REALTIME)]
        self._turns = cycle(view for view in self.views if view.takes_turns)
        self._last_news: object = None
        self._flooded = False
        self._drawn_at = 0.0
        self._call(hooks.AFTER_COMMAND)
        self._run(opening)
        store.history = History()
        self._refresh()

    def handle(self, batch: Batch, send_ahead: Callable[[], None] | None = None) -> None:
        """Run a batch of commands, then redraw once. `send_ahead` is called if the arc is redrawn before the rest."""
        store, before = self.store, self.store.project
        self._run(batch)
        if send_ahead and not store.in_play:
            self._guarded(partial(self.views[0].draw_ahead, send_ahead))
        heard = sum(len(arguments.get("messages", ())) for _, arguments in batch)
        hurried = heard >= _FLOOD or (self._flooded and heard > 0)  # The last few messages of a flood matter most.
        self._flooded = heard >= _FLOOD
        if store.project is not before and self.due is not None:
            hurried = store.in_gesture or heard > 0
        if not hurried:
            self._refresh()
            return
        # The arc must keep up with the knobs, and play with the clock. The other views take turns, and catch up later.
        self._refresh([self.views[0], next(self._turns)])
        store.send_later(_CATCH_UP, "redraw")

    @property
    def busy(self) -> bool:
        """Whether `work` has anything to do."""
        return self.store.background.busy or any(realtime.busy for realtime in self._realtime)

    @property
    def due(self) -> float | None:
        """When to call `tick`, if at all."""
        return min((due for realtime in self._realtime if (due := realtime.due) is not None), default=None)

    def set_controls(self, time: float, controls: Sequence[float] | None) -> None:
        self._in_real_time(lambda realtime: realtime.set_controls(time, controls))

    def tick(self, now: float) -> None:
        self._in_real_time(lambda realtime: realtime.tick(now))

    def work(self) -> None:
        """Do one slice of background work. A replay comes first."""
        if any(realtime.busy for realtime in self._realtime):
            self._in_real_time(lambda realtime: realtime.catch_up())
            return
        background = self.store.background
        milestone = background.milestone
        self._guarded(partial(background.work, milestone))
        overdue = perf_counter() - self._drawn_at > _REDRAW_INTERVAL
        if not background.busy or background.milestone > milestone or overdue:
            self._refresh()

    def _run(self, batch: Batch) -> None:
        for name, arguments in batch:
            self._guarded(partial(commands.run, self.store, name, arguments))
            self._call(hooks.AFTER_COMMAND)

    def _refresh(self, only: Sequence[BaseView] = ()) -> None:
        for realtime in self._realtime:
            self._guarded(realtime.catch_up)
        for view in only or self.views:
            if not (view.hidden_in_play and self.store.in_play):
                self._guarded(view.refresh)
        for realtime in self._realtime:
            self._guarded(realtime.send)
        self._call(hooks.AFTER_REDRAW)
        self._drawn_at = perf_counter()

    def _in_real_time(self, action: Callable[[hooks.Realtime], None]) -> None:
        """Most ticks change only the picture. A new recording or notice also shows in the top bar or the dialogs."""
        for realtime in self._realtime if self.store.in_play else ():
            self._guarded(partial(action, realtime))
            self._guarded(realtime.send)
            own = next(view for view in self.views if view.slot == realtime.slot)
            if (news := (recording_of(self.store), self.store.notice)) == self._last_news:
                self._guarded(own.refresh)
            else:
                self._last_news = news
                self._refresh([own, *(view for view in self.views if isinstance(view, TopBar | Dialogs))])

    def _call(self, hook: Hook[Callable[[Store], None]]) -> None:
        for react in self.store.contributions(hook):
            self._guarded(partial(react, self.store))

    def _guarded(self, action: Callable[[], None]) -> None:
        """A fault in the editor is reported, and the project, which is immutable, is unharmed."""
        try:
            action()
        except Exception as error:
            traceback.print_exc()
            self.store.notify(fault_text(error), error=True)

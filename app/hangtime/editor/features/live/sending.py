"""Hand the page each change for the game. The page delivers it, and again whenever the game comes back."""

from attrs import evolve

from hangtime.editor.features.live.state import GameAnswer, LiveState
from hangtime.editor.shell import Store
from hangtime.editor.shell.description import LiveEffect
from hangtime.editor.shell.folder import FolderState, ask_server
from jumpcore import InputError, Project
from jumpcore.game.live.installing import LiveKey, installed_key
from jumpcore.game.live.ways import WAYS, ways_for
from jumpcore.model.paths import put


def send(store: Store) -> None:
    state = store.state(LiveState)
    if state.link is None or state.writing:
        return
    if state.link not in [WAYS[name] for name in ways_for(store.project)]:
        end(store)
        return
    if state.link.carrier == "addon" and (key := _key(store)) != state.key:
        state.key, state.project, state.sent = key, None, ""
    if state.project is store.project:
        return
    state.project, state.problem = store.project, None if state.answer else state.problem
    try:
        _deliver(store, store.project)
    except InputError as error:
        state.problem = f"This edit was not sent: {error}."


def end(store: Store) -> None:
    """End the link. A game that has its own numbers goes back to those in its files."""
    state = store.state(LiveState)
    if (project := state.project) and (bindings := project.bindings):
        saved = tuple(evolve(it, tuned=None) for it in bindings.numbers)
        _deliver(store, put(project, ("bindings", "numbers"), saved))
    store.ask_page({"effect": "live", "carrier": None})
    store.reset(LiveState(state.chosen, state.downloaded))


def _deliver(store: Store, project: Project) -> None:
    state = store.state(LiveState)
    assert state.link
    if (text := state.link.text(project)) == state.sent:
        return
    state.sent = text
    if state.link.carrier == "file" and store.state(FolderState).access == "server":
        _write_by_server(store, project)
        return
    effect: LiveEffect = {"effect": "live", "carrier": state.link.carrier, "text": text}
    if state.key:
        effect |= {"port": state.key.port, "token": state.key.token}
    if state.key or state.link.carrier != "addon":
        store.ask_page(effect)


def _key(store: Store) -> LiveKey | None:
    """The key of an add-on that has just been installed comes with the next look at the folder."""
    folder = store.state(FolderState)
    held = store.cached("live key", (folder.names, folder.files), lambda: installed_key(folder.folder, store.project))
    return held or store.state(LiveState).downloaded


def _write_by_server(store: Store, project: Project) -> None:
    """One write is under way at a time. The edits that come meanwhile go in the next."""
    state = store.state(LiveState)

    def written(store: Store, error: str | None) -> None:
        state.writing, state.answer = False, None if error else GameAnswer()
        state.problem = error and f"The file was not written: {error}."

    name = next(name for name, way in WAYS.items() if way is state.link)
    ask_server(store, "write", evolve(project, levels=()), written, kind=f"live {name}")
    state.writing = True

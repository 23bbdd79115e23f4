"""Start and stop the link. Starting first puts the add-on into the game, if it needs that."""

from urllib.parse import urlsplit

from hangtime.editor.common.zips import zipped
from hangtime.editor.features.live.sending import end
from hangtime.editor.features.live.state import LiveState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState, is_open_game, write_in_game
from jumpcore import InputError
from jumpcore.game.live.installing import addon_files, fresh_key
from jumpcore.game.live.ways import WAYS, number_id, numbers_of, ways_for


def chosen_way(store: Store) -> str:
    offered, chosen = ways_for(store.project), store.state(LiveState).chosen
    return chosen if chosen and chosen in offered else offered[0]


def origin_of(store: Store) -> str:
    address = urlsplit(store.base_url)
    return f"{address.scheme}://{address.netloc}"


def files_to_install(store: Store) -> dict[str, bytes]:
    """The local server's port may change, and the add-on takes any page on this computer that has the token."""
    folder, project, key = store.state(FolderState), store.project, store.state(LiveState).downloaded
    if not is_open_game(store):
        raise InputError("The add-on needs the game’s folder. Choose it with Open my game")
    origin = "" if folder.access == "server" else origin_of(store)
    bound = [*map(number_id, numbers_of(project))], project.bindings and project.bindings.player
    return store.cached(
        "add-on", (folder.names, folder.files, bound, key), lambda: addon_files(folder.folder, project, origin, key)
    )


def show(store: Store, way: str | None = None) -> None:
    state = store.state(LiveState)
    state.chosen, store.dialog = way or state.chosen, "live"
    if state.link is None:
        state.problem = None


def start(store: Store, download: bool = False) -> None:
    state, slot = store.state(LiveState), store.now.origin.slot
    way = WAYS[chosen_way(store)]
    if download:
        state.downloaded = state.downloaded or fresh_key()
    files = files_to_install(store) if way.carrier == "addon" else {}

    def begin(store: Store, error: str | None) -> None:
        if error:
            state.problem = f"The add-on was not installed: {error}. Download it instead."
        elif store.now.origin.slot == slot:
            state.link, state.project, state.sent, state.problem = way, None, "", None

    if files and download:
        store.download("hangtime-live.zip", "application/zip", zipped(files))
    if state.downloaded or not files:
        begin(store, None)
    else:
        write_in_game(store, "addon", files, begin)


def stop(store: Store) -> None:
    if store.dialog == "live":
        store.dialog = None
    end(store)

"""The dialog, and the state of the link in a sentence."""

from hangtime.editor.common.game_labels import number_label
from hangtime.editor.common.wording import listed
from hangtime.editor.features.live.description import LiveData, LiveNumberData, LiveStatusData
from hangtime.editor.features.live.starting import chosen_way, files_to_install, origin_of
from hangtime.editor.features.live.state import LiveState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState
from jumpcore import InputError
from jumpcore.formats.godot.project import LIVE_ADDON
from jumpcore.game.live.ways import WAYS, numbers_of, ways_for
from jumpcore.model.bindings import GameNumber

_ABOUT = {
    "addon": "Each edit goes to the running game, whose jumps are drawn over the arc. Your scripts stay as they are.",
    "web": "Add these lines to your game, and open it from here. Each edit then sets its numbers.",
    "numbers": "Each edit writes your game’s numbers to {file}, by their names. Have the game read it when it changes.",
    "js": "Add these lines to a game that uses the exported controller, and open it from here. Each edit retunes it.",
    "json": "Each edit writes the tuning to {file}, as the JSON export has it. Have the game read it when it changes.",
}
_ABOUT_EXPORTS = "Each edit writes the tuning to {file}. With these lines, the exported controller follows that file."
_WAITING = {
    "addon": "Waiting for the game. Run it from Godot, or run it again if it started before the add-on was there.",
    "window": "Waiting for the game’s page to answer.",
    "file": "Writing the file…",
}
_UNKNOWN = {
    "addon": "the game was started with an add-on that does not list it. Update the add-on, and run the game again.",
    "window": "the game’s lines have no setter for it.",
}


def _trouble(state: LiveState, number: GameNumber) -> str | None:
    if not (state.link and state.answer) or state.answer.knows is None:
        return None
    known_as = state.link.id_of(number)
    return state.answer.troubles.get(known_as) if known_as in state.answer.knows else _UNKNOWN[state.link.carrier]


def _number_row(state: LiveState, number: GameNumber) -> LiveNumberData:
    tuned, trouble = number.value != number.saved, _trouble(state, number)
    return {"name": number_label(number), "value": f"{number.value:.6g}", "tuned": tuned, "trouble": trouble}


def describe_status(store: Store) -> LiveStatusData:
    """A number that the game cannot take is a trouble only once the designer has changed it."""
    state = store.state(LiveState)
    assert state.link
    if state.problem:
        return {"mood": "troubled", "label": "Not live", "text": state.problem}
    if state.answer is None:
        return {"mood": "waiting", "label": "Waiting", "text": _WAITING[state.link.carrier]}
    if missed := [it for it in numbers_of(store.project) if it.value != it.saved and _trouble(state, it)]:
        names = listed([number_label(it) for it in missed])
        return {"mood": "troubled", "label": "Partly live", "text": f"The game has not taken {names}."}
    if state.link.carrier == "file":
        return {"mood": "live", "label": "Live", "text": f"Each edit is written to {state.link.file}."}
    unseen = "" if state.answer.has_player else " Its player is not in the scene yet."
    return {"mood": "live", "label": "Live", "text": f"{state.answer.name or 'The game'} takes each edit.{unseen}"}


def describe_live(store: Store) -> LiveData:
    state, name, access = store.state(LiveState), chosen_way(store), store.state(FolderState).access
    way, is_told = WAYS[name], state.answer and state.answer.knows is not None
    data: LiveData = {
        "ways": [(it, WAYS[it].title) for it in ways_for(store.project)],
        "way": name,
        "about": _ABOUT.get(name, _ABOUT_EXPORTS).format(file=way.file),
        "status": describe_status(store) if state.link else None,
        "problem": None if state.link else state.problem,
        "numbers": [_number_row(state, it) for it in numbers_of(store.project)] if is_told else [],
        "lines": "" if is_told else way.lines(store.project, origin_of(store)),
        "step": None if state.link else "start",
        "confirm": "Start",
        "canDownload": False,
        "file": way.file,
        "note": "",
    }
    if way.carrier == "addon":
        _add_installing(store, data)
    elif way.carrier == "window" and state.answer is None:
        data |= {"step": "window", "confirm": "Open the game"}
    elif state.link is None and access == "server":
        data["note"] = "It is written at the top of the game’s folder."
    elif state.link is None:
        note = "Put it at the top of the game’s folder."
        data |= {"step": "file", "confirm": "Choose where to write it…", "note": note}
    return data


def _add_installing(store: Store, data: LiveData) -> None:
    folder, state = store.state(FolderState), store.state(LiveState)
    try:
        files = files_to_install(store)
    except InputError as error:
        data |= {"step": None, "problem": f"{error}."}
        return
    if not files or (state.link and not state.key):  # They may have been written since the last look at the folder.
        return
    data["canDownload"] = True
    if state.downloaded:
        data["note"] = f"Unzip the download in {folder.name}. If the game has an override.cfg, keep its lines."
    elif folder.access == "read":
        note = f"This browser cannot write in {folder.name}. The download has {LIVE_ADDON} and override.cfg."
        data |= {"step": "download", "confirm": "Download the add-on", "canDownload": False, "note": note}
    else:
        verb = "Update" if any(map(folder.folder.find, (it for it in files if LIVE_ADDON in it))) else "Install"
        note = f"This writes {LIVE_ADDON}, and two lines in override.cfg. A release build ignores them."
        data |= {"step": "install", "confirm": f"{verb} the add-on", "note": note}

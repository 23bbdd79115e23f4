"""The dialog that shows what was found in a game's folder."""

import re
from collections.abc import Iterable, Mapping

from attrs import asdict

from hangtime.editor.features.open_game.description import GameChoiceData, GameFoundData, OpenGameData
from hangtime.editor.features.open_game.draft import GameDraft
from hangtime.editor.features.open_game.state import OpenGameState
from hangtime.editor.shell import Store
from hangtime.editor.shell.folder import FolderState
from hangtime.game_writes import PROJECT_FILE
from jumpcore import TAP, InputError, Project, simulate
from jumpcore.design.numbers import first_few, in_full, length_text, time_text
from jumpcore.game.folder import TEXT_SUFFIXES
from jumpcore.game.reading.roles import ROLES
from jumpcore.game.turning.following import bindings_of
from jumpcore.model.bindings import GAME_ENGINES, GameNumber
from jumpcore.model.formula import parse_formula

_FIRST_ROLES = ("jump_speed", "gravity", "run_speed")  # These always have a row.
_FIRST_BUTTONS = ("jump", "left", "right")
_MOST_NAMED = 8
_RUNS_CODE = "Measuring runs the game's code in Godot, in a scratch copy."
_STATUS = {
    "measured": "Measured in the real game.",
    "godot": "Unmeasured: this is read from the source, and the game may do more than its numbers say.",
    "other": "Unmeasured: these numbers are proposed by their names. Check each one before you confirm.",
}


def describe_opening(store: Store) -> OpenGameData:
    folder, state = store.state(FolderState), store.state(OpenGameState)
    if state.reading is not None:
        return {"title": "Open my game", "working": f"Reading {state.reading}…", "remarks": []}
    if (draft := state.draft) is None:
        return {"title": "Open my game", "problem": state.problem, "remarks": [], "saving": "Nothing is uploaded."}
    reading = draft.reading
    if reading.engine == "other" and not (reading.players or reading.candidates or draft.choices.engine):
        problem = f"No game was found in {folder.name}: {reading.cause}. Choose the folder that has the game's source."
        return {"title": "Open my game", "problem": problem, "remarks": [], "saving": "Nothing is uploaded."}
    unread = _unread(folder)
    place = "downloaded, to keep beside the game" if folder.access == "read" else "saved beside the game"
    asks = " Your browser may first ask whether this page can edit the folder." * (folder.access == "write")
    shown: OpenGameData = {
        "title": reading.name if draft.open else f"Open {reading.name}",
        "found": _found(draft),
        "remarks": [*unread, *reading.remarks],
        "problem": state.problem,
        "saving": f"Nothing is uploaded. Your choices are {place}, as {PROJECT_FILE}.{asks}",
        "confirm": "Open" if reading.runnable else "Confirm and open",
    }
    try:
        if (project := draft.project) is None:
            raise InputError(reading.cause or "no tuning could be read")
        bindings, result = bindings_of(project), _jump_text(project)
    except InputError as error:
        return shown | {"problem": f"There is no jump yet: {str(error).rstrip('.')}. Choose the player or its numbers."}
    status = _STATUS["measured" if bindings.measured else "godot" if reading.runnable else "other"]
    if draft.retuned and draft.open and bindings_of(draft.open).measured:
        status += " It takes the place of the measured tuning."
    if folder.can_measure and reading.runnable and not bindings.measured:
        shown |= {"canMeasure": True, "saving": f"{_RUNS_CODE} {shown['saving']}"}
    return shown | {"result": result, "status": status, "remarks": [*unread, *(it.text for it in bindings.remarks)]}


def _unread(folder: FolderState) -> list[str]:
    paths = [path for path in folder.names if path not in folder.files and path.lower().endswith(TEXT_SUFFIXES)]
    return [f"Too large, or could not be read: {first_few(paths, _MOST_NAMED)}."] if paths else []


def _jump_text(project: Project) -> str:
    held, tapped = simulate(project), simulate(project, hold=TAP)
    apex, tap = (length_text(it.apex_height, project.units) for it in (held, tapped))
    landing = "does not land" if held.air_time is None else f"lands after {time_text(held.air_time)}"
    far = f", {length_text(held.distance, project.units)} away" if held.distance else ""
    return f"The jump peaks at {apex} and {landing}{far}." + (f" A tap reaches {tap}." if tap != apex else "")


def _found(draft: GameDraft) -> GameFoundData:
    reading = draft.reading
    game: list[GameChoiceData] = [
        {"name": "engine", "label": "Engine", "value": reading.engine, "options": list(GAME_ENGINES.items())},
        {"name": "hz", "label": "Ticks a second", "value": in_full(reading.hz)},
        _one_of("player", "Player", reading.player, reading.players),
    ]
    spare: list[GameChoiceData] = []
    if reading.runnable:
        scenes = (path for path in reading.levels if path.endswith(".tscn"))
        game.append(_one_of("level", "Measured in", reading.level, scenes))
        for key, action in asdict(reading.actions).items():
            rows = game if action or key in _FIRST_BUTTONS else spare
            rows.append(_one_of(f"actions.{key}", f"{key.title()} button", action, reading.all_actions))
    roles = [*_FIRST_ROLES, *(role for role in reversed(ROLES) if role not in _FIRST_ROLES)]
    used = {*_FIRST_ROLES, *reading.roles, *draft.choices.roles}
    levels = (*reading.levels, *draft.levels) if reading.dimensions == 2 else draft.levels
    return {
        "game": game,
        "levels": [(path, path in draft.levels) for path in dict.fromkeys(levels)],
        "noLevels": f"{'3D levels are not read' if reading.dimensions == 3 else 'None was found'}, "
        "so the jump is shown on flat ground.",
        "numbers": [_role_row(draft, role) for role in roles if role in used],
        "moreNumbers": [_role_row(draft, role) for role in roles if role not in used],
        "moreButtons": spare,
    }


def _one_of(name: str, label: str, value: str | None, others: Iterable[str]) -> GameChoiceData:
    options = [(it, it or "Not found") for it in dict.fromkeys((value or "", *others))]
    return {"name": name, "label": label, "value": value or "", "options": sorted(options)}


def _role_row(draft: GameDraft, role: str) -> GameChoiceData:
    numbers, formula = {it.name: it for it in draft.reading.candidates}, draft.reading.roles.get(role, "")
    options = {"": "None", **{name: _number_text(number) for name, number in numbers.items()}}
    names = parse_formula(formula).names if formula else ()
    if formula not in options:
        value = parse_formula(formula).value({name: it.saved for name, it in numbers.items()})
        # A long formula is cut short, so its value comes first. A sign alone is not worth a formula.
        text = options.pop(formula.lstrip("- "), f"{value:.5g} = {_as_in_code(formula, numbers)}" if names else formula)
        options = {formula: text, **options}
    note = "\n".join(f"{_number_text(numbers[name])}, in {numbers[name].file}" for name in names)
    return {
        "name": f"roles.{role}",
        "label": ROLES[role].label,
        "value": formula,
        "options": [*options.items()],
        "note": note,
    }


def _as_in_code(formula: str, numbers: Mapping[str, GameNumber]) -> str:
    """A number that has no name in the game is shown by its value."""
    values = {name: in_full(it.saved) for name, it in numbers.items() if it.code}
    return re.sub(r"\w+", lambda word: values.get(word[0], word[0]), formula)


def _number_text(number: GameNumber) -> str:
    value = in_full(number.saved)
    return f"{value} in {number.code}" if number.code else f"{number.name} = {value}"

"""Bring maps in. Nothing changes in the project until the dialog's Import, which is one undo step."""

import base64
from collections.abc import Mapping
from typing import Any

from attrs import evolve

from hangtime.editor.common.typed_numbers import read
from hangtime.editor.common.wording import reworded, sentence
from hangtime.editor.features.maps.draft import SMALL_HEIGHT, SMALL_WIDTH, ImportDraft, ImportState, IncompleteImport
from hangtime.editor.shell import Store, command, hooks
from jumpcore import Character, InputError, Project
from jumpcore.design.convert.units import rescale
from jumpcore.formats.maps.files import in_memory
from jumpcore.formats.maps.importing import was_joined
from jumpcore.formats.maps.readers.base import MissingFilesError, NotAMapError
from jumpcore.formats.maps.reading import FoundMaps, is_for_import, read_all
from jumpcore.model.params import Number, fields

_NUMBERS = {
    "apex": Number("Jump height", "", "tiles", positive=True, high=1000),
    "tile": fields(Project)["tile_size"].param,
    **{side: fields(Character)[side].param for side in ("width", "height")},
}


@command("import.pick", "Import a map or a picture", "Mod+i")
def pick_map(store: Store) -> None:
    store.ask_page({"effect": "pick_file", "maps": True})


@command("import.files")
def open_files(store: Store, files: Mapping[str, str]) -> None:
    """Each path with its bytes in Base64. Images come empty, since only their names matter."""
    begin_import(store, {name: base64.b64decode(data) for name, data in files.items()})


def import_if_map(store: Store, name: str, data: bytes, as_map: bool) -> bool:
    with reworded(f"Could not open {name}: "):
        is_map = is_for_import(name, data)
    if is_map:
        begin_import(store, {name: data})
    return is_map


def begin_import(store: Store, files: Mapping[str, bytes]) -> None:
    """While the dialog is open, tilesets, templates, projects and level files join the map that is in it."""
    state = store.state(ImportState)
    waiting = state.draft if store.dialog == "import" else None
    asked = {data for name, data in waiting.files.items() if name.endswith(".tscn")} if waiting else set()
    try:
        found = _whole_maps(files) if waiting else None
        if waiting and found is None:
            files = {**waiting.files, **files}
        else:
            waiting = None
        found = found or read_all(in_memory(files))
        if isinstance(waiting, ImportDraft):
            draft = evolve(waiting, files=files, found=found, apart=None)
        else:
            draft = ImportDraft(project=store.project, files=files, found=found)
        draft = draft.with_rooms(was_joined(store.project, found) or bool(getattr(waiting, "apart", None)))
        # A scene's folder is added for the sake of that scene, and may hold many other levels.
        if wanted := [index for index, (it, _) in enumerate(draft.layouts) if files.get(it.file) in asked]:
            draft = evolve(draft, shown=wanted[0], skipped=frozenset(range(len(draft.layouts))) - set(wanted))
        _show(store, draft.with_room_to_start())
    except MissingFilesError as error:
        state.draft, store.notice = IncompleteImport(files, str(error)), None
    except InputError as error:
        raise InputError(f"Could not import. {error}") from None
    store.dialog = "import"


def _whole_maps(files: Mapping[str, bytes]) -> FoundMaps | None:
    """None if these files are only companions, and no whole map by themselves."""
    try:
        found = read_all(in_memory(files))
    except (NotAMapError, MissingFilesError):
        return None
    return None if all(it.map.is_piece or it.file.lower().endswith(".ldtkl") for it in found.maps) else found


def _show(store: Store, draft: ImportDraft) -> None:
    """Build the draft first, so that one which fails does not replace the one on show."""
    _ = draft.tuned, draft.preview
    store.state(ImportState).draft, store.notice = draft, None


def _draft(store: Store) -> ImportDraft:
    """A knob may have changed the project while the dialog was open."""
    if not isinstance(draft := store.state(ImportState).draft, ImportDraft):
        raise InputError("There is no map waiting to be imported.")
    return draft if draft.project is store.project else evolve(draft, project=store.project)


@command("import.role")
def set_role(store: Store, layer: str, value: str | None, role: str) -> None:
    """A value's own properties override its layer's role, unless no value would then have that role."""
    draft = _draft(store)
    values = [key for key in draft.guess.roles if key[0] == layer and key[1] is not None and value is None]
    recorded = {(it.layer, it.value) for it in draft.source(draft.shown).roles}
    draft = evolve(draft, roles={**draft.roles, **dict.fromkeys(recorded & set(values)), (layer, value): role})
    if values and all(draft.guess.roles[key] != role for key in values):
        draft = evolve(draft, roles={**draft.roles, **dict.fromkeys(values, role)})
    _show(store, draft)


@command("import.guess")
def guess_again(store: Store) -> None:
    _show(store, evolve(_draft(store), roles={}, forgets=True))


@command("import.include")
def include(store: Store, indices: list[int], wanted: bool) -> None:
    draft = _draft(store)
    _show(store, evolve(draft, skipped=draft.skipped - set(indices) if wanted else draft.skipped | set(indices)))


@command("import.join")
def join_rooms(store: Store, joined: bool) -> None:
    _show(store, _draft(store).with_rooms(joined))


@command("import.set")
def choose(store: Store, name: str, value: Any) -> None:
    draft = _draft(store)
    if isinstance(param := _NUMBERS.get(name), Number):
        value = read(value, param, evolve(draft.tuned, tile_size=draft.tile_length), lead=" ")
        if name in ("width", "height"):
            value, draft = value / draft.tile_length, evolve(draft, shrunk=False)
    elif name == "folder":
        value = value.strip().replace("\\", "/")
    _show(store, evolve(draft, **{name: value}))


@command("import.shrink")
def shrink(store: Store) -> None:
    _show(store, evolve(_draft(store), width=SMALL_WIDTH, height=SMALL_HEIGHT, shrunk=False))


@command("import.own_size")
def keep_size(store: Store) -> None:
    _show(store, evolve(_draft(store), width=None, height=None, shrunk=False))


@command("import.finish")
def finish(store: Store) -> None:
    draft = _draft(store)
    project, names, warnings = draft.result()
    if not names:
        raise InputError("Tick at least one level to import.")
    shown = names[0 if draft.shown in draft.skipped else draft.shown - sum(n < draft.shown for n in draft.skipped)]
    baselines = store.focus.baselines(lambda old: rescale(old, draft.factor, "px")) if draft.scales_tuning else {}
    store.edit(project, level=[level.name for level in project.levels].index(shown), item=None, **baselines)
    store.camera = evolve(store.camera, top=False)
    store.refit("level")
    store.dialog = store.state(ImportState).draft = None
    layouts = (it for index, it in enumerate(draft.layouts) if index not in draft.skipped)
    levels = {level.name: level for level in store.project.levels}
    imported = [(levels[name], *layout) for name, layout in zip(names, layouts, strict=True)]
    for react in store.contributions(hooks.LEVELS_IMPORTED):
        react(store, imported)
    what = f"“{shown}”" if len(names) == 1 else f"{len(names)} levels"
    store.notify(" ".join([f"Imported {what}.", *map(sentence, dict.fromkeys(warnings)), "Undo takes it back."]))

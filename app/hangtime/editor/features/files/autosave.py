"""Keep the address bar and the autosave up to date. Both hold the project in the form of a link."""

from functools import partial

from attrs import Factory, define, evolve

from hangtime.editor.shell import Store, view_of
from hangtime.editor.shell.background import SAVE, at_once
from hangtime.editor.shell.description import SaveEffect
from hangtime.editor.shell.hooks import AUTOSAVED
from jumpcore import Project, simulate
from jumpcore.design.numbers import counted, figure, length_text
from jumpcore.formats.sharing.link import MAX_ADDRESS, make_payload


@define
class AutosaveState:
    saved: dict[str, Project] = Factory(dict)  # What each slot's autosave was last given.


def save_soon(store: Store) -> None:
    """Nothing is saved during a gesture, because Safari limits how often the address may change."""
    if store.in_gesture:
        return
    project, view, origin = store.project, view_of(store), store.now.origin
    others = {key: other for kept in store.contributions(AUTOSAVED) for key, other in kept(store).items()}

    def save() -> None:
        payload, edited = make_payload(project, view), project != origin.project
        address = payload if edited or origin.address is None else origin.address
        room = MAX_ADDRESS - len(store.base_url) - 1
        if len(address) > room and view.replay:  # A long recording must not push the project out of the address.
            address = make_payload(project, evolve(view, replay=None))
        saved = store.state(AutosaveState).saved
        changed = project != saved.get(origin.slot, origin.project)
        saved[origin.slot] = project
        effect: SaveEffect = {
            "effect": "save",
            "payload": payload,
            "address": address if len(address) <= room else None,
            "slot": origin.slot,
            "name": project.name or project.jumps[0].name,
            "summary": _summary(project),
            "edited": edited,
            "changed": changed,
            "mode": store.camera.mode,
        }
        for key, other in others.items():
            effect[key] = store.cached(("autosaved", key), other, partial(make_payload, other)) if other else None
        store.ask_page(effect)

    store.background.ask("save", (project, view, origin.slot, others, store.camera.mode), at_once(save), SAVE)


def _summary(project: Project) -> str:
    """Tells recent projects of the same name apart."""
    metrics = simulate(project)
    size = f"{figure(metrics.apex_height)} high, {length_text(metrics.distance or 0, project.units)} far"
    return f"{size} · {counted(len(project.jumps), 'jump')}"

"""Keep the address bar and the autosave up to date. Both hold the project in the form of a link."""

from attrs import evolve

from hangtime.editor.features.engines.change import before_engine_change
from hangtime.editor.shell.background import SAVE, at_once
from hangtime.editor.shell.store import Store
from jumpcore import Project, simulate
from jumpcore.design.numbers import figure, length_text
from jumpcore.formats.link import MAX_ADDRESS, make_payload


def save_soon(store: Store) -> None:
    """After a gesture, never during one: Safari limits how often the address may change."""
    if store.in_gesture:
        return
    project, view, origin = store.project, store.view, store.now.origin

    def save() -> None:
        payload, edited = make_payload(project, view), project != origin.project
        address = payload if edited or origin.address is None else origin.address
        room = MAX_ADDRESS - len(store.base_url) - 1
        if len(address) > room and view.replay:  # A long recording must not push the project out of the address.
            address = make_payload(project, evolve(view, replay=None))
        name, before = project.name or project.jumps[0].name, before_engine_change(store)
        changed = project != store.saved.get(origin.slot, origin.project)
        store.saved[origin.slot] = project
        store.ask_page(
            "save",
            payload=payload,
            address=address if len(address) <= room else None,
            slot=origin.slot,
            name=name,
            summary=_summary(project),
            edited=edited,
            changed=changed,
            before=before and make_payload(before),
        )

    store.background.ask("save", (project, view, origin.slot, store.engines.numbers_kept), at_once(save), SAVE)


def _summary(project: Project) -> str:
    """Tells recent projects of the same name apart."""
    count, metrics = len(project.jumps), simulate(project)
    size = f"{figure(metrics.apex_height)} high, {length_text(metrics.distance or 0, project.units)} far"
    return f"{size} · {count} jump{'s' * (count > 1)}"

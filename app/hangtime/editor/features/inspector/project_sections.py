"""The inspector's groups for the level, the engine, the units and the project as a whole."""

from hangtime.editor.canvas.items.starts import ANGLES, SPAWN
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section, with_form
from hangtime.editor.shell import Store
from jumpcore import Project
from jumpcore.model.params import fields
from jumpcore.model.profiles import CUSTOM, PROFILES, UP_AXES

_UNITS = ("units", "pixels_per_metre", "units_per_metre", "tile_size", "metrics_in")


def level_section(store: Store) -> Section:
    path = "levels", store.focus.level
    group: Section = {"id": "level", "title": f"Level: {store.level.name}", "folded": True, "fields": [], "spare": []}
    if store.focus.item != SPAWN:
        group = with_form(store, group, (*path, "spawn"), word="Spawn")
    return with_form(store, group, path, ANGLES)


def project_sections(store: Store) -> list[Section]:
    project = store.project
    engine = with_form(store, section(store, "engine", "Engine", (), ["profile"], folded=True), ("engine",))
    engine |= {"note": _engine_note(project), "actions": [["Frame rates", "rates.show", {}]]}
    units = section(store, "units", "Units", (), _UNITS, folded=True)
    rest = [name for name in fields(Project) if name not in (*_UNITS, "profile", "timing_error")]
    return [engine, units, section(store, "project", "Project", (), rest, folded=True) | {"note": project.notes}]


def _engine_note(project: Project) -> str | None:
    profile = PROFILES[project.profile]
    if project.profile == CUSTOM:
        exact = project.engine.integrator == "exact"
        return "Substeps, a drag rule and a speed step need a stepped integrator." if exact else None
    if not profile.describes(project.engine):
        return f"{profile.name} does not step like this. Pick it in the engine menu to go back."
    return f"{profile.evidence} It has {UP_AXES[profile.up]}. {profile.note}".strip()

"""Take a whole ability away: a coyote rule, a detector, or a group of the character's numbers."""

from attrs import evolve

from hangtime.editor.forms.fields import PathList
from hangtime.editor.shell.commands import command
from hangtime.editor.shell.store import Store
from jumpcore.model.edits import set_value
from jumpcore.model.paths import field_at, get, put, without


@command("ability.remove")
def remove(store: Store, path: PathList) -> None:
    """Its knobs go with it. Its jumps stay in the library."""
    project, where = store.project, tuple(path)
    if isinstance(where[-1], int):
        project = put(project, where[:-1], without(get(project, where[:-1]), where[-1]))
    else:
        knobs = tuple(knob for knob in project.knobs if project.knob_path(knob)[: len(where)] != where)
        project = set_value(evolve(project, knobs=knobs), where, field_at(project, where).default)
    lost = len(store.project.knobs) - len(project.knobs)
    store.edit(project, shown=frozenset(field for field in store.focus.shown if field[: len(where)] != where))
    if lost:
        store.notify(f"Knobs removed with it: {lost}. Undo brings them back.")

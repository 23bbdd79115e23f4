"""What the store does with an edit while its project is tied to a game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from attrs import evolve

from hangtime.editor.common.typed_numbers import show
from hangtime.editor.common.wording import listed
from hangtime.editor.features.game_numbers.refusal import RefusalState
from hangtime.editor.shell import ProjectState, Store
from jumpcore import Goals, InputError, Project
from jumpcore.design.solve.feel import Feel
from jumpcore.design.solve.results import Miss
from jumpcore.game.turning import Inexpressible, expressed, settled, turned_to, with_numbers
from jumpcore.game.turning.by_feel import turned_by_feel
from jumpcore.game.turning.expressing import refuse_missing_number
from jumpcore.game.turning.following import bindings_of, game_jumps, strayed
from jumpcore.model.bindings import Bindings
from jumpcore.model.paths import put


def edited(store: Store, project: Project, locks: bool) -> Project:
    if project.bindings is None or _has_news(bindings_of(store.project), project.bindings):
        return project
    with _offering_lines(store):
        return expressed(store.project, project, locks)


def _has_news(old: Bindings, new: Bindings) -> bool:
    """Whether the game itself has been read, measured or written again. The tuning then comes from the game."""

    def facts(bindings: Bindings) -> Bindings:
        numbers = tuple(evolve(number, tuned=None) for number in bindings.numbers)
        return evolve(bindings, numbers=numbers, fields=(), scale=1.0)

    formulas = {binding.formula for binding in old.fields}
    return old is not new and (facts(old) != facts(new) or any(it.formula not in formulas for it in new.fields))


def asked(store: Store, start: Project, wish: Goals | Feel) -> tuple[Project, tuple[Miss, ...]] | None:
    """Only the numbers and the locks come from `start`, since the levels may have been edited after it."""
    index, project = store.focus.jump, store.project
    if index not in game_jumps(project):
        return None
    numbers = start.bindings.values if start.bindings else {}
    project = with_numbers(project, {name: numbers[name] for name in numbers.keys() & bindings_of(project).values})
    project = put(project, ("jumps", index, "locks"), start.jumps[index].locks)
    with _offering_lines(store):
        if isinstance(wish, Feel):
            turned = turned_by_feel(project, wish, index)
        else:
            refuse_missing_number(project, turned := turned_to(project, wish.given, index), index)
    return turned.project, turned.misses


@contextmanager
def _offering_lines(store: Store) -> Iterator[None]:
    try:
        yield
    except Inexpressible as refusal:
        store.state(RefusalState).last = refusal
        raise


class AgreementState(ProjectState):
    checked = False


def keep_in_agreement(store: Store) -> None:
    """A file that was edited by hand may have fields that its numbers do not give. Settle that once, on opening."""
    state, project = store.state(AgreementState), store.project
    if state.checked:
        return
    state.checked = True
    if not strayed(project):
        return
    news = "Some fields in this project did not follow the game's numbers"
    try:
        agreed, had = settled(project), bindings_of(project).values
        turned = [f"{name} is now {show(it)}" for name, it in bindings_of(agreed).values.items() if it != had[name]]
        store.notify(f"{news}, so {listed(turned) or 'they were rounded'}.")
    except InputError as error:
        agreed = project
        with suppress(InputError):
            agreed = with_numbers(project, {})
        outcome = "Untie it from the game to edit it." if agreed is project else "They follow the numbers again."
        store.notify(f"{news}, and {error}. {outcome}", error=True)
    store.now = evolve(store.now, project=agreed)

"""Pick an engine's profile, and answer a change of engine: keep the feel, or keep the numbers."""

from attrs import evolve

from hangtime.editor.features.engines.change import EngineState, before_engine_change
from hangtime.editor.features.engines.units import convert
from hangtime.editor.shell import Store, command, setter
from jumpcore import InputError, read_link
from jumpcore.design.solve.locks import keep_feel
from jumpcore.model.profiles import CUSTOM, PROFILES

_MISSES_TOLD = 3


@setter("profile")
def set_profile(store: Store, key: str) -> None:
    named = evolve(store.project, profile=key)
    if key == CUSTOM or store.project.bindings:  # A game refuses another engine, before any units are converted.
        store.edit(named)
        return
    profile = PROFILES[key]
    try:
        evolve(named, engine=profile.engine)
    except InputError as error:
        raise InputError(f"{profile.name} was not chosen. {error}.") from None
    # One undo step of two edits: locks are held through a change of engine, but not through one of units.
    news = convert(store, profile.units)
    store.amend = bool(news)
    store.edit(evolve(store.project, profile=key, engine=profile.engine))
    store.notify(f"{profile.name}. {profile.evidence} {news}".strip())


@command("engine.keep_feel", "After a change of engine, keep the feel", "e")
def keep_the_feel(store: Store) -> None:
    before = before_engine_change(store)
    if before is None:
        return
    kept = keep_feel(before, store.project.engine)
    store.edit(evolve(store.project, character=kept.project.character, jumps=kept.project.jumps))
    if before_engine_change(store):  # Nothing needed solving.
        keep_the_numbers(store)
    if kept.misses:
        more = len(kept.misses) - _MISSES_TOLD
        store.notify(" ".join(kept.misses[:_MISSES_TOLD]) + (f" And {more} more." if more > 0 else ""), error=True)
    else:
        store.notify("Every jump has its former height and times under the new engine.")


@command("engine.keep_numbers", "After a change of engine, keep the numbers", "Shift+e")
def keep_the_numbers(store: Store) -> None:
    store.state(EngineState).numbers_kept = store.project


@command("engine.ask_again")
def ask_again(store: Store, slot: str, before: str) -> None:
    """`before` is a link to what the project in this slot was before a change of engine that had no answer."""
    store.state(EngineState).unanswered = (slot, read_link(before)[0])

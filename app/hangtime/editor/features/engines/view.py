"""The engine menu, and the offer that follows a change of engine."""

from functools import cache, lru_cache

from hangtime.editor import preview
from hangtime.editor.features.engines.change import before_engine_change
from hangtime.editor.features.engines.description import EngineMenuData, EngineMenuPart, OfferData, OfferPart
from hangtime.editor.shell import Store
from jumpcore import TAP, Engine, Project, Tuning
from jumpcore.design.measure.metrics import measure
from jumpcore.formats.sharing.poster import headline
from jumpcore.model.physics import INTEGRATORS
from jumpcore.model.profiles import CUSTOM, PROFILES, UP_AXES

_FIGURES = (("Apex", ""), ("Time to apex", "s"), ("Air time", "s"), ("Distance", ""), ("Tapped", ""))
_measure = lru_cache(2)(measure)  # The jump from before the change is the same throughout a drag.


def describe_engine_menu(store: Store) -> EngineMenuPart:
    return {"engine": _menu(store.project)}


def _menu(project: Project) -> EngineMenuData:
    profile, engine = PROFILES[project.profile], project.engine
    named = project.profile != CUSTOM and profile.describes(engine)
    return {
        "label": f"{profile.name} · {engine.hz:g} Hz" if named else _steps(engine),
        "profile": project.profile if named else None,
        "profiles": _profiles(),
        "hasGame": project.game is not None,
    }


@cache
def _profiles() -> list[list[str]]:
    return [
        [key, each.name, f"{_steps(each.engine)} · {each.units} · {UP_AXES[each.up]} · {_basis(each.recorded)}"]
        for key, each in PROFILES.items()
        if key != CUSTOM
    ]


def _basis(recorded: str | None) -> str:
    return "recorded" if recorded else "documentation only"


def _steps(engine: Engine) -> str:
    return f"{INTEGRATORS[engine.integrator]} · {engine.hz:g} Hz"


def describe_offer(store: Store) -> OfferPart:
    return {"offer": _offer(store)}


def _offer(store: Store) -> OfferData | None:
    before = before_engine_change(store)
    if before is None:
        return None
    old = next((jump for jump in before.jumps if jump.name == store.jump.name), store.jump)
    was = headline(*(_measure(Tuning.of(before), old, hold) for hold in (None, TAP)))
    now = headline(preview.metrics_for(store, None), preview.metrics_for(store, TAP))
    changes = [
        f"{label} {then} → {shown} {unit or store.project.units}"
        for (label, unit), (_, then), (_, shown) in zip(_FIGURES, was, now, strict=True)
        if then != shown
    ]
    steps = _steps(before.engine), _steps(store.project.engine)
    return {
        "title": "The engine has changed" if steps[0] == steps[1] else " → ".join(steps),
        "changes": " · ".join(changes[:3]) or "This jump measures the same.",
    }

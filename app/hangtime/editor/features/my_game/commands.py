"""Type a controller's numbers in, and open the project that jumps as it does."""

import re
from typing import Any

from attrs import define, evolve

from hangtime.editor.common.typed_numbers import parse
from hangtime.editor.shell import ProjectState, Store, command, open_project
from hangtime.editor.shell.projects import pin_as_opened
from jumpcore import Engine, InputError, Metrics, Project, simulate
from jumpcore.design.games.dialects import field_names, usual_game
from jumpcore.design.games.from_game import project_from_game
from jumpcore.design.numbers import round_step, significant, snap
from jumpcore.examples.parts import Example
from jumpcore.model.game import Game
from jumpcore.model.params import Number, fields
from jumpcore.model.paths import put
from jumpcore.model.profiles import CUSTOM, PROFILES


@define
class MyGameState(ProjectState):
    draft: Game | None = None  # The numbers that are being typed in.
    entering: bool = False  # Whether the dialog shows the draft, and not the open project's numbers.


def draft_of(store: Store) -> Game:
    profile = "godot_character" if store.project.profile == CUSTOM else store.project.profile
    return store.state(MyGameState).draft or store.project.game or usual_game(profile)


def try_draft(store: Store) -> tuple[Project, Metrics]:
    """Raises `InputError` if the numbers make no jump."""
    project = project_from_game(draft_of(store))
    metrics = simulate(project)
    if metrics.air_time is None or metrics.apex_height <= 0:
        fate = "never leaves the ground" if metrics.air_time is not None else "takes too long to land"
        raise InputError(f"With these numbers the jump {fate}")
    return project, metrics


@command("game.show", "Type in my game's numbers, or get them back", "Shift+g")
def show(store: Store, entering: bool = False) -> None:
    store.state(MyGameState).entering = entering or store.project.game is None
    store.dialog = "game"


@command("game.set")
def set_number(store: Store, name: str, value: Any) -> None:
    draft = draft_of(store)
    try:
        if name == "profile":
            draft = usual_game(evolve(draft, profile=value).profile)
        else:
            draft = evolve(draft, **{name: _read(store, name, value)})
    except InputError as error:
        label = field_names(draft.profile).get(name, "The engine")
        raise InputError(f"{label} was not changed: it {error.cause}.") from None
    store.state(MyGameState).draft, store.notice = draft, None


def _read(store: Store, name: str, value: Any) -> Any:
    field = fields(Game)[name]
    if not isinstance(field.param, Number):
        return bool(value)
    if not value.strip() and not field.required:
        usual = getattr(usual_game(draft_of(store).profile), name)
        return field.default if name in ("max_fall_speed", "damping") else usual
    ticking = put(store.project, ("engine",), Engine(hz=draft_of(store).hz, integrator="exact"))  # For "12 ticks".
    # As pasted from a script, where the f of 0.3f marks a float and does not mean frames.
    number = parse(re.sub(r"(?<=[\d.])[fF]?;?$", "", value.strip()), field.param, ticking)
    if name == "hz" and 0 < number < 1:  # A time step, as Unity gives it.
        number = significant(1 / number, 4)
    if field.type is int and not number.is_integer():
        raise InputError("must be a whole number")
    return field.type(number)


@command("game.start")
def start(store: Store) -> None:
    try:
        bare, metrics = try_draft(store)
    except InputError as error:
        raise InputError(f"{error}.") from None
    step = round_step(metrics.apex_height / 50)
    height = snap(0.6 * metrics.apex_height, 2 * step)
    character = evolve(bare.character, width=height / 2, height=height)
    origin = f"From a controller's numbers in {PROFILES[bare.profile].name}. The box size is a stand-in."
    project = Example("My game", origin, bare.units, bare.engine, character, bare.jumps).project()
    open_project(store, evolve(project, profile=bare.profile, game=bare.game))
    pin_as_opened(store)
    store.dialog = store.state(MyGameState).draft = None
    store.notify("Your game's jump is pinned. Tune it, then find the new numbers in the engine menu.")

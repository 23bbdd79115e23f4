"""The fields that the bound has been made to cover. Any other field that is set makes verdicts `unproven`.

So a new field is safe from the start. Once the bound allows for it, name it here or in its ability's `covers`, and the
soundness fuzz will try it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, get_args

from jumpcore.abilities.lift.bound.riding import doubts_of_movers
from jumpcore.model import Character, Engine, Jump, Level, Phase, Project, Running, Solid, Track, Zone
from jumpcore.model.params import Value, fields
from jumpcore.motion.play.control import ABILITIES
from jumpcore.motion.play.setup import Setup
from jumpcore.reach.bound.ability import bound_of, bounds_in
from jumpcore.reach.bound.doubts import Doubt, not_bounded, round_unmodelled
from jumpcore.reach.terrain.cells import Thing

_COVERED: dict[type, str] = {
    Engine: "hz integrator substeps drag_rule speed_step",
    Character: "gravity fall_gravity_scale run_speed sprint_speed max_fall_speed drag width height running",
    Running: "acceleration braking turning overspeed_braking air_acceleration air_braking air_turning air_control "
    "standing_start easing friction air_easing air_friction sprint_scale",
    Jump: "release_speed_scale release_speed_cap release_above release_after release_within release_every_tick "
    "run_bonus takeoff_speed_scale stick_boost steering_lock phases curve aim",
    Phase: "launch_speed gravity_scale released_gravity_scale duration until_speed ends_on_release min_duration "
    "forward_speed air_control hang",
    Level: "spawn facing turn gravity_angle camera_angle solids fixtures links room rooms unmodelled pickups",
    Solid: "kind x y width height points z depth grip run_scale spring drop_through path "
    "opens_with crumbles_after breaks_with returns_after",
    Track: "by speed pause delay loop",
}
WITHOUT_MOTION: dict[type, str] = {
    Jump: "name events locks",
    Phase: "name animation",
    Level: "name takeoff targets checks markers agent source backdrop spawn_marked entrances surface_names",
    Solid: "id surface drawn",
    Zone: "id drawn",
}


@cache
def covered() -> dict[type, set[str]]:
    """For each class, the fields that the core or an ability covers."""
    paths = (path.split(".") for each in map(bound_of, ABILITIES) if each for path in each.covers)
    return _with_paths({cls: set(names.split()) for cls, names in _COVERED.items()}, paths)


def uncovered(value: Value, nested: bool = True) -> Iterator[str]:
    """What is set in a value, or in the values within it, and is not covered. Each is worded for a message."""
    accounted = _accounted_for()
    known = next((accounted[cls] for cls in type(value).__mro__ if cls in accounted), ())
    for name, field in fields(type(value)).items():
        content = getattr(value, name)
        if name not in known and content != field.default:
            yield f"the {field.param.label.lower()}"
        elif nested:
            for each in content if isinstance(content, tuple) else [content]:
                yield from uncovered(each) if type(each) in accounted else ()


def doubts_everywhere(rules: Setup) -> list[Doubt]:
    """The doubts that come with the character, or with a thing whose place is not known."""
    unbounded = [f"the {ability.title.lower()}" for ability in rules.abilities if bound_of(ability) is None]
    unbounded += [*uncovered(rules.tuning.engine), *uncovered(rules.character), *uncovered(rules.level, nested=False)]
    nowhere = (it for it in rules.level.unmodelled if it.at is None and it.area is None and it.acts_as != "hazard")
    return [
        *map(not_bounded, unbounded),
        *(doubt for ability in bounds_in(rules) for doubt in ability.doubts()),
        *(Doubt(f"“{thing.name}” is not modelled, and may be anywhere", playable=False) for thing in nowhere),
    ]


def areas_in(rules: Setup) -> tuple[Thing, ...]:
    """What abilities add to the terrain, and a doubt round each thing of the level that cannot be bounded."""
    things = (round_unmodelled(rules, thing) for thing in rules.level.unmodelled if thing.at or thing.area)
    of_abilities = (area for ability in bounds_in(rules) for area in ability.areas())
    return *of_abilities, *things, *doubts_of_movers(rules)


@cache
def _accounted_for() -> dict[type, set[str]]:
    """The covered fields, those that move nothing, and those of an ability that is a doubt as a whole."""
    found = {cls: {*names, *WITHOUT_MOTION.get(cls, "").split()} for cls, names in covered().items()}
    return _with_paths(found, (path for ability in ABILITIES if not bound_of(ability) for path in ability.fields))


def _with_paths(found: dict[type, set[str]], paths: Iterable[Sequence[str]]) -> dict[type, set[str]]:
    for path in paths:
        owner: Any = Project
        for name in path:
            found.setdefault(owner, set()).add(name)
            kind = fields(owner)[name].type
            owner = next(iter(get_args(kind)), kind)
    return found

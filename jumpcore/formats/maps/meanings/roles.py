"""Which layers and values are solid, one-way, hazard and ladder, and where the player starts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from attrs import Factory, define

from jumpcore.errors import InputError, quote
from jumpcore.formats.maps.layers import Layer, Map, Part, joined_by_name
from jumpcore.formats.maps.meanings import locks, walls
from jumpcore.formats.maps.meanings.floors import FEELS, role_by_name
from jumpcore.formats.maps.meanings.meaning import MOVES, SURFACE
from jumpcore.formats.maps.meanings.properties import is_vague_start
from jumpcore.formats.maps.meanings.walls import PIECE_ROLES, WALLS
from jumpcore.formats.maps.meanings.words import has_word, is_bare_platform, role_once_moving
from jumpcore.model.levels.source import ZONE_ROLES, Role, Source

RoleKey = tuple[str, str | None]
"""A layer, and a value in it or None for all of it."""


class RoledPart(NamedTuple):
    layer: Layer
    value: str
    part: Part
    role: str
    is_chosen: bool

    @property
    def namesake(self) -> str:
        """The name that gave the part its role."""
        return self.value if self.part.meaning.role else self.layer.name


@define
class Guess:
    layers: list[Layer]
    """The layers of all the map's levels, joined by name, so that every level gets the same answer."""
    roles: dict[RoleKey, str] = Factory(dict)
    chosen: dict[RoleKey, str] = Factory(dict)
    """The roles that the designer chose."""
    outdated: list[Role] = Factory(list)
    """Choices for layers and values that the map no longer has."""
    firm: bool = True
    """Whether the map or the designer says outright where the walls are."""
    unsure: str | None = None
    """The layer that was taken for the walls when nothing marked one."""
    one_way_layers: list[str] = Factory(list)
    """Layers with a name such as "Platforms" that were taken as one-way."""

    def parts(self, layers: Iterable[Layer]) -> Iterator[RoledPart]:
        """A part's role counts as chosen if the designer gave one to the part or to its layer."""
        for layer in layers:
            for value, part in layer.parts.items():
                is_chosen = (layer.name, value) in self.chosen or (layer.name, None) in self.chosen
                yield RoledPart(layer, value, part, self.roles[layer.name, value], is_chosen)


def guess(found: Map, source: Source) -> Guess:
    """Guess the role of each layer and value. A choice that is recorded in `source` overrides the guess."""
    return _guess(found, source.solid, source.roles)


@lru_cache(4)  # Each of a map's levels, which may be hundreds, asks for the same guess.
def _guess(found: Map, solid: str | None, roles: tuple[Role, ...]) -> Guess:
    result = Guess(joined_by_name(layer for level in found.levels for layer in level.layers))
    _take_choices(result, roles)
    # A floor that slips or sticks is a solid like any other until the last step.
    chosen = {key: "solid" if role in FEELS else role for key, role in result.chosen.items()}
    only = None if solid is None else _only_layer(result.layers, solid)
    if found.from_engine:
        for layer in result.layers:
            result.roles |= _engine_roles(layer, chosen.get((layer.name, None)), only)
    else:
        _map_roles(result, found, chosen, only)
        _settle_platforms(result)
    _settle_drops(result, found, chosen)
    _find_locks(result, chosen, found.from_engine)
    _find_floors(result, found.from_engine)
    return result


def _map_roles(result: Guess, found: Map, chosen: dict[RoleKey, str], solid: str | None) -> None:
    """Find the layers that hold the walls, and give each layer and part the role that follows."""
    if solid is not None:
        solids = [solid]
    elif (marked := walls.marked_walls(result.layers)) is not None:
        result.firm = all(it.meaning.firm or it.kind == "values" or walls.has_flags(it) for it in marked)
        result.one_way_layers = [it.name for it in result.layers if walls.holds_one_ways(it, marked, found)]
        solids = [layer.name for layer in marked]
    else:
        solids, result.firm = walls.likeliest_walls(result.layers, found), False
        result.unsure = solids[0] if solids and "solid" not in chosen.values() else None
    for layer in result.layers:
        role = layer.meaning.role or "ignore"
        if layer.name in result.one_way_layers:
            role = "one_way"
        elif layer.name in solids:
            role = "solid"
        elif role == "solid" or (role == "one_way" and solid) or (role == "start" and layer.kind != "objects"):
            role = "ignore"
        told = chosen.get((layer.name, None))
        result.roles[layer.name, None] = role = told or role
        marks = walls.marks_its_walls(layer)
        for value, part in layer.parts.items():
            own = "ignore" if told == "ignore" else _role(part, layer, role, marks, solid is None)
            result.roles[layer.name, value] = own if told == own else _if_fixed(own, part, layer)


def _find_floors(result: Guess, from_engine: bool) -> None:
    """Find the solids that slip or stick, by a choice or else a name. An engine's layer may be named for its art."""
    for layer, value, part, role, is_chosen in result.parts(result.layers):
        feel = result.chosen.get((layer.name, value)) or result.chosen.get((layer.name, None))
        if not is_chosen and part.meaning.feel is None:
            names = [value, *part.classes] if from_engine else [value, *part.classes, layer.name]
            feel = part.meaning.floor or role_by_name(*names)
        if role == "solid" and feel in FEELS:
            result.roles[layer.name, value] = feel
    result.roles |= {key: role for key, role in result.chosen.items() if key[1] is None and role in FEELS}


def _find_locks(result: Guess, chosen: dict[RoleKey, str], from_engine: bool) -> None:
    """Find pickups among what would be left out, apply the choices, and find doors among what is not modelled."""
    roles = result.roles
    for layer, value, part, role, _ in result.parts(result.layers):
        is_free = role == "ignore" and chosen.get((layer.name, None), "pickup") == "pickup"
        if is_free and locks.is_pickup(layer, value, part, from_engine):
            roles[layer.name, value] = "pickup"
    for layer in (it for it in result.layers if it.parts and not from_engine):
        if all(roles[layer.name, value] == "pickup" for value in layer.parts) and roles[layer.name, None] == "ignore":
            roles[layer.name, None] = "pickup"
    roles |= chosen
    parts = list(result.parts(result.layers))
    keys = [locks.Marked(it.value, item) for it in parts if it.role == "pickup" for item in it.part.objects]
    for layer, value, part, _, is_chosen in (it for it in parts if it.role == "unmodelled"):
        if not is_chosen and locks.is_locked_door(value, part, keys):
            roles[layer.name, value] = "door"
        elif not is_chosen and locks.crumbles(layer, value, part):
            roles[layer.name, value] = "crumbles"
        elif (layer.name, value) not in chosen and chosen.get((layer.name, None)) in locks.CHANGING:
            roles[layer.name, value] = chosen[layer.name, None]


def _engine_roles(layer: Layer, told: str | None, only: str | None) -> dict[RoleKey, str]:
    """A layer's chosen role goes to those of its parts that count, or to all of them if none does."""
    roles = {value: part.meaning.role or "ignore" for value, part in layer.parts.items()}
    counted = [value for value, role in roles.items() if role != "ignore"]
    if told or (only == layer.name and not counted):
        roles |= dict.fromkeys(counted or roles, told or "solid")
    elif only not in (None, layer.name):
        roles |= {value: "ignore" for value, role in roles.items() if role in WALLS}
    own = {value: role if told else _if_fixed(role, layer.parts[value], layer) for value, role in roles.items()}
    return {(layer.name, None): told or "ignore"} | {(layer.name, value): role for value, role in own.items()}


def _take_choices(result: Guess, roles: tuple[Role, ...]) -> None:
    """A choice that was saved for "saw" also holds for "saw (moves)", if the layer has no plain "saw"."""
    keys: dict[RoleKey, list[RoleKey]] = {}
    for layer in result.layers:
        keys[layer.name, None] = [(layer.name, None)]
        for value in layer.parts:
            keys[layer.name, value] = [(layer.name, value)]
            if (stem := value.rpartition(" (")[0]) not in layer.parts:
                keys.setdefault((layer.name, stem), []).append((layer.name, value))
    result.chosen = {key: role.role for role in roles for key in keys.get((role.layer, role.value), ())}
    result.outdated = [role for role in roles if (role.layer, role.value) not in keys]


def layers_named(layers: list[Layer], name: str) -> list[str]:
    """The layer that has this path, or else those that have this name in any letter case."""
    paths = [layer.name for layer in layers]
    if name in paths:
        return [name]
    return [path for path in paths if name.lower() in (path.lower(), path.rpartition("/")[2].lower())]


def _only_layer(layers: list[Layer], name: str) -> str:
    if len(alike := layers_named(layers, name)) == 1:
        return alike[0]
    cause = "there are several layers named" if alike else "there is no layer named"
    known = ", ".join(map(quote, (alike or [layer.name for layer in layers])[:30]))
    raise InputError(f"{cause} {quote(name)}; choose from {known or 'none'}")


def _role(part: Part, layer: Layer, layer_role: str, marked: bool, walls_anywhere: bool) -> str:
    own, label = part.meaning.role, part.meaning.label
    is_art = layer_role == "ignore" and layer.meaning.role == "ignore"
    if own is None:
        return "ignore" if layer_role == "solid" and marked and not part.shaped else _inherited(part, layer, layer_role)
    if own == "start":
        # A "spawn" among the enemies, an "entrance" among the doors and a "player death zone" are not the start.
        belongs = (is_art or layer_role in ("unmodelled", "spring", *ZONE_ROLES)) and is_vague_start(part.meaning)
        return layer_role if belongs or layer_role == "hazard" else own
    if own not in WALLS:
        return "ignore" if is_art and own != "ladder" and layer.kind != "objects" else own
    if layer_role == "solid":
        return own
    if layer_role not in ("ignore", "start"):
        return layer_role
    speaks_for_itself = layer.kind == "objects" or (own == "one_way" and not is_bare_platform(label))
    return own if walls_anywhere and speaks_for_itself and not is_art else "ignore"


def _inherited(part: Part, layer: Layer, layer_role: str) -> str:
    """A layer called "Player" may hold other things too, and a point among walls is only a marker."""
    if layer_role == "start":
        alone = len(layer.parts) == part.count == 1 and has_word(layer.meaning.label, "player|hero|start")
        named = any(other.meaning.role == "start" for other in layer.parts.values())
        return "start" if alone or (part.meaning.label in ("point", "shape") and not named) else "ignore"
    return "ignore" if layer_role in WALLS and not part.has_extent else layer_role


def _if_fixed(role: str, part: Part, layer: Layer) -> str:
    """A wall, hazard or ladder that moves, breaks or is switched off is not modelled, unless its path is known."""
    changes = {part.meaning.behaviour, layer.meaning.behaviour} - {None, SURFACE}
    if changes == {MOVES} and part.has_course and role not in ("ladder", "spring", *ZONE_ROLES):
        named = role_once_moving(part.meaning.label) or (None if part.meaning.role else role_once_moving(layer.name))
        return named or role if role == "unmodelled" and not part.meaning.firm else role
    return "unmodelled" if role in (*PIECE_ROLES, "spring", *ZONE_ROLES) and changes else role


def _settle_drops(result: Guess, found: Map, chosen: dict[RoleKey, str]) -> None:
    """A one-way holds if it, its layer or the game says so. A role chosen for the layer overrides the last two."""
    for layer, value, part, role, _ in result.parts(result.layers):
        told = chosen.get((layer.name, None))
        all_hold = told == "no_drop" or (told != "one_way" and (layer.meaning.holds or not found.drops))
        if role == "one_way" and (all_hold or part.meaning.holds):
            result.roles[layer.name, value] = "no_drop"


def _settle_platforms(result: Guess) -> None:
    """In a map with no other walls, a "platform" is one."""
    if not any(role == "solid" for (_, value), role in result.roles.items() if value):
        for (layer, value), role in result.roles.items():
            if value and role == "one_way" and is_bare_platform(value):
                result.roles[layer, value] = "solid"

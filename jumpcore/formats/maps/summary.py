"""Tell the designer what became of each layer, class and entity, and where the guess may be wrong."""

import re
from collections import defaultdict

from jumpcore.errors import quote
from jumpcore.formats.maps.layers import PLAIN_LABELS, Layer, Part
from jumpcore.formats.maps.meanings.courses import GUESSED
from jumpcore.formats.maps.meanings.meaning import MOVES
from jumpcore.formats.maps.meanings.roles import Guess
from jumpcore.formats.maps.meanings.springs import FROM_THE_TOP
from jumpcore.formats.maps.meanings.walls import PIECE_ROLES
from jumpcore.formats.maps.meanings.words import has_word, is_harmless
from jumpcore.formats.maps.names import listed
from jumpcore.model.levels.source import ROLES

_UNKNOWN = (
    "nothing tells what these are, so they are left out: {}. Give a role to any that stops, carries or throws the"
    " character"
)
_POINTS = "these are points, so their size is a guess of one cell: {}"
_TRACKLESS = "these move, but no track was found, so only the place where they are drawn is marked: {}"
_NUMBERED = re.compile(r"(.+) (\d{1,9})")
_MOST_CODES = 24  # A collision layer with more different tiles than this is art, and its tiles are not codes.


def describe_layers(guess: Guess) -> list[str]:
    """A line for each layer, which names the values that have each role."""
    lines = []
    for layer in guess.layers:
        values: dict[str, list[str]] = {}
        for _, value, part, role, _ in guess.parts([layer]):
            values.setdefault(role, []).append(full_name(value, part))
        told = [f"{label.lower()} ({listed(values[role])})" for role, label in ROLES.items() if role in values]
        nothing = f"left out ({'a picture' if layer.kind == 'image' else 'empty'})"
        lines.append(f"layer {quote(layer.name)}: {', '.join(told) or nothing}")
    return lines


def full_name(value: str, part: Part) -> str:
    """The value, and the classes that it stands for if they have other names."""
    others = [name for name in part.classes if name not in value]
    return f"{value} [{listed(others)}]" if others else value


def unrecognised(guess: Guess, layer: Layer) -> list[str]:
    """The values that are left out only because nothing tells what they are."""
    if layer.kind == "auto" or layer.meaning.role == "ignore" or is_harmless(layer.name):
        return []
    if layer.kind == "tiles" and (guess.firm or guess.roles[layer.name, None] != "ignore"):
        return []
    return [
        value
        for value, part in _guessed_as(guess, layer, "ignore")
        if part.meaning.role not in ("ignore", "start") and not all(map(is_harmless, part.classes or [value]))
    ]


def doubts(guess: Guess) -> list[str]:
    """Warnings about the guess. One that is about a role ends when the designer chooses that role."""
    warnings: list[str] = []
    named: dict[str, list[str]] = defaultdict(list, {_UNKNOWN: [], _POINTS: [], _TRACKLESS: []})  # These come first.
    if guess.unsure:
        warnings.append(f"no layer is marked as collision, so the walls come from {quote(guess.unsure)}")
    warnings += [
        f"the layer {quote(name)} is taken as one-way, since the walls are in another layer"
        for name in guess.one_way_layers
        if (name, None) not in guess.chosen
    ]
    for layer in guess.layers:
        for value in unrecognised(guess, layer):
            plain = layer.kind == "tiles" or value in PLAIN_LABELS or _NUMBERED.fullmatch(value)
            named[_UNKNOWN].append(f"the layer {quote(layer.name)}" if plain else value)
        warnings += _codes(guess, layer)
        for _, value, part, role, is_chosen in guess.parts([layer]):
            if part.doubt and not is_chosen:
                named[part.doubt].append(f"{layer.name}: {value}" if part.cells else value)
            if role in PIECE_ROLES:
                warnings += [cells.doubt for cells in part.cells if cells.doubt]
                named[_POINTS] += [value for it in part.objects if not it.shapes]
                if part.has_course and not (part.meaning.firm or is_chosen):
                    named[GUESSED].append(value)
                name = next((name for name in (value, layer.name) if has_word(name, "slope|ramp")), None)
                if name and any(cells.shapes is None and not cells.doubt for cells in part.cells):
                    warnings.append(f"{quote(name)} has slopes with no shape, which are taken as whole cells")
            elif role == "spring" and not is_chosen:
                named[FROM_THE_TOP].append(value)
            elif role == "unmodelled" and layer.does(part, MOVES):
                named[_TRACKLESS] += [value for it in part.objects if it.track is None] + [value] * bool(part.cells)
    warnings += [text.format(listed(names)) for text, names in named.items() if names]
    return list(dict.fromkeys(warnings))


def _codes(guess: Guess, layer: Layer) -> list[str]:
    """A game's code may give the tiles of a collision layer, or the numbers of a grid, meanings that the map lacks."""
    plain = [value for value, part in _guessed_as(guess, layer, "solid") if not part.meaning.role and not part.shaped]
    coded = layer.kind == "values" or (layer.kind == "tiles" and layer.meaning.firm)
    if not coded or not 1 < len(plain) <= _MOST_CODES or layer.meaning.label == "grid":
        return []
    return [
        f"in the layer {quote(layer.name)}, all of {listed(plain)} are taken as whole solid cells. If the game makes"
        " slopes, one-ways or hazards of some, the map does not say so"
    ]


def _guessed_as(guess: Guess, layer: Layer, role: str) -> list[tuple[str, Part]]:
    return [(it.value, it.part) for it in guess.parts([layer]) if it.role == role and not it.is_chosen]

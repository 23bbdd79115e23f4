"""The import dialog: the guess as a picture and as a list, and how the map and the tuning fit each other."""

import posixpath
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve

from hangtime.editor.common.geometry import corners
from hangtime.editor.common.typed_numbers import show
from hangtime.editor.common.wording import sentence
from hangtime.editor.features.maps.description import (
    ImportData,
    ImportWaitingData,
    MapFitData,
    MapLayerData,
    MapPictureData,
)
from hangtime.editor.features.maps.draft import ImportDraft, ImportState, IncompleteImport
from hangtime.editor.shell import Store
from jumpcore import Level, Project, simulate
from jumpcore.abilities.zone.settings import CALM
from jumpcore.design.numbers import counted, figure
from jumpcore.errors import quote
from jumpcore.formats.maps.files import base_name
from jumpcore.formats.maps.layers import Layer
from jumpcore.formats.maps.meanings.meaning import SURFACE
from jumpcore.formats.maps.names import listed
from jumpcore.formats.maps.summary import full_name, unrecognised
from jumpcore.model.levels.solid import SOLID_KINDS
from jumpcore.model.levels.source import ROLES

_MOST_VALUES = 80  # Of one layer's plain tiles, this many get a row each. The rest are named together.
_NOUNS = {"tiles": "tile", "values": "cell", "objects": "object", "auto": "auto tile"}


def describe_import(store: Store) -> ImportData | ImportWaitingData:
    draft = store.state(ImportState).draft
    assert draft is not None
    if isinstance(draft, IncompleteImport):
        return {"title": "Import", "waiting": f"{draft.cause}."}
    return _described(draft)


@lru_cache(1)
def _described(draft: ImportDraft) -> ImportData:
    (level, warnings), source = draft.preview, draft.source(draft.shown)
    files = {found.file for found in draft.found.maps}
    again = [old.name for index, old in enumerate(draft.earlier) if old and index not in draft.skipped]
    kept = (it for index, (it, _) in enumerate(draft.layouts) if index == draft.shown or index not in draft.skipped)
    wanted = evolve(draft.found, maps=list({id(it): it for it in kept}.values()))
    missing = wanted.warnings(images=False)
    bare = (layer for layer in draft.guess.layers if not layer.parts)
    replaced = f"“{again[0]}”" if len(again) == 1 else f"{len(again)} levels"
    lacks_files = any(" is missing" in said for said in (*missing, *warnings))
    return {
        "title": f"Import {base_name(min(files)) if len(files) == 1 else f'{len(files)} maps'}",
        "levels": [(layout.name, index not in draft.skipped) for index, (_, layout) in enumerate(draft.layouts)],
        "shown": draft.shown,
        "joined": draft.apart is not None if draft.apart or draft.found.can_join else None,
        "picture": _picture(level, draft.tuned),
        "roles": list(ROLES.items()),
        "layers": [_layer(draft, layer) for layer in draft.guess.layers if layer.parts],
        "bare": ", ".join(f"{layer.name} ({'a picture' if layer.kind == 'image' else 'empty'})" for layer in bare),
        "changed": bool(source.roles or source.solid),
        "fit": _fit(draft),
        "folder": posixpath.dirname(source.file) if draft.folder is None else draft.folder,
        "again": {"what": replaced, "on": draft.replaces} if again else None,
        "warnings": [sentence(said) for said in (*missing, *warnings, *_scale_warnings(draft))],
        "incomplete": lacks_files or any(found.map.missing_images for found in wanted.maps),
        "notes": [sentence(said) for said in wanted.warnings()[len(missing) :]],
    }


def _scale_warnings(draft: ImportDraft) -> list[str]:
    warnings, project = [], draft.tuned
    if simulate(project).apex_height < draft.tile_length:
        warnings.append("at this scale the jump does not climb one tile. Make the tiles smaller, or scale the tuning")
    replaced = {old.name for old in draft.earlier if old and draft.replaces}
    others = [quote(level.name) for level in project.levels if level.source and level.name not in replaced]
    if others and (draft.width or draft.height):
        warnings.append(f"the character's new size also holds in {', '.join(others)}")
    return warnings


def _layer(draft: ImportDraft, layer: Layer) -> MapLayerData:
    guess = draft.guess
    roles = {value: guess.roles[layer.name, value] for value in layer.parts}
    counts = {value: part.count for value, part in layer.parts.items()}
    rarity, unknown = Counter(roles.values()), set(unrecognised(guess, layer))
    order = sorted(roles, key=lambda value: (rarity[roles[value]], roles[value] == "ignore", -counts[value]))
    rest = {value for value in order[_MOST_VALUES:] if layer.kind != "objects"}
    total = sum(counts.values())
    return {
        "name": layer.name,
        "detail": f"{counted(total, _NOUNS[layer.kind])}{', hidden' * layer.hidden}",
        "role": roles[order[0]] if len(rarity) == 1 else "",
        "chosen": (layer.name, None) in guess.chosen,
        "unknown": bool(unknown),
        "unsure": bool(unknown) or layer.name in (guess.unsure, *guess.one_way_layers),
        "values": [
            {
                "name": value,
                "label": full_name(value, layer.parts[value]),
                "detail": f"{counts[value]:,}",
                "role": roles[value],
                "chosen": (layer.name, value) in guess.chosen,
                "unknown": value in unknown,
                "unsure": value in unknown or layer.parts[value].meaning.behaviour == SURFACE,
            }
            for value in order
            if value not in rest
        ],
        "more": [
            f"{label}: {names}."
            for role, label in ROLES.items()
            if (names := listed(value for value in order if value in rest and roles[value] == role))
        ],
    }


def _fit(draft: ImportDraft) -> MapFitData:
    project, tile = draft.tuned, draft.tile_length
    character, metrics = project.character, simulate(project)
    far = f" and {metrics.distance / tile:.1f} far" if metrics.distance else ""
    if draft.scales_tuning:
        how = f"The tuning is multiplied by {figure(draft.factor)}, with the project's other levels, and counted in px."
    else:
        how = f"One pixel of the map is {show(draft.scale)} {project.units}."
    return {
        "scalesTuning": draft.scales_tuning,
        "ownUnits": draft.project.units,
        "units": project.units,
        "pixels": show(draft.tile_pixels),
        "tile": show(evolve(draft, scales_tuning=False).tile_length),
        "apex": show(draft.apex),
        "width": show(character.width),
        "height": show(character.height),
        "body": f"{character.width / tile:.2g} × {character.height / tile:.2g} tiles",
        "shrunk": draft.shrunk,
        "large": character.width >= tile or character.height >= 2 * tile,
        "result": f"The jump is {metrics.apex_height / tile:.1f} tiles high{far}. {how}",
    }


def _picture(level: Level, project: Project) -> MapPictureData:
    """SVG paths in a frame 1,000 across its longer side, with y down."""
    room, character, feet = level.room, project.character, level.takeoff or level.spawn
    walls = [solid.bounds for solid in level.solids if solid.kind != "hazard"]
    body = feet.x - character.width / 2, feet.y, feet.x + character.width / 2, feet.y + character.height
    edges = (room.x, room.y, room.x + room.width, room.y + room.height) if room else body
    areas = [(a.x, a.y, a.x + a.width, a.y + a.height) for it in level.unmodelled if (a := it.area)]
    boxes = [*(walls or [edges]), body, *areas, *(each.bounds for each in level.rooms)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    left, top = min(lefts), max(tops)
    scale = 1000 / max(max(rights) - left, top - min(bottoms))

    def path(points: Iterable[tuple[float, float]], closed: bool = True) -> str:
        return "M" + " ".join(f"{(x - left) * scale:.1f},{(top - y) * scale:.1f}" for x, y in points) + "Z" * closed

    shapes: dict[str, list[str]] = {kind: [] for kind in (*SOLID_KINDS, "spring")}
    for solid in level.solids:
        shapes["spring" if solid.spring else solid.kind].append(path(solid.outline, not solid.is_line))
    shapes["pickup"] = [path(corners(pickup.bounds)) for pickup in level.pickups]
    for zone in level.zones:
        role = "water" if zone.jump else "wind" if zone.wind != CALM else "low_gravity"
        shapes.setdefault(role, []).append(path(corners(zone.bounds)))
    drawn = shapes | {"unmodelled": [path(corners(area)) for area in areas], "start": [path(corners(body))]}
    return {
        "size": ((max(rights) - left) * scale, (top - min(bottoms)) * scale),
        "room": path(corners(edges)) if room else "".join(path(corners(each.bounds)) for each in level.rooms),
        "kinds": [(role, ROLES[role], len(paths), "".join(paths)) for role, paths in drawn.items() if paths],
    }

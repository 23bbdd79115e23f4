"""An import that is not yet confirmed: the maps, the choices so far, and the project that would result."""

import posixpath
from collections.abc import Mapping
from functools import cached_property

from attrs import Factory, define, evolve, frozen

from hangtime.editor.shell import ProjectState
from jumpcore import Level, Project, simulate
from jumpcore.design.convert.units import rescale
from jumpcore.design.numbers import tidy
from jumpcore.formats.maps.importing import NO_ROOM, earlier, level_from, source_of, usual_scale, with_levels
from jumpcore.formats.maps.layers import MapLevel
from jumpcore.formats.maps.meanings.roles import Guess, RoleKey, guess, layers_named
from jumpcore.formats.maps.meanings.zones import USUAL_APEX
from jumpcore.formats.maps.reading import FoundMap, FoundMaps
from jumpcore.model.levels.source import Role, Source

_MOST_TRIED = 12  # Levels. Each is built to see whether the character has room in it.
SMALL_WIDTH, SMALL_HEIGHT = 0.75, 0.875  # In tiles: a character that fits wherever there is one free tile.


@frozen(eq=False)
class IncompleteImport:
    """Files that hold no level until others join them, such as an LDtk project without its level files."""

    files: Mapping[str, bytes]
    cause: str


@frozen(kw_only=True, eq=False)
class ImportDraft:
    project: Project
    files: Mapping[str, bytes]
    found: FoundMaps
    apart: FoundMaps | None = None  # While rooms are joined, the maps as they were read.
    shown: int = 0  # The level in the preview.
    skipped: frozenset[int] = frozenset()
    roles: Mapping[RoleKey, str | None] = Factory(dict)  # None takes back a choice that an earlier import recorded.
    forgets: bool = False  # Whether the choices of earlier imports are dropped.
    replaces: bool = True
    folder: str | None = None
    scales_tuning: bool = False
    apex: float = USUAL_APEX  # Tiles, when the tuning is scaled.
    tile: float | None = None  # In the project's units, when the map is scaled.
    width: float | None = None  # The character's, in tiles.
    height: float | None = None
    shrunk: bool = False  # Whether that size was set because the character had no room at a start.

    @cached_property
    def layouts(self) -> list[tuple[FoundMap, MapLevel]]:
        return [(found, layout) for found in self.found.maps for layout in found.map.levels]

    def with_rooms(self, joined: bool) -> "ImportDraft":
        """With each world as one level, or each room as a level of its own."""
        read = self.apart or self.found
        found, apart = (read.joined(), read) if joined else (read, None)
        return evolve(self, found=found, apart=apart, shown=0, skipped=frozenset())

    @cached_property
    def earlier(self) -> list[Level | None]:
        """For each level of the map, the project's level that it was imported as. No level is matched twice."""
        olds: list[Level | None] = []
        for found, layout in self.layouts:
            old = earlier(self.project, found, layout)
            olds.append(None if any(old is other for other in olds) else old)
        return olds

    @property
    def tile_pixels(self) -> float:
        return self.found.maps[0].map.tile

    @cached_property
    def scale(self) -> float:
        if self.scales_tuning:
            return 1.0
        if self.tile is not None:
            return self.tile / self.tile_pixels
        before = next((old.source.scale for old in self.earlier if old and old.source), None)
        return before or usual_scale(self.project, self.tile_pixels)

    @property
    def tile_length(self) -> float:
        return tidy(self.tile_pixels * self.scale)

    @cached_property
    def factor(self) -> float:
        """What the tuning is multiplied by."""
        height = simulate(self.project).apex_height
        return float(f"{self.apex * self.tile_pixels / height:.4g}") if self.scales_tuning and height > 0 else 1.0

    @cached_property
    def tuned(self) -> Project:
        """The open project, with the scale and the character that were asked for.

        Its levels are scaled with the tuning, imported ones too, so that each plays as it did.
        """
        project, tile = self.project, self.tile_length
        if self.scales_tuning:
            project = evolve(rescale(project, self.factor, "px"), tile_size=tile)
        sizes = {side: tidy(tiles * tile) for side in ("width", "height") if (tiles := getattr(self, side)) is not None}
        character = evolve(project.character, **sizes)  # type: ignore[arg-type]
        tile_size = tile if self.tile is not None else project.tile_size or tile
        return evolve(project, character=character, tile_size=tile_size)

    def with_room_to_start(self) -> "ImportDraft":
        """The draft with the size of the map's player, or else a small one if only that fits at a start.

        A project that already has a map keeps its character, since its other levels depend on that.
        """
        if self.width or self.height or any(level.source for level in self.project.levels):
            return self
        if body := self.layouts[self.shown][0].map.body:
            return evolve(self, width=body[0] / self.tile_pixels, height=body[1] / self.tile_pixels)
        small = evolve(self, width=SMALL_WIDTH, height=SMALL_HEIGHT, shrunk=True)
        tried = range(min(len(self.layouts), _MOST_TRIED))
        return small if any(self._is_stuck(index) and not small._is_stuck(index) for index in tried) else self

    def _is_stuck(self, index: int) -> bool:
        _, warnings = self.preview if index == self.shown else self._level(index)
        return any(NO_ROOM in warning for warning in warnings)

    def old(self, index: int) -> Level | None:
        """The level that this one takes the place of."""
        old = self.earlier[index]
        return self.tuned.level(old.name) if old and self.replaces else None

    def source(self, index: int) -> Source:
        (found, layout), before = self.layouts[index], self._recorded(index)
        scale = before.scale if before and self.tile is None and not self.scales_tuning else self.scale
        source = source_of(found, layout, Source(file=found.file, scale=scale))
        if self.folder is not None:
            source = evolve(source, file=posixpath.normpath(posixpath.join(self.folder, found.file)))
        elif before:
            source = evolve(source, file=before.file, inside=before.inside)
        plain = guess(found.map, source)
        chosen = {key: role for key, role in self.roles.items() if key in plain.roles}
        if before and not self.forgets:
            chosen = {(role.layer, role.value): role.role for role in before.roles} | chosen
            if before.solid and len(layers_named(plain.layers, before.solid)) == 1:
                source = evolve(source, solid=before.solid)
        roles = (Role(layer=layer, value=value, role=role) for (layer, value), role in chosen.items() if role)
        return evolve(source, roles=tuple(roles))

    def _recorded(self, index: int) -> Source | None:
        """How a level was read last time. A level that is new in its map is read as the map's others were."""
        found = self.layouts[index][0]
        kin = (old for old, (other, _) in zip(self.earlier, self.layouts, strict=True) if old and other is found)
        old = self.earlier[index] or next(kin, None)
        return old.source if old and self.replaces else None

    @cached_property
    def guess(self) -> Guess:
        return guess(self.layouts[self.shown][0].map, self.source(self.shown))

    @cached_property
    def preview(self) -> tuple[Level, list[str]]:
        return self._level(self.shown)

    def result(self) -> tuple[Project, list[str], list[str]]:
        """The project, the names of the levels that came in, and warnings that the preview did not show."""
        wanted = [index for index in range(len(self.layouts)) if index not in self.skipped]
        built = [self.preview if index == self.shown else self._level(index) for index in wanted]
        pairs = ((self.old(index), level) for index, (level, _) in zip(wanted, built, strict=True))
        project, names = with_levels(self.tuned, pairs)
        return project, names, [said for _, warnings in built for said in warnings if said not in self.preview[1]]

    def _level(self, index: int) -> tuple[Level, list[str]]:
        return level_from(*self.layouts[index], self.source(index), self.tuned.character, self.old(index))


@define
class ImportState(ProjectState):
    draft: ImportDraft | IncompleteImport | None = None

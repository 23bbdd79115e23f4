"""Zones: water, wind and low gravity. They lie behind the solids."""

import math
from itertools import product

from attrs import evolve

from hangtime.editor.canvas.arrows import draw_arrow
from hangtime.editor.canvas.items.shared.base import ACTIONS, Caption, Tool
from hangtime.editor.canvas.items.shared.boxes import BoxKind
from hangtime.editor.canvas.labels import BELOW, Labels
from hangtime.editor.common.camera import XY
from hangtime.editor.common.geometry import corners
from hangtime.editor.common.sketch import Sketch, shorten
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import with_form
from hangtime.editor.shell import Item, Store, command
from jumpcore.abilities.zone.settings import CALM, Wind, Zone
from jumpcore.abilities.zone.usual import jump_speed, numbered_as, stem_of, usual_zone, with_stroke

_HINT = "Drag to draw the zone, or press Enter."
_MOST_NAMES = 12
_ARROW = 11  # Pixels, either side of its middle.


class ZoneKind(BoxKind):
    names, field, title = ("zone",), "zones", "Zone"
    modes = "tune", "reach"
    tools = (
        Tool("water", "Water", "w", "A zone to swim in.", _HINT, in_menu=True),
        Tool("wind", "Wind", "Shift+w", "A zone that blows the character along.", _HINT, in_menu=True),
        Tool("low_gravity", "Low gravity", "z", "A zone where jumps go higher.", _HINT, in_menu=True),
    )

    def add(self, tool: str, at: XY, to: XY | None = None) -> None:
        store, grid = self.store, self.camera.grid
        box = self.spanned(at, to or (at[0] + 3 * grid, at[1] - 2 * grid))
        plain = self.hand_drawn(Zone(id=self.new_name(tool.replace("_", " ")), **box))
        project, character = store.project, store.project.character
        heaviest = max([1.0, *(phase.gravity_scale for phase in project.jumps[0].phases)])
        gravity = character.gravity * heaviest * max(1.0, character.fall_gravity_scale or 1.0)
        zone = usual_zone(plain, tool, gravity, jump_speed(project))
        project = with_stroke(project) if zone.jump else project
        level, index = evolve(self.level, zones=(*self.things, zone)), store.focus.level
        levels = (*project.levels[:index], level, *project.levels[index + 1 :])
        store.edit(evolve(project, levels=levels), item=("zone", len(self.things)))

    def section(self, item: Item) -> Section:
        group = with_form(self.store, self.thing_section(item), (*self.thing_path(item), "wind"))
        actions = list(ACTIONS)
        if unlike := sum(a != b for a, b in zip(self.things, _alike(self.things, item[1]), strict=True)):
            actions.insert(0, [f"Copy to {unlike} more", "zone.share", {"index": item[1]}])
        return group | {"actions": actions}

    def draw_things(self, sketch: Sketch, things: tuple[Zone, ...]) -> None:
        """Water is darker and has a whole edge. Any other zone's is dashed."""
        for zone in things:
            sketch.box(zone.bounds, self.theme.zone, 0.16 if zone.jump else 0.07)
            sketch.outline(corners(zone.bounds), self.theme.zone, 1, 0.7, "solid" if zone.jump else "dashed")

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        seen = [zone for zone in self.things if self.is_shown and self.camera.sees(zone.bounds[:2], zone.bounds[2:])]
        for zone in seen if len(seen) <= _MOST_NAMES else ():
            name = shorten(zone.id or "zone", 160) + " (numbers guessed)" * zone.guessed
            colour = self.theme.warning if zone.guessed else self.theme.zone
            labels.add((zone.x + zone.width / 2, zone.y + zone.height), [(name, colour)], BELOW, needed=False)
            if zone.wind != CALM:
                self._draw_wind(sketch, zone)

    def captions_in_play(self) -> list[Caption]:
        return [Caption(f"{it.id or ''} {_sign_of(it.wind)}".strip(), it.bounds, self.theme.zone) for it in self.things]

    def _draw_wind(self, sketch: Sketch, zone: Zone) -> None:
        scale = self.camera.scale
        share = _ARROW / scale / math.hypot(zone.wind.x, zone.wind.y)
        dx, dy = zone.wind.x * share, zone.wind.y * share
        columns, rows = (max(1, min(3, int(size * scale / _ARROW / 5))) for size in (zone.width, zone.height))
        for column, row in product(range(columns), range(rows)):
            x, y = zone.x + zone.width * (column + 0.5) / columns, zone.y + zone.height * (row + 0.5) / rows
            draw_arrow(sketch, (x - dx, y - dy), (x + dx, y + dy), self.theme.zone, scale)


def _sign_of(wind: Wind) -> str:
    return "" if wind == CALM else "→↗↑↖←↙↓↘"[round(4 * math.atan2(wind.y, wind.x) / math.pi)]


def _alike(zones: tuple[Zone, ...], index: int) -> tuple[Zone, ...]:
    model = zones[index]
    return tuple(numbered_as(zone, model) if stem_of(zone) == stem_of(model) else zone for zone in zones)


@command("zone.share")
def share_numbers(store: Store, index: int) -> None:
    """Give a zone's numbers to all that have its name but for a number, as the boxes of painted water do."""
    if index < len(store.level.zones):
        store.edit_level(evolve(store.level, zones=_alike(store.level.zones, index)))

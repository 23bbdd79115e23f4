"""The inspector's groups for the level, and for the thing in it that is selected."""

from hangtime.editor.canvas import grips, items
from hangtime.editor.canvas.draw_markers import describe
from hangtime.editor.canvas.draw_targets import summary
from hangtime.editor.canvas.target_arcs import target_arcs
from hangtime.editor.forms.sections import Row, Section, form, section
from hangtime.editor.shell.history import Item
from hangtime.editor.shell.store import Store
from jumpcore.design.markers import marker_arc
from jumpcore.errors import Path

_ACTIONS = [["Duplicate", "item.duplicate"], ["Delete", "item.delete", {"whole": True}]]
_ONE_WAY = "It goes one way, and reach takes your word for it."
_ANGLES = ("facing", "turn", "gravity_angle", "camera_angle")


def level_section(store: Store) -> Section:
    path = "levels", store.focus.level
    group = section(store, "level", f"Level: {store.level.name}", path, _ANGLES, folded=True)
    if store.focus.item == items.SPAWN:
        return group
    rows, spare = _point(store, (*path, "spawn"), "Spawn")
    return group | {"fields": rows + group["fields"], "spare": spare + group["spare"]}


def shows_the_level(store: Store) -> bool:
    """Whether the selection's group has the level's own fields, which must not be on the page twice."""
    return store.camera.mode == "tune" and store.focus.item in (items.TAKEOFF, grips.TURN, grips.CAMERA)


def item_section(store: Store) -> Section | None:
    item, level = items.selected(store), ("levels", store.focus.level)
    if shows_the_level(store):
        group = section(store, "item", "Take-off", (*level, "takeoff"))
        rows, spare = form(store, level, _ANGLES)
        return group | {"fields": group["fields"] + rows, "spare": group["spare"] + spare}
    if item is None:
        return None
    if item == items.SPAWN:
        return section(store, "item", "Spawn", (*level, "spawn")) | {
            "note": "Where reach starts. So does play, until the take-off is moved."
        }
    if item[0] == "solid":
        return section(store, "item", "Platform", (*level, "solids", item[1])) | {"actions": _ACTIONS}
    if item[0] in ("fixture", "point"):
        return _fixture(store, item)
    if item in (items.AGENT, items.GOAL):  # AI mode always shows them.
        return None
    path = *level, *items.path_of(item)[:2]
    if item[0] == "marker":
        note = describe(marker_arc(store.rules, store.level.markers[item[1]]), store.project.units)
        group = with_points(store, section(store, "item", "Marker", path), path, start="From")
    else:
        is_target = item[0] in ("start", "end")
        note = summary(target_arcs(store)[item[1]], store.project.units) if is_target else _ONE_WAY
        group = section(store, "item", "Target" if is_target else "Link drawn by hand", path)
        group = with_points(store, group, path, start="From", end="To")
    return group | {"actions": _ACTIONS, "note": note}


def with_points(store: Store, group: Section, path: Path, **words: str) -> Section:
    """The group, with the coordinates of these points after its own rows."""
    for name, word in words.items():
        rows, spare = _point(store, (*path, name), word)
        group = group | {"fields": group["fields"] + rows, "spare": group["spare"] + spare}
    return group


def _fixture(store: Store, item: Item) -> Section:
    path, fixture = ("levels", store.focus.level, "fixtures", item[1]), store.level.fixtures[item[1]]
    group, number = section(store, "item", fixture.kind.title(), path), item[-1] if item[0] == "point" else 0
    actions = [["Take off here", "takeoff.here"], *_ACTIONS]
    if fixture.kind != "pole":
        actions[:0] = [["+ Point", "point.add"], *([["− Point", "item.delete"]] if item[0] == "point" else [])]
    if fixture.kind != "pole" and item[0] == "fixture":
        return group | {"actions": actions, "note": f"{len(fixture.points)} points. Select one to type its place."}
    rows, spare = _point(store, (*path, "points", number), "" if fixture.kind == "pole" else f"Point {number + 1}")
    return group | {"fields": group["fields"] + rows, "spare": group["spare"] + spare, "actions": actions}


def _point(store: Store, path: Path, word: str) -> tuple[list[Row], list[Row]]:
    def named(rows: list[Row]) -> list[Row]:
        return [row | {"label": f"{word} {row['label'].lower()}"} for row in rows] if word else rows

    rows, spare = form(store, path)
    return named(rows), named(spare)

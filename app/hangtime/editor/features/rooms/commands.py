"""Go to a room, or play from it."""

from attrs import evolve

from hangtime.editor.shell import Store, command, shortcut
from jumpcore import InputError
from jumpcore.model.levels.source import JoinedRoom


@command("room.go")
def go_to_room(store: Store, index: int) -> None:
    if index < len(store.level.rooms):
        store.set_focus(item=("room", index))
        store.camera = evolve(store.camera.framing(store.level.rooms[index].bounds), fit=None, top=False)


@command("room.next", "Previous or next room of a world", scope="canvas")
@shortcut("PageUp", "Previous room", by=-1)
@shortcut("PageDown", "Next room", by=1)
def next_room(store: Store, by: int) -> None:
    """From the selected room, or else to the one with the take-off."""
    if not (rooms := store.level.rooms):
        raise InputError("This level has no rooms. Import an LDtk or Tiled world with its rooms joined.")
    if room := _selected(store):
        go_to_room(store, (rooms.index(room) + by) % len(rooms))
    else:
        go_to_room(store, rooms.index(store.level.room_at(store.takeoff.x, store.takeoff.y) or rooms[0]))


@command("room.start")
def take_off_in_room(store: Store) -> None:
    from jumpcore.formats.maps.building.spawn import likely_start

    if room := _selected(store):
        spot = likely_start(store.level.solids, store.size, room.y + room.height, room)
        if spot is None or store.level.room_at(spot.x, spot.y) != room:
            raise InputError(f"No roomy floor was found in “{room.id}”. Drag the take-off there.")
        store.edit_level(evolve(store.level, takeoff=spot))


def _selected(store: Store) -> JoinedRoom | None:
    item, rooms = store.focus.item, store.level.rooms
    return rooms[item[1]] if item and item[0] == "room" and item[1] < len(rooms) else None

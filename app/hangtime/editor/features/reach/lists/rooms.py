"""Which rooms of a world can be got to."""

from hangtime.editor.features.reach.answers.graph import ReachGraph
from hangtime.editor.features.reach.description import ReachGroupData, ReachRowData
from hangtime.editor.features.reach.lists.rows import group, plain_row
from hangtime.editor.shell import Store
from jumpcore.reach.routes import spots_of

_BEST_FIRST = "reachable", "searching", "unproven", "unreachable"
_BARE = "–"  # The sign of a room with no fixed floor.
_DETAILS = {"reachable": "", _BARE: "it has no fixed floor"}


def room_list(store: Store, graph: ReachGraph) -> ReachGroupData | None:
    if not (rooms := store.level.rooms):
        return None
    statuses = room_statuses(store, graph)

    def row(index: int) -> ReachRowData:
        status, current = statuses.get(rooms[index].id, "searching"), store.focus.item == ("room", index)
        return plain_row(status, rooms[index].id, _DETAILS.get(status, status), ("room.go", {"index": index}), current)

    order = sorted(range(len(rooms)), key=lambda index: statuses.get(rooms[index].id) == "reachable")
    count = f"{list(statuses.values()).count('reachable')} of {len(rooms)} reached"
    return group(store, "world", "Rooms", order, row, count=count, folded="unreachable" not in statuses.values())


def room_statuses(store: Store, graph: ReachGraph) -> dict[str, str]:
    """Each room has the best status of its surfaces."""

    def of(name: str) -> str:
        found = {graph.status(spot.place) for spot in spots_of(graph.reach, name) if spot.place in graph.lines}
        return next((status for status in _BEST_FIRST if status in found), _BARE)

    return store.cached("rooms reached", graph, lambda: {room.id: of(room.id) for room in graph.reach.level.rooms})

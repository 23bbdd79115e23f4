"""Which rooms of a world can be got to, and checks that lead to one."""

from hangtime.editor.canvas.description import ReachRowData
from hangtime.editor.canvas.reach_parts import ReachPart
from hangtime.editor.features.reach.answers.findings import graph_of
from hangtime.editor.features.reach.answers.graph import ReachGraph
from hangtime.editor.features.reach.checking import pick_pickup
from hangtime.editor.features.reach.summary import failing_text
from hangtime.editor.shell import Store, command
from jumpcore.reach.routes import spots_of

# The sign, the tone and the words of each status. A room has the last of those that its surfaces have.
_LOOKS = {
    "bare": ("–", "", "it has no fixed floor"),
    "unreachable": ("✕", "bad", "unreachable"),
    "unproven": ("?", "unsure", "unproven"),
    "searching": ("…", "", "searching"),
    "reachable": ("✓", "good", ""),
}


def describe_world(store: Store) -> ReachPart | None:
    if not store.level.rooms or (graph := graph_of(store)) is None:
        return None
    statuses, rooms = _statuses(store, graph), store.level.rooms
    rows: list[ReachRowData] = []
    for index, room in sorted(enumerate(rooms), key=lambda it: statuses.get(it[1].id) == "reachable"):
        sign, tone, detail = _LOOKS[statuses.get(room.id, "searching")]
        action, current = ("room.go", {"index": index}), store.focus.item == ("room", index)
        rows.append(
            {"sign": sign, "tone": tone, "text": room.id, "detail": detail, "action": action, "current": current}
        )
    count = f"{list(statuses.values()).count('reachable')} of {len(rooms)} reached"
    folded = "unreachable" not in statuses.values()
    return ReachPart("world", "Rooms", count, rows=rows, folded=folded, leads=not failing_text(store))


@command("check.room")
def check_room(store: Store, name: str) -> None:
    graph = graph_of(store)
    pick_pickup(
        store, name, store.focus.check_from, graph is None or _statuses(store, graph).get(name) != "unreachable"
    )


def _statuses(store: Store, graph: ReachGraph) -> dict[str, str]:
    def of(name: str) -> str:
        found = {
            graph.status(spot.place) for spot in spots_of(graph.reach, name) if spot.place in graph.survey.verdicts
        }
        return next((status for status in reversed(_LOOKS) if status in found), "bare")

    return store.cached("rooms reached", graph, lambda: {room.id: of(room.id) for room in graph.reach.level.rooms})

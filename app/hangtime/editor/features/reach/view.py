"""Reach mode's lists, with what matters most first: the checks, a retune's changes, and then the level as a whole."""

from hangtime.editor.canvas.reach_parts import REACH_PARTS, ReachPart
from hangtime.editor.features.reach import summary
from hangtime.editor.features.reach.answers import asking, findings
from hangtime.editor.features.reach.description import ReachData, ReachGroupData
from hangtime.editor.features.reach.lists import changes, places
from hangtime.editor.features.reach.lists.rows import group
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.shell import PaneView

_WORK = {"survey": "Finding hops", "checks": "Running checks", "changes": "Comparing", "pinned": "Comparing"}
_WORK |= {"range": "Finding the range", "difficulty": "Measuring windows"} | dict.fromkeys(
    asking.SEARCHES, "Trying unproven hops"
)


class ReachPanel(PaneView):
    slot = "reach"

    def inputs(self) -> object:
        store, background = self.store, self.store.background
        if store.camera.mode != "reach":
            return False
        return (
            store.now,
            store.in_gesture,
            background.finished,
            background.progress(*_WORK),
            dict(store.state(ReachState).rows),
            self._added(),
        )

    def describe(self) -> ReachData | None:
        store, background = self.store, self.store.background
        if store.camera.mode != "reach":
            return None
        answer = findings.survey_answer(store)
        graph, place = answer.value, shown.selected_surface(store)
        groups = [
            places.surface_list(store, answer, graph, place) if graph and place is not None else None,
            changes.check_list(store),
            *changes.change_lists(store),
            places.level_list(store, answer),
            places.pickup_list(store, answer, graph) if graph and graph.survey.pickups else None,
            places.opening_list(store, graph) if graph else None,
            places.unmodelled_list(store),
        ]
        work = background.progress(*_WORK)
        settled = answer.settled and findings.pinned_answer(store).settled
        settled = settled and all(each.settled for each in summary.all_checks(store))
        settled = settled and all(each.settled for each in summary.all_retunes(store))
        return {
            "groups": self._with_added(list(filter(None, groups))),
            "work": work and {"text": _WORK[work[0]], "share": work[1], "kinds": list(_WORK)},
            "stopped": work is None and not settled and asking.is_stopped(store),
            "stale": not settled and bool(background.progress(*asking.KINDS) or background.is_cancelled(*asking.KINDS)),
        }

    def _added(self) -> list[ReachPart]:
        return list(filter(None, (describe(self.store) for describe in self.store.contributions(REACH_PARTS))))

    def _with_added(self, groups: list[ReachGroupData]) -> list[ReachGroupData]:
        for part in self._added():
            keys = [each["id"] for each in groups]
            if part.group in keys:
                own = groups[keys.index(part.group)]
                own["rows"] = [*own["rows"], *part.rows]
            else:
                own = group(self.store, part.group, part.title, part.rows, lambda row: row, folded=part.folded)
                groups.insert(keys.index("checks") if part.leads else keys.index("level") + 1, own)
            own["note"] = " ".join(filter(None, (own["note"], part.note)))
            own["count"] = " · ".join(filter(None, (own["count"], part.count)))
            own["actions"] = [*own["actions"], *part.actions]
            own["switches"] = [*own["switches"], *part.switches]
        return groups

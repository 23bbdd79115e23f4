"""Reach mode's lists, with what matters most first: the checks, a retune's changes, and then the level as a whole."""

from hangtime.editor.features.reach import difficulty, repair, summary
from hangtime.editor.features.reach.answers import asking, findings
from hangtime.editor.features.reach.description import ReachData
from hangtime.editor.features.reach.lists import changes, places, rooms
from hangtime.editor.features.reach.on_level import shown
from hangtime.editor.features.reach.state import ReachState
from hangtime.editor.shell import PaneView

_WORK = {
    "survey": "Finding hops",
    "checks": "Running checks",
    "changes": "Comparing",
    "pinned": "Comparing",
    "range": "Finding the range",
    "difficulty": "Measuring windows",
} | dict.fromkeys(asking.SEARCHES, "Trying unproven hops")


class ReachPanel(PaneView):
    slot = "reach"

    def inputs(self) -> object:
        store, background = self.store, self.store.background
        if store.camera.mode != "reach":
            return False
        state = store.state(ReachState)
        work = background.finished, background.progress(*_WORK), background.progress("protect")
        return store.now, store.in_gesture, work, dict(state.rows), state.shows_difficulty, repair.repair_list(store)

    def describe(self) -> ReachData | None:
        store, background = self.store, self.store.background
        if store.camera.mode != "reach":
            return None
        answer = findings.survey_answer(store)
        graph, place = answer.value, shown.selected_surface(store)
        world, has_failures = rooms.room_list(store, graph) if graph else None, summary.failing_text(store)
        groups = [
            places.surface_list(store, answer, graph, place) if graph and place is not None else None,
            None if has_failures else world,
            repair.repair_list(store),
            changes.check_list(store),
            *changes.change_lists(store),
            places.level_list(store, answer),
            difficulty.difficulty_list(store),
            world if has_failures else None,
            places.pickup_list(store, answer, graph) if graph and graph.survey.pickups else None,
            places.opening_list(store, graph) if graph else None,
            places.unmodelled_list(store),
        ]
        work = background.progress(*_WORK)
        settled = answer.settled and findings.pinned_answer(store).settled
        settled = settled and summary.are_settled(summary.all_checks(store), summary.all_retunes(store))
        return {
            "groups": list(filter(None, groups)),
            "work": work and {"text": _WORK[work[0]], "share": work[1], "kinds": list(_WORK)},
            "stopped": work is None and not settled and asking.is_stopped(store),
            "stale": not settled and bool(background.progress(*asking.KINDS) or background.is_cancelled(*asking.KINDS)),
        }

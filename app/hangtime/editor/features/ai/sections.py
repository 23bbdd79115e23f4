"""The inspector's groups in AI mode."""

from hangtime.editor.features.ai import plans
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.sections import section, with_points
from hangtime.editor.shell import Store

_SEARCH = ("distance", "rise", "drop", "near", "step_height", "fan", "fan_step", "traces")
_JUMP = ("pick", "seed", "launch", "angle", "max_speed")


def agent_sections(store: Store) -> list[Section]:
    agent = store.level.agent
    if agent is None or store.camera.mode != "ai":
        return []
    path, plan = ("levels", store.focus.level, "agent"), plans.plan_of(store)
    search = section(store, "agent", "Agent's search", path, _SEARCH)
    places: Section = {"id": "agent places", "title": "Agent and goal", "folded": False, "fields": [], "spare": []}
    return [
        search | {"note": plans.summary(plan, store.project.units) if plan else ""},
        section(store, "agent jump", "Agent's jump", path, _JUMP),
        with_points(store, places, path, start="Agent", goal="Goal") | {"actions": [["Remove", "agent.remove"]]},
    ]

"""AI mode: an agent's search for a jump, and the level's navlinks."""

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.ai import commands
from hangtime.editor.features.ai.description import AiBarPart
from hangtime.editor.features.ai.drawing import draw_agent, draw_navlinks, searched_points
from hangtime.editor.features.ai.plans import AiState, plan_of, summary
from hangtime.editor.forms.description import Section
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.forms.sections import section, with_points
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks

_SEARCH = ("distance", "rise", "drop", "near", "step_height", "fan", "fan_step", "traces")
_JUMP = ("pick", "seed", "launch", "angle", "max_speed")
_WORK = {"ground": "Finding where the agent can walk", "navlinks": "Finding navlinks", "export": "Exporting navlinks"}


def _agent_sections(store: Store) -> list[Section]:
    agent = store.level.agent
    if agent is None or store.camera.mode != "ai":
        return []
    path, plan = ("levels", store.focus.level, "agent"), plan_of(store)
    search = section(store, "agent", "Agent's search", path, _SEARCH)
    places: Section = {"id": "agent places", "title": "Agent and goal", "folded": False, "fields": [], "spare": []}
    return [
        search | {"note": summary(plan, store.project.units) if plan else ""},
        section(store, "agent jump", "Agent's jump", path, _JUMP),
        with_points(store, places, path, start="Agent", goal="Goal") | {"actions": [["Remove", "agent.remove"]]},
    ]


def _describe_work(store: Store) -> AiBarPart:
    work = store.background.progress(*_WORK)
    return {
        "work": work and {"text": _WORK[work[0]], "share": work[1], "kinds": [work[0]]},
        "stopped": store.camera.mode == "ai" and store.background.is_cancelled("ground", "navlinks"),
        "navlinks": store.state(AiState).navlinks,
    }


def _drop_unwanted(store: Store) -> None:
    if store.camera.mode != "ai":
        store.background.drop("ground", "plan", "navlinks")


def _hide_navlinks(store: Store) -> None:
    store.state(AiState).navlinks = False


FEATURE: Feature = (
    COMMANDS.add(commands),
    PAINTERS.add(Painter("ai", 0, draw_navlinks), Painter("ai", 0, draw_agent)),
    FRAMED.add(searched_points),
    PANE_PARTS.add(PanePart("canvasbar", _describe_work)),
    SECTIONS.add(Sections("mode", _agent_sections, lambda store: store.camera.mode == "ai" and plan_of(store))),
    hooks.AFTER_COMMAND.add(_drop_unwanted),
    hooks.PROJECT_SWITCHED.add(_hide_navlinks),
)

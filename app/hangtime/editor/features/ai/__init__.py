"""AI mode: an agent's search for a jump, and the level's navlinks."""

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.ai import commands
from hangtime.editor.features.ai.description import AiBarPart
from hangtime.editor.features.ai.drawing import draw_agent, draw_navlinks, searched_points
from hangtime.editor.features.ai.plans import AiState, plan_of
from hangtime.editor.features.ai.sections import agent_sections
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks

_WORK = {"ground": "Finding where the agent can walk", "navlinks": "Finding navlinks", "export": "Exporting navlinks"}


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
    SECTIONS.add(Sections("mode", agent_sections, lambda store: store.camera.mode == "ai" and plan_of(store))),
    hooks.AFTER_COMMAND.add(_drop_unwanted),
    hooks.PROJECT_SWITCHED.add(_hide_navlinks),
)

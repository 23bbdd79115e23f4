"""AI mode: an agent's search for a jump, and the level's jump links."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hangtime.editor.canvas.hooks import FRAMED, PAINTERS, Painter
from hangtime.editor.features.ai import commands
from hangtime.editor.features.ai.drawing import draw_agent, draw_jump_links, searched_points
from hangtime.editor.features.ai.plans import AiState, plan_of
from hangtime.editor.features.ai.sections import agent_sections
from hangtime.editor.forms.hooks import SECTIONS, Sections
from hangtime.editor.shell import COMMANDS, PANE_PARTS, Feature, PanePart, Store, hooks

if TYPE_CHECKING:
    from hangtime.editor.features.ai.description import AiBarPart

_WORK = {"ground": "Finding where the agent can walk", "jump links": "Finding jump links", "export": "Exporting links"}


def _describe_work(store: Store) -> AiBarPart:
    work = store.background.progress(*_WORK)
    return {
        "work": work and {"text": _WORK[work[0]], "share": work[1], "kinds": [work[0]]},
        "stopped": store.camera.mode == "ai" and store.background.is_cancelled("ground", "jump links"),
        "jumpLinks": store.state(AiState).jump_links,
    }


def _drop_unwanted(store: Store) -> None:
    if store.camera.mode != "ai":
        store.background.drop("ground", "plan", "jump links")


def _hide_jump_links(store: Store) -> None:
    store.state(AiState).jump_links = False


FEATURE: Feature = (
    COMMANDS.add(commands),
    PAINTERS.add(Painter("ai", 0, draw_jump_links), Painter("ai", 0, draw_agent)),
    FRAMED.add(searched_points),
    PANE_PARTS.add(PanePart("canvasbar", _describe_work)),
    SECTIONS.add(Sections("mode", agent_sections, lambda store: store.camera.mode == "ai" and plan_of(store))),
    hooks.AFTER_COMMAND.add(_drop_unwanted),
    hooks.PROJECT_SWITCHED.add(_hide_jump_links),
)

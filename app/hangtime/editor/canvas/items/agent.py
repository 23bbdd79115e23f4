"""The AI agent and its goal. A level has at most one of each."""

from attrs import evolve

from hangtime.editor.canvas.items.shared.base import Tool
from hangtime.editor.canvas.items.shared.feet import FeetKind
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.shell import Item
from jumpcore import Point, Rules
from jumpcore.design.numbers import snap
from jumpcore.errors import Path
from jumpcore.limits import MAX_NUMBER
from jumpcore.model.levels.agent import Agent
from jumpcore.model.paths import put
from jumpcore.reach.ai.launching import limits_of


class AgentKind(FeetKind):
    names, modes = ("agent", "goal"), ("ai",)
    tools = (
        Tool("agent", "Agent", "a", "Place the agent", "Click to place the agent, or press Enter."),
        Tool("goal", "Goal", "Shift+a", "Place its goal", "Click to place the goal, or press Enter."),
    )

    def path(self, item: Item) -> Path:
        return "agent", "start" if item[0] == "agent" else "goal"

    def items(self) -> list[Item]:
        return [(name, 0) for name in self.names if self.level.agent]

    def exists(self, item: Item) -> bool:
        return item in self.items()

    def add_feet(self, tool: str, first: Point, last: Point | None) -> None:
        """One drag places a new agent and its goal. After a click, the goal's tool comes next."""
        if self.level.agent:
            self.store.edit_level(put(self.level, self.path((tool, 0)), last or first), item=(tool, 0))
            return
        start, goal = (first, last or self.beside(first)) if tool == "agent" else (self.level.spawn, last or first)
        self.store.edit_level(evolve(self.level, agent=self._new_agent(start, goal)), item=(tool, 0))
        if tool == "agent":
            self.store.tool = "select" if last else "goal"

    def delete(self, item: Item, whole: bool) -> None:
        self.store.edit_level(evolve(self.level, agent=None), item=None)
        self.store.notify("Deleted the agent, its goal and its settings. Undo brings them back.")

    def section(self, item: Item) -> None:
        """AI mode shows the agent's groups whatever is selected."""

    def draw(self, sketch: Sketch, labels: Labels) -> None:
        for item, at in self.points().items():
            self.draw_handle(
                sketch, item, at, 15, self.theme.text, 2.5, "circle" if item[0] == "agent" else "square_pin"
            )

    def _new_agent(self, start: Point, goal: Point) -> Agent:
        """A new agent's limits are round numbers near those of the ground jump."""
        agent, step = Agent(start=start, goal=goal), self.store.size / 10
        distance, rise, drop, near = (
            min(MAX_NUMBER, max(step, snap(limit, step))) for limit in limits_of(Rules(self.store.project), agent)
        )
        return evolve(agent, distance=distance, rise=rise, drop=drop, near=near)

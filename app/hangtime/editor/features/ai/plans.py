"""What the core says about the open level's agent. A large level's ground is worked out in the background."""

from attrs import define

from hangtime.editor.shell import Store
from hangtime.editor.shell.background import AGENT, HOPS, Job
from jumpcore.design.numbers import length_text
from jumpcore.motion.geometry.segments import between, length
from jumpcore.reach.ai.ground import Ground, ground_in_steps
from jumpcore.reach.ai.navlinks import Navlink, agent_of, navlinks_in_steps
from jumpcore.reach.ai.search import FAULTS, Plan, plan_in_steps

_IN_AN_EDIT = 0.06  # Seconds of a redraw that the agent may take, so that its arcs follow a drag.
_AT_THE_EDGE = 0.02  # A share of its jump distance.


@define
class AiState:
    navlinks: bool = False  # Whether they are drawn.


def ground_of(store: Store) -> Ground | None:
    rules, step = store.rules, agent_of(store.level).step_height or 0.0
    inputs = rules.world, step
    return store.background.soon("ground", inputs, lambda: ground_in_steps(rules, step), AGENT, _IN_AN_EDIT)[1]


def plan_of(store: Store) -> Plan | None:
    """For a moment after an edit, this may be the plan from before it."""
    rules, agent = store.rules, store.level.agent
    if agent is None:
        return None
    ground, units = ground_of(store), store.project.units
    slot = "plan", store.now.origin.slot, store.level.name, units
    if ground is None:
        return store.background.ask(slot, None, None, AGENT)[0]

    def job() -> Job[Plan]:
        return plan_in_steps(rules, ground, agent, units)

    return store.background.soon(slot, (rules, ground), job, AGENT, _IN_AN_EDIT)[0]


def navlinks_of(store: Store) -> list[Navlink] | None:
    """None while they are hidden. They do not depend on where the agent and its goal stand."""
    rules = store.rules
    if not store.state(AiState).navlinks or (ground := ground_of(store)) is None:
        store.background.drop("navlinks")
        return None
    agent = agent_of(store.level)
    how = agent.distance, agent.rise, agent.drop, agent.launch, agent.angle, agent.max_speed
    inputs = ground, rules.tuning, rules.ground_jump, how
    slot = "navlinks", store.now.origin.slot, store.level.name, store.project.units
    return store.background.ask(slot, inputs, lambda: navlinks_in_steps(rules, ground, agent), HOPS)[0]


def headline(plan: Plan, units: str) -> str:
    """The label that is drawn beside the agent."""
    if plan.outcome == "too_far":
        return f"{length_text(length(between(plan.walk[0], plan.walk[-1])), units)} from the gap"
    if plan.outcome == "stuck" and (back := _from_gap(plan, units)):
        return f"finds no landing from {back} before the gap"
    return {
        "no_footing": "has no floor to stand on",
        "no_goal": "the goal has no floor",
        "walks": "walks there",
        "stuck": "finds no landing",
        "jumps": "jumps",
    }[plan.outcome]


def summary(plan: Plan, units: str) -> str:
    """What the canvas shows, in words."""
    if plan.outcome in ("no_footing", "no_goal"):
        return f"The {'agent' if plan.outcome == 'no_footing' else 'goal'} has no floor under it with room to stand."
    if plan.outcome == "walks":
        return "It can walk to the goal, so it needs no jump."
    if plan.outcome == "too_far":
        return f"It is {headline(plan, units)}, and searches within {length_text(plan.limits.near, units)}."
    faults = [trace.fault or "good" for trace in plan.traces]
    counts = [f"{text} × {faults.count(key)}" for key, text in {"good": "good", **FAULTS}.items() if key in faults]
    why = next((f" No arc: {trace.why}." for trace in plan.traces if trace.why), "")
    if plan.outcome == "stuck" and (back := _from_gap(plan, units)):
        ahead = length_text(plan.limits.distance, units)
        why += f" It looks {ahead} ahead from where it stands, {back} before the gap. Try it nearer the edge."
    return f"Traces: {', '.join(counts)}.{why}"


def _from_gap(plan: Plan, units: str) -> str | None:
    """None for an agent that is as good as at the edge."""
    back = length(between(plan.walk[0], plan.walk[-1]))
    return length_text(back, units) if back > _AT_THE_EDGE * plan.limits.distance else None

"""Draw the agent's walk, its rays and traces, and the arcs to what it finds."""

from hangtime.editor.canvas import labels as sides
from hangtime.editor.canvas.arrows import draw_head
from hangtime.editor.canvas.items.targets import describe_arc
from hangtime.editor.canvas.labels import Labels
from hangtime.editor.canvas.lens import lens_of
from hangtime.editor.common.arcs import thinned
from hangtime.editor.common.sketch import Sketch
from hangtime.editor.features.ai import plans
from hangtime.editor.shell import Store
from jumpcore.motion.state import Vector
from jumpcore.reach.ai.search import FAULTS, Plan, Trace

_MOST_ARCS = 40
_MOST_NAVLINKS = 400


def draw_agent(sketch: Sketch, labels: Labels, store: Store) -> None:
    theme, lens, agent = store.theme, lens_of(store), store.level.agent
    if agent is None:
        return
    start, goal, plan = lens.of_level(agent.start.xyz), lens.of_level(agent.goal.xyz), plans.plan_of(store)
    feet = plan.walk[0] if plan and plan.walk else lens.upright.inward(agent.start.xyz)
    sketch.area(lens.body(store.project.character, feet), theme.text, 0.1, theme.muted)
    lines = [("agent", theme.text)]
    if plan:
        colour = theme.muted if plan.outcome in ("walks", "jumps", "too_far") else theme.danger
        lines.append((plans.headline(plan, store.project.units), colour))
    labels.avoid(start)
    labels.avoid(goal)
    labels.add(start, lines, sides.DOWN_LEFT)
    labels.add(goal, [("goal", theme.text)], sides.BELOW)
    if plan:
        _draw_plan(sketch, labels, store, plan)


def draw_navlinks(sketch: Sketch, labels: Labels, store: Store) -> None:
    lens = lens_of(store)
    paths = (lens.path(navlink.arc.path) for navlink in plans.navlinks_of(store) or ())
    for path in [path for path in paths if store.camera.sees(path[0], path[-1])][:_MOST_NAVLINKS]:
        sketch.line(thinned(path), store.theme.fixture, 1.5, 0.8)
        draw_head(sketch, path, store.theme.fixture, store.camera.scale)


def _draw_plan(sketch: Sketch, labels: Labels, store: Store, plan: Plan) -> None:
    theme, lens = store.theme, lens_of(store)
    for walk in (plan.walk, plan.onward):
        if walk:
            sketch.line(lens.path(walk), theme.accent, 3, 0.9, "dashed")
    if plan.walk and plan.outcome != "walks":
        sketch.dot(gap := lens.of_motion(plan.walk[-1]), 11, theme.warning, marker="triangle")
        labels.add(gap, [("gap", theme.warning)], sides.BELOW, needed=False)
    for end in plan.rays:
        sketch.line(lens.path((plan.walk[0], end)), theme.muted, 1, 0.6)
    for trace in plan.traces:
        if not lens.top:
            sketch.line(lens.path((trace.top, trace.end)), theme.muted, 1, 0.6, "dotted")
        _draw_landing(sketch, labels, store, trace)
    for arc in [trace.arc for trace in plan.traces if trace.arc and trace is not plan.chosen][:_MOST_ARCS]:
        if arc.hit:
            path = lens.path((*arc.path[: arc.clear], arc.hit.position))
            sketch.line(thinned(path), theme.danger, 1.5, 0.6, "dashed")
        else:
            sketch.line(thinned(lens.path(arc.path)), theme.accepted, 1.5, 0.5)
    if plan.chosen and plan.chosen.arc:
        at = lens.of_motion(plan.chosen.end)
        sketch.line(thinned(lens.path(plan.chosen.arc.path)), theme.target, 3)
        sketch.dot(at, 24, theme.canvas, theme.target)
        sketch.dot(at, 16, theme.target, marker="star")
        text = describe_arc(plan.chosen.arc, store.project.units)
        labels.add(at, [("chosen", theme.target), (text, theme.muted)], sides.UP_RIGHT)
    # One label for each reason keeps a wide fan legible.
    for fault, trace in {trace.fault: trace for trace in plan.traces}.items():
        if fault and fault != "no_ground":
            labels.add(lens.of_motion(trace.end), [(FAULTS[fault], theme.danger)], sides.BELOW, needed=False)


def _draw_landing(sketch: Sketch, labels: Labels, store: Store, trace: Trace) -> None:
    theme, at = store.theme, lens_of(store).of_motion(trace.end)
    if trace.fault == "no_ground":
        sketch.dot(at, 7, None, theme.muted, 1.2)
        return
    labels.avoid(at, 5)
    if trace.fault:
        sketch.dot(at, 11, None, theme.danger, 2.5, "x")
    else:
        sketch.dot(at, 10, theme.accepted, theme.canvas, 1.5)


def searched_points(store: Store) -> list[Vector]:
    """All that the agent searches, for the camera to take in."""
    plan = plans.plan_of(store) if store.camera.mode == "ai" else None
    traces = plan.traces if plan else ()
    return [point for trace in traces for point in (trace.top, trace.end, *(trace.arc.path if trace.arc else ()))]

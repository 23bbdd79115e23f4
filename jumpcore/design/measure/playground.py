"""A level to try a tuning in, built to the figures on its metrics sheet."""

import math

from jumpcore.design.measure.gaps import metrics_sheet
from jumpcore.design.numbers import round_step, tidy
from jumpcore.errors import InputError
from jumpcore.model import Check, Level, Point, Project, Solid
from jumpcore.model.edits import fresh_name

_CLEARANCE = 0.9  # A step's share of the height that is just reached.


def playground(project: Project, name: str = "playground") -> Level:
    """To the right, a safe and a greatest gap for the ground jump and each chain. To the left, a step for each height.

    Both get harder going outwards, and each platform is named for what it tests.
    """
    rows = metrics_sheet(project, rises=[0.0]).rows
    rows = (rows[0], *rows[len(project.jumps) :])
    own = rows[0].metrics
    if not own.distance or own.apex_height <= 0:
        raise InputError("A playground needs a ground jump that rises, moves forwards and lands.")
    unit = round_step(own.apex_height / 60)

    def down(length: float) -> float:
        return tidy(math.floor(length / unit) * unit)

    gaps: dict[float, str] = {}
    heights: dict[float, str] = {}
    for row in rows:
        label = row.jump.name[:150]
        heights.setdefault(down(row.metrics.apex_height * _CLEARANCE), label)
        if gap := row.gaps[0]:
            # The edge falls anywhere within a tick, so the last tick's run cannot be counted on.
            greatest = gap.greatest - project.character.run_speed / project.engine.hz
            gaps.setdefault(down(min(gap.safe or greatest, greatest)), f"{label}, safe")
            gaps.setdefault(down(greatest), f"{label}, greatest")

    run_up = down(max(1.2 * abs(own.distance), 4 * project.character.width) + unit)
    depth = down(own.apex_height / 2 + unit)
    steps = [(height, label) for height, label in sorted(heights.items()) if height > 0]
    left = tidy(-run_up * (2 * len(steps) + 0.5))
    solids = [Solid(id="start", x=left, y=-depth, width=tidy(run_up - left), height=depth)]
    for number, (height, label) in enumerate(steps):
        x = tidy(-run_up * (2 * number + 1.5))
        solids.append(Solid(id=f"{height:g} up: {label}", x=x, y=0, width=down(run_up / 2 + unit), height=height))
    edge = run_up
    for width, label in sorted(gaps.items()):
        if width > 0:
            x = tidy(edge + width)
            solids.append(Solid(id=f"{width:g} across: {label}", x=x, y=-depth, width=run_up, height=depth))
            edge += width + run_up
    checks = tuple(Check(start="start", end=solid.id or "", expect="reachable") for solid in solids[1:])
    name = fresh_name(name, (level.name for level in project.levels))
    return Level(name=name, spawn=Point(x=0, y=0), solids=tuple(solids), checks=checks)

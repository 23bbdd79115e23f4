"""Correct fitted phases for the character's fall gravity, which the fits leave out."""

from attrs import evolve

from jumpcore.design.measure.metrics import measure
from jumpcore.design.solve.stretch import scaled, stretcher
from jumpcore.errors import Path
from jumpcore.model import Jump
from jumpcore.model.paths import put_all
from jumpcore.motion.tuning import Tuning


def without_fall_gravity(tuning: Tuning) -> Tuning:
    return Tuning(tuning.engine, evolve(tuning.character, fall_gravity_scale=None), tuning.rigid)


def against_fall_gravity(tuning: Tuning, jump: Jump) -> Jump:
    """The jump that flies as this one would without the fall gravity. A phase that spans the apex is cut there."""
    if tuning.fall_gravity_scale == 1:
        return jump
    plain = without_fall_gravity(tuning)
    cut = stretcher(jump, measure(plain, jump), split=0.0).jump
    metrics = measure(plain, cut)
    changes: dict[Path, float] = {}
    for span in metrics.phases:
        falls = metrics.flight.position_at(span.end)[1] < span.start_height
        if falls and span.index < cut.parts and (scale := cut.phases[span.index].gravity_scale) > 0:
            changes["phases", span.index, "gravity_scale"] = min(1000.0, scaled(scale, 1 / tuning.fall_gravity_scale))
    return put_all(cut, changes) if changes else cut

"""The jump that an ability starts with. Each is scaled from the height and timing of the project's ground jump."""

import math

from jumpcore import Jump, NoArc, Phase, Project, Tuning, simulate
from jumpcore.design.numbers import round_step, snap
from jumpcore.model.jumps.usual_jump import UsualJump, UsualPhase
from jumpcore.motion.aiming import speed_for_apex
from jumpcore.motion.throw import Throw, TooLong


def scaled_jump(usual: UsualJump, project: Project, size: float) -> Jump:
    character, ground = project.character, simulate(project)
    rises = ground.air_time is not None and ground.apex_height > size / 100 and ground.apex_time > 0
    height = ground.apex_height if rises else 1.5 * size
    scale = 2 * height / ground.apex_time**2 / character.gravity if rises else 1.0
    scale, run = min(100.0, max(0.1, round(scale, 1))), character.run_speed or 4 * size

    def speed_for(share: float) -> float:
        try:
            return _round(speed_for_apex(Throw(Tuning.of(project), character.gravity * scale), height * share))
        except (TooLong, NoArc):
            return _round(math.sqrt(2 * character.gravity * scale * height * share))

    def phase(own: UsualPhase) -> Phase:
        return Phase(
            name=own.name,
            launch_speed=own.height and math.copysign(speed_for(abs(own.height)), own.height),
            forward_speed=own.forward and _round(own.forward * run),
            gravity_scale=scale if own.gravity_scale is None else own.gravity_scale,
            duration=own.duration,
            air_control=own.air_control,
            hang=own.hang,
        )

    return Jump(name=usual.name, steering_lock=usual.steering_lock, phases=tuple(map(phase, usual.phases)))


def _round(speed: float) -> float:
    return snap(speed, round_step(abs(speed) / 200))

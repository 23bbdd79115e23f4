"""A tuning as the engine code reads it: every fallback worked out, and "off" a value that changes nothing.

A limit that is off is infinite, a scale 1 and a time 0. Only what has no such value stays None.
Unreal reads the library's table instead, so its loader does the same work in C++.
"""

from math import inf
from typing import Any

from attrs import frozen

from jumpcore.model import Coyote, Jump, Phase, Project
from jumpcore.motion.curve import curve_of
from jumpcore.motion.state import launch
from jumpcore.motion.steering import air_control_in
from jumpcore.motion.tuning import Tuning


class Record:
    """Named values, and their type in a language that has types."""

    def __init__(self, type_name: str, /, **values: Any) -> None:
        self.type_name, self.values = type_name, values


@frozen
class Option:
    """One member of an enumeration."""

    type_name: str
    value: str


def resolved(project: Project, **scales: float) -> Record:
    engine, character, tuning = project.engine, project.character, Tuning.of(project)
    walls, moves, pogo = character.walls, character.moves, character.pogo
    ground = {"jump": project.jumps[0].name, "attack": moves.attack, "dodge": moves.dodge}
    wall = {"jump": walls.jump, "attack": None, "dodge": walls.dodge}
    rules = {"ground": Coyote()} | {rule.mode: rule for rule in character.coyote}
    return Record(
        "Tuning",
        **scales,
        hz=engine.hz,
        integrator=Option("Integrator", engine.integrator),
        substeps=engine.substeps,
        drag_rule=Option("DragRule", engine.drag_rule),
        speed_step=engine.speed_step or 0,
        gravity=character.gravity,
        fall_gravity_scale=tuning.fall_gravity_scale,
        drag=character.drag or 0,
        travel_share=tuning.travel_share,
        kept_share=tuning.kept_share,
        max_fall_speed=character.max_fall_speed or inf,
        fast_fall_speed=moves.fast_fall_speed or character.max_fall_speed or inf,
        fast_fall_gravity=moves.fast_fall_gravity or 1,
        width=character.width,
        height=character.height,
        run_speed=character.run_speed,
        ground_rates=_rates(tuning.ground_rates),
        air_rates=_rates(tuning.air_rates),
        air_control=tuning.air_control,
        locked_braking=character.running.overspeed_braking or 0,
        standing_start=character.running.standing_start,
        jump_buffer=character.jump_buffer or 0,
        on_ground=Record("Actions", **ground),
        ground_coyote=_coyote(rules["ground"], ground, character.coyote_time),
        air_jumps=list(character.air_jumps),
        air_attack=moves.air_attack,
        on_wall=Record("Actions", **wall),
        wall_coyote=_coyote(rules.get("wall", Coyote(duration=0)), wall, character.coyote_time),
        wall_jump_reach=walls.jump_reach or 0,
        wall_slide_speed=walls.slide_speed,
        wall_slide_time=walls.slide_time or 0,
        pogo=pogo.jump
        and Record(
            "PogoTuning",
            jump=pogo.jump,
            ticks=pogo.ticks,
            floor_scale=pogo.floor_scale,
            wall_scale=pogo.wall_scale,
            glancing_scale=pogo.glancing_scale,
            charge_time=pogo.charge_time or 0,
            charge_scale=pogo.charge_scale,
            max_speed=pogo.max_speed or inf,
        ),
        jumps=[_jump(tuning, jump) for jump in project.jumps],
    )


def _or(value: float | None, otherwise: float) -> float:
    return otherwise if value is None else value


def _rates(rates: tuple[float | None, ...]) -> Record:
    names = "acceleration", "braking", "turning", "overspeed_braking"
    return Record("Rates", **{name: _or(rate, inf) for name, rate in zip(names, rates, strict=True)})


def _coyote(rule: Coyote, usual: dict[str, str | None], coyote_time: float | None) -> Record:
    return Record(
        "Coyote",
        duration=_or(rule.duration, coyote_time or 0),
        min_speed=rule.min_speed or 0,
        pre_jump=rule.pre_jump,
        actions=Record("Actions", **{button: getattr(rule, button) or name for button, name in usual.items()}),
    )


def _jump(tuning: Tuning, jump: Jump) -> Record:
    aim = jump.aim
    return Record(
        "JumpTuning",
        name=jump.name,
        launch_speed=launch(jump).velocity[1],
        release_speed_scale=_or(jump.release_speed_scale, 1),
        release_speed_cap=_or(jump.release_speed_cap, inf),
        stick_boost=jump.stick_boost or 0,
        steering_lock=jump.steering_lock or 0,
        charge_time=jump.charge_time or 0,
        uncharged_scale=jump.uncharged_scale,
        phases=[_phase(phase, index, air_control_in(tuning, jump, index)) for index, phase in enumerate(jump.phases)],
        curve=_curve(jump) if jump.curve else None,
        aim=Record(
            "AimTuning",
            mode=Option("AimMode", aim.mode),
            angle=aim.angle,
            apex=aim.apex or 0,
            time=aim.time,
            gravity_scale=aim.gravity_scale,
            max_speed=aim.max_speed or inf,
        ),
        cues=[
            Record(
                "Cue",
                name=event.cue,
                on=Option("Moment", event.on),
                time=event.time if event.on == "time" else 0,
                surface=event.surface,
            )
            for event in jump.events
        ],
    )


def _phase(phase: Phase, index: int, air_control: float) -> Record:
    """A hang is a phase that sets every speed to 0 and has no gravity. The first launch speed is the jump's own."""
    motion = {
        "launch_speed": phase.launch_speed if index else None,
        "forward_speed": phase.forward_speed,
        "side_speed": phase.side_speed,
        "gravity_scale": phase.gravity_scale,
        "released_gravity_scale": _or(phase.released_gravity_scale, phase.gravity_scale),
    }
    return Record(
        "Phase",
        name=phase.name,
        animation=phase.animation,
        **(dict.fromkeys(motion, 0) if phase.hang else motion),
        air_control=air_control,
        duration=_or(phase.duration, inf),
        until_speed=_or(phase.until_speed, -inf),
        ends_on_release=phase.ends_on_release,
        min_duration=phase.min_duration,
    )


def _curve(jump: Jump) -> Record:
    curve = curve_of(jump)
    apex_time, apex_height = curve.apex or (inf, inf)
    keys = [
        Record("CurveKey", time=key.time, height=key.height, arrive_speed=arrive, leave_speed=leave)
        for key, (arrive, leave) in zip(curve.keys, curve.tangents, strict=True)
    ]
    return Record("Curve", apex_time=apex_time, apex_height=apex_height, keys=keys)

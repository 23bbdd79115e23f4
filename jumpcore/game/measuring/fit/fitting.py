"""A whole project from a recording."""

from attrs import evolve

from jumpcore.design.numbers import short
from jumpcore.game.measuring.figures import figures
from jumpcore.game.measuring.fit.calibrating import calibrated
from jumpcore.game.measuring.fit.dash import remarks_on_dash, with_dash
from jumpcore.game.measuring.fit.plain import between
from jumpcore.game.measuring.fit.running import fit_run_bonus, fit_running, steady_speed, with_takeoffs
from jumpcore.game.measuring.fit.vertical import fit_vertical
from jumpcore.game.measuring.recording import Recording
from jumpcore.game.measuring.remarks import remarks_on
from jumpcore.game.reading.found import as_remarks
from jumpcore.game.reading.godot_roles import left_out_without
from jumpcore.model import Project
from jumpcore.model.bindings import Bindings
from jumpcore.model.paths import put
from jumpcore.model.profiles import CUSTOM, PROFILES


def fit(recording: Recording, like: Project | None = None) -> Project:
    """A project that moves as the recording does. Its bindings have figures and remarks, and no numbers yet.

    With `like`, it has the same integrator, jumps and phases, unless the game now does what those cannot hold.
    """
    reading, body, dt = recording.reading, recording.body, 1 / recording.body.hz
    ground, air = fit_vertical(recording, like)
    run_speed, running, uneven = fit_running(recording, like)
    coyote, buffer = recording.coyote_ticks * dt, recording.buffer_ticks * dt
    character = evolve(
        ground.tuning.character,
        width=short(body.width), height=short(body.height), run_speed=run_speed, running=running,
        sprint_speed=steady_speed(recording, "sprint"),
        air_jumps=tuple(jump.name for jump in air),
        coyote_time=between(coyote - 0.99 * dt, coyote + 1e-10, recording.numbers) if coyote else None,
        jump_buffer=between(buffer - 1e-10, buffer + 0.99 * dt, recording.numbers) if buffer else None,
    )  # fmt: skip
    profile = "godot_character_3d" if not body.flat else "godot_rigid" if body.rigid else "godot_character"
    project = Project(
        name=reading.name or None, units=PROFILES[profile].units, engine=ground.tuning.engine, character=character,
        profile=profile if PROFILES[profile].describes(ground.tuning.engine) else CUSTOM,
        jumps=(ground.jump, *dict.fromkeys(air)),
    )  # fmt: skip
    project, bent = calibrated(project, recording)
    project = put(project, ("jumps", 0, "run_bonus"), fit_run_bonus(recording, project))
    project = with_dash(with_takeoffs(project, recording), recording, like)
    untried = left_out_without(reading.remarks, "dashes" if recording.dash else "")
    remarks = (
        *remarks_on(recording, project, ground.lag, uneven, bent), *remarks_on_dash(project, recording),
        *recording.remarks, *untried,
    )  # fmt: skip
    bindings = Bindings(
        engine="godot", player=reading.player, level=reading.level, actions=recording.actions,
        measured=figures(recording, project), remarks=as_remarks(remarks),
    )  # fmt: skip
    return evolve(project, bindings=bindings)

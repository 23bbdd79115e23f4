import pytest
from attrs import evolve

from hangtime.editor import preview
from jumpcore import Aim, Character, Engine, Jump, Level, Phase, Pickup, Point, Solid, simulate
from jumpcore.abilities.dash.settings import Dash
from jumpcore.abilities.glide.settings import Glide
from jumpcore.model import Coyote, Detector, Event, Fixture, Moves, Pogo, Replay, Run, Running, Walls
from jumpcore.model.params import fields
from jumpcore.model.paths import get
from jumpcore.motion.play.replaying import run_replay
from tests.editor.opening import opened

DURATION = "jumps.0.phases.1.duration"


@pytest.mark.parametrize("text", ["0.25", "0,25", " 250 ms", ".25s", "15 ticks", "2.5e-1"])
def test_times_as_people_type_them(session, text):
    assert session.set(DURATION, text).store.jump.phases[1].duration == 0.25


def test_units_are_converted(session):
    session.set("character.gravity", "9.81 m/s^2").set("jumps.0.phases.0.gravity_scale", "60%")
    session.set("character.run_speed", "1,250.5")
    character = session.store.project.character
    assert (character.gravity, character.run_speed, session.store.jump.phases[0].gravity_scale) == (981, 1250.5, 0.6)


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        (DURATION, "soon", "Duration was not changed: it needs a number"),
        (DURATION, "nan", "needs a number"),
        (DURATION, "-1", "must be at least 0"),
        (DURATION, "3 cm", "is in s, not 'cm'"),
        (DURATION, "1e999", "must be at most"),
        ("character.gravity", "1,000", "cannot tell whether 1,000 is 1000 or 1.000"),
        ("character.gravity", "", "needs a number"),
        ("jumps.0.phases.0.launch_speed", "", "first phase needs"),
        ("jumps.0.name", "off pole", "already in use"),
        ("jumps.0.name", "  ", "must not be empty"),
    ],
)
def test_bad_text_changes_nothing_and_says_why(session, path, text, message):
    before = session.store.project
    assert message in session.set(path, text).notice
    assert session.store.project is before


def test_a_drag_stops_at_the_limit_and_is_one_step(session):
    session.do("field.grab", path=["character", "gravity"])
    assert session.do("field.drag", pixels=30).store.project.character.gravity == 1280
    assert session.do("field.drag", pixels=-5000).store.project.character.gravity == 5
    assert session.do("gesture.end").do("undo").store.project.character.gravity == 980


def test_a_held_key_is_one_step(session):
    for repeat in (False, True, True):
        session.do("field.step", path=["character", "gravity"], steps=10, repeat=repeat)
    assert session.store.project.character.gravity == 1130
    assert session.do("undo").store.project.character.gravity == 980


def test_going_back_to_exact_resets_what_it_refuses(session):
    session.set("engine.integrator", "verlet").set("engine.substeps", "4").set("engine.integrator", "exact")
    assert (session.store.project.engine.substeps, "were reset" in session.notice) == (1, True)


def rows(session, kind="fields"):
    return [row for section in session.view("inspector").describe() for row in section[kind]]


def add_everything(session):
    """What is added may bring a group with more to add. Gives the names of the fields that were seen."""
    seen, added = set(), set()
    while True:
        paths = [row["path"] for row in rows(session) if row["help"]]
        assert len(paths) == len(set(paths))
        own = (path for path in paths if path[0] not in ("goal", "feel", "pace", "scope"))
        seen |= {(type(get(session.store.project, path[:-1])), path[-1]) for path in own}
        path = next((row["path"] for row in rows(session, "spare") if row["path"] not in added), None)
        if path is None:
            return seen
        added.add(path)
        session.do("field.add", path=path)
        assert not (session.store.notice and session.store.notice.error), session.notice


def test_every_parameter_is_in_the_inspector_with_help(session):
    seen = add_everything(session.set("engine.integrator", "verlet"))
    for mode in ("angle", "apex", "time"):
        seen |= add_everything(session.set("jumps.0.aim.mode", mode).set("jumps.0.events.0.on", "time"))
    seen |= add_everything(session.do("tool", name="rail").do("item.place").do("item.next", by=1))
    seen |= add_everything(session.do("tool", name="pickup").do("item.place"))
    seen |= add_everything(session.do("item.select", item=["solid", 0]).set("levels.0.solids.0.kind", "one_way"))
    seen |= add_everything(session.do("item.select", item=["event", 0]))
    owners = Phase, Jump, Aim, Character, Engine, Running, Walls, Moves, Pogo, Coyote, Detector, Event, Fixture, Solid
    owners += Point, Dash, Glide, Pickup
    missing = {name for owner in owners for name in fields(owner) if (owner, name) not in seen}
    groups = {"running", "walls", "moves", "pogo", "dash", "glide", "coyote", "path", "detector", "events"}
    assert missing == {"phases", "curve", "aim", "locks", "points", "drawn", "spring_guessed", *groups}
    assert {(Level, name) for name in ("facing", "turn", "gravity_angle", "camera_angle")} <= seen


def test_what_a_project_does_not_use_has_no_row(session):
    shown = {row["path"][-1] for row in rows(session)}
    assert not shown & {"hang", "animation", "uncharged_scale", "ticks", "turn", "gravity_angle", "z", "acceleration"}


def test_a_number_keeps_its_row_as_it_passes_its_default_and_is_put_away_on_request(session):
    path = ("levels", 0, "gravity_angle")
    session.do("field.add", path=path).do("field.step", path=path, steps=1).do("field.step", path=path, steps=-1)
    assert path in [row["path"] for row in rows(session)]
    session.set("levels.0.gravity_angle", "30").set("levels.0.gravity_angle", None)
    assert (session.store.level.gravity_angle, path in [row["path"] for row in rows(session, "spare")]) == (0, True)


def test_an_empty_tag_and_a_removed_jump_are_off(session):
    before = session.store.level, session.store.jump
    session.set("jumps.0.phases.0.animation", "<b>Up</b>").set("levels.0.solids.0.spring", "off pole")
    assert "<b>Up</b>" in session.labels("timeline")
    session.set("jumps.0.phases.0.animation", " ").set("levels.0.solids.0.spring", None)
    assert (session.store.level, session.store.jump) == before
    assert "no jump named" in session.set("character.walls.jump", "nothing").notice


@pytest.mark.parametrize("example", ["Four phases", "Celeste", "Minecraft"])
def test_an_added_air_jump_is_to_scale_and_works_at_once(example):
    session = opened(example)
    height = preview.metrics(session.store).apex_height
    project = session.do("field.add", path=["character", "air_jumps"]).store.project
    assert simulate(project, "air jump").apex_height == pytest.approx(0.7 * height, rel=0.03)
    rising = round(preview.metrics(session.store).apex_time * project.engine.hz)
    runs = Run(ticks=rising, jump=True), Run(ticks=1), Run(ticks=2 * rising, jump=True)
    assert max(y for _, y, _ in run_replay(evolve(project, levels=()), Replay(inputs=runs))) > 1.5 * height
    assert "air jump" not in [jump.name for jump in session.do("undo").store.project.jumps]


def idle(session):
    return {row["path"][-1] for row in rows(session) if "idle" in row}


def test_a_number_that_can_do_nothing_says_so(session):
    session.do("field.add", path=["character", "running", "air_control"])
    assert idle(session) == {"air_control"}
    session.do("field.add", path=["character", "running", "acceleration"])
    assert idle(session) == set()


def test_that_note_follows_edits_to_other_groups(session):
    assert "follows_button" in idle(session.set("jumps.0.follows_button", True).set("jumps.0.release_speed_cap", "9"))
    assert idle(session.set("levels.0.solids.0.spring", "ground")) == set()
    session.set("character.dash.jump", "ground").set("character.dash.directions", "four")
    assert idle(session) == {"directions"}
    assert idle(session.set("jumps.0.phases.0.forward_speed", "500")) == set()
    assert idle(session.set("character.walls.jump_reach", "9")) == {"jump_reach"}
    assert idle(session.set("character.walls.dodge", "ground")) == set()


def test_knobs_turn_the_new_numbers_and_go_with_their_ability(session):
    session.do("field.add", path=["jumps", 0, "detector"]).do(
        "field.add", path=["character", "running", "acceleration"]
    )
    paths = ("jumps", 0, "detector", "radius"), ("character", "running", "acceleration")
    for cc, path in enumerate(paths, 20):
        session.do("midi.learn", target=path).do("midi.receive", messages=[[176, cc, value] for value in range(128)])
        assert get(session.store.project, path) == session.store.project.knobs[-1].max
    for path in paths:
        session.do("ability.remove", path=path[:-1])
    assert (session.store.project.knobs, session.store.jump.detector) == ((), None)
    assert "no longer there" in session.set("jumps.0.detector.radius", "5").notice


def test_a_held_key_whose_first_press_did_nothing_does_not_join_the_step_before(session):
    session.set("character.run_speed", "100").do("field.step", path=["character", "gravity"], steps=0)
    session.do("field.step", path=["character", "gravity"], steps=1, repeat=True).do("undo")
    assert (session.store.project.character.gravity, session.store.project.character.run_speed) == (980, 100)


def test_typing_into_something_that_has_gone(session):
    assert "no longer there" in session.set("jumps.0.phases.9.duration", "1").notice

"""Play mode without a browser. The jump is a parabola: 400 up under 1,000, so 80 high and 0.8 s long, at 300 across."""

import json
from itertools import groupby

import pytest
from attrs import evolve

from hangtime.editor.features.play.controls import Controls
from hangtime.editor.features.play.state import PlayState
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Character, Engine, Jump, Level, Phase, Point, Project, Replay, Run, Solid, View, read_link
from jumpcore.formats.sharing.link import MAX_ADDRESS, make_link
from jumpcore.formats.values import from_plain
from jumpcore.model import Event, Fixture, Pad
from jumpcore.motion.play.replaying import run_replay
from tests.editor.session import Session

SPEED = "jumps.0.phases.0.launch_speed"
FLOOR = Solid(id="floor", x=-500, y=-50, width=1500, height=50, surface="mud")
PROJECT = Project(
    units="cm",
    engine=Engine(hz=50, integrator="exact"),
    character=Character(gravity=1000, run_speed=300, width=20, height=40),
    jumps=(
        Jump(
            name="hop",
            phases=(Phase(name="rise", launch_speed=400, duration=0.2, animation="Up"), Phase(duration=0.3)),
            events=(Event(on="land", cue="thud"), Event(on="land", cue="splat", surface="mud")),
        ),
    ),
    levels=(Level(name="yard", solids=(FLOOR,)),),
)


class Playing(Session):
    """With a clock of its own, and what the page would have been sent."""

    def __init__(self, project=PROJECT):
        super().__init__()
        self.now, self.page = 0.0, {}
        self.open(project).do("play.toggle")

    @property
    def game(self):
        return self.store.state(PlayState).game

    def hold(self, ticks, **controls):
        self.editor.set_controls(self.now, Controls(**controls))
        for _ in range(ticks):
            self.now = (self.game.clock.due or self.now) + 1e-6
            self.editor.tick(self.now)
        assert "fault" not in self.notice
        return self

    def hop(self):
        return self.hold(40, x=1, jump=1).hold(30)

    def finish_work(self):
        while self.editor.busy:
            self.editor.work()
        return self

    def shown(self, name):
        for news in self.effects("play"):
            for key, value in news.items():
                if key in ("trail", "earlier", "compared"):
                    value = ([] if value["fresh"] else self.page[key]) + value["marks"]
                self.page[key] = value
        self.store.effects[:] = [effect for effect in self.store.effects if effect["effect"] != "play"]
        return self.page[name]

    def texts(self, name="trail", kinds=("apex", "distance", "end")):
        return [mark.text for mark in self.shown(name) if mark.kind in kinds]

    def bar(self):
        return self.view("playbar").describe()


@pytest.fixture
def playing():
    return Playing()


def in_level(**changes):
    return evolve(PROJECT, levels=(evolve(PROJECT.levels[0], **changes),))


def test_a_jump_leaves_its_phases_figures_and_cues(playing):
    status = playing.hold(5, x=1, jump=1).shown("status")
    assert (status["doing"], status["animation"]) == ("hop · rise", "Up")
    playing.hold(35, x=1, jump=1).hold(5)
    colours = [(colour, len(list(same))) for colour, same in groupby(playing.texts(kinds=["point"]))]
    assert colours == [("phase-0", 10), ("phase-1", 15), ("after-phases", 15)]
    assert playing.texts() == ["apex 80.0 cm", "240.0 cm"]
    assert playing.texts(kinds=["cue"]) == ["splat"]


def test_turned_gravity_is_drawn_in_the_levels_coordinates():
    playing = Playing(in_level(gravity_angle=90, solids=(Solid(x=0, y=-500, width=50, height=1000),)))
    marks = {mark.kind: mark.position for mark in playing.hold(40, y=1, jump=1).hold(2).shown("trail")}
    assert marks["apex"] == pytest.approx((-80, 120, 0))
    assert marks["distance"] == pytest.approx((0, 240, 0))
    assert playing.bar()["controls"][0] == (["up", "down"], "run")


def test_it_starts_at_the_take_off_and_only_used_controls_are_shown():
    playing = Playing(in_level(takeoff=Point(x=70, y=0)))
    assert playing.shown("cut")["at"] == (70, 0, 0)
    assert playing.bar()["controls"] == [(["left", "right"], "run"), (["jump"], "jump")]
    assert playing.bar()["fromAbove"] is None
    assert playing.set("character.moves.dodge", "hop").bar()["controls"][-1] == (["dodge"], "dodge")


def test_from_above_up_steers_in_depth():
    playing = Playing(in_level(fixtures=(Fixture(name="far", kind="pole", points=(Point(x=0, y=500, z=900),)),)))
    assert playing.hold(10, y=1).game.player.position == (0, 0, 0)
    assert playing.do("play.view").hold(10, y=1).game.player.position == pytest.approx((0, 0, 60))


def test_waiting_is_not_recorded(playing):
    playing.hold(500).hold(10, x=1).hold(500).hold(10, x=-1).hold(500)
    assert [(run.ticks, run.move) for run in playing.recording.inputs] == [(10, 1), (50, 0), (10, -1)]


def test_pause_step_and_slow_motion(playing):
    playing.do("play.pause").hold(20, x=1).do("play.step").do("play.step")
    assert playing.game.player.position[0] == pytest.approx(12)
    playing.do("play.speed").do("play.speed").do("play.pause")
    for frame in range(101):
        playing.editor.tick(10 + frame * 0.0201)
    assert playing.game.player.tick == 2 + 1 + 2 * 50 // 4


def test_losing_the_keys_lets_go_and_pauses_until_the_next_press(playing):
    playing.hold(10, x=1).editor.set_controls(playing.now, None)
    playing.editor.tick(playing.now + 5)
    assert (playing.bar()["paused"], playing.game.player.tick) == (True, 10)
    assert playing.hold(10, jump=1).game.player.position[:2] == pytest.approx((60, 400 * 0.2 - 500 * 0.2**2))


def test_a_hazard_starts_again_and_keeps_the_attempt():
    playing = Playing(in_level(solids=(FLOOR, Solid(kind="hazard", x=200, y=0, width=100, height=10))))
    assert playing.hold(45, x=1, jump=1).bar()["message"] == "Hit a hazard."
    assert playing.hold(50).game.player.position == (0, 0, 0)
    playing.hold(3, x=1).hold(30)  # Too little to take its place.
    assert playing.texts("earlier") == ["apex 80.0 cm", "hit a hazard"]
    # The input ended in the 39th tick, when the feet were down to the hazard's top.
    assert playing.set("character.run_speed", "100").texts() == ["apex 80.0 cm", "78.0 cm"]


def test_a_change_while_idle_replays_beside_the_old_trail(playing):
    playing.hop().set(SPEED, "500")
    assert playing.texts("compared") == ["apex 80.0 cm", "240.0 cm"]
    assert playing.texts() == ["apex 125.0 cm", "240.0 cm"]  # The stick was let go after 0.8 s.
    pose = playing.hold(20).shown("poses")[-1]
    assert (pose["at"][1], pose["compared"][1]) == pytest.approx((500 * 0.4 - 500 * 0.4**2, 80))
    assert playing.do("undo").texts() == ["apex 80.0 cm", "240.0 cm"]


def test_a_drag_keeps_one_compared_trail_and_replays_when_it_ends(playing):
    playing.hop().do("field.grab", path=["jumps", 0, "phases", 0, "launch_speed"])
    for pixels in (10, 20, 30):
        playing.do("field.drag", pixels=pixels).hold(3)
        assert playing.texts()[0] == f"apex {playing.store.jump.phases[0].launch_speed ** 2 / 2000:.1f} cm"
        assert (playing.texts("compared")[0], playing.game.running) == ("apex 80.0 cm", False)
    assert playing.do("gesture.end").hold(3).game.player.tick == 3


def test_a_change_in_the_middle_of_play_applies_live(playing):
    playing.hold(10, x=1).set("character.run_speed", "100").hold(10, x=1)
    assert (playing.game.player.position[0], playing.shown("compared")) == (pytest.approx(60 + 20), [])


def test_a_game_key_takes_over_from_a_replay(playing):
    playing.hop().do("play.watch").finish_work().hold(10).hold(5, x=-1).do("play.toggle")
    assert playing.recording.inputs == (Run(ticks=10, move=1, jump=True), Run(ticks=5, move=-1))


def test_the_recording_is_no_edit_and_goes_into_links_and_a_file(playing):
    steps = len(playing.store.history.past)
    ended = playing.hop().game.player.position
    assert len(playing.store.history.past) == steps
    address = playing.effects("save")[-1]["address"]
    link = playing.do("dialog", name="share").pane("dialogs")["content"]["link"]
    saved = from_plain(Replay, json.loads(playing.do("play.download").effects("download")[0]["text"]))
    for replay in (read_link(address)[1].replay, read_link(link)[1].replay, saved):
        assert run_replay(PROJECT, replay)[-1] == ended

    reader = Playing().do("play.toggle").do("link.open", link=link)
    assert "Watch" in reader.notice and reader.pane("topbar")["recorded"]
    assert reader.do("play.watch").texts() == ["apex 80.0 cm", "240.0 cm"]
    assert reader.do("play.forget").recording is None
    assert "Nothing has been recorded" in reader.do("play.watch").notice


def test_a_recording_too_long_for_a_link_is_left_out_of_it(playing):
    runs = tuple(Run(ticks=1 + n * n % 7, move=n * n % 1009 / 1009) for n in range(1009))
    runs += tuple(Run(ticks=1, move=n**3 % 9973 / 9973) for n in range(500))
    link = make_link(PROJECT, "", View(replay=Replay(inputs=runs)))
    assert len(link) > MAX_ADDRESS
    save = playing.do("link.open", link=link).effects("save")[-1]
    assert read_link(save["address"]) == (PROJECT, View())
    assert read_link(save["payload"])[1].replay.inputs == runs
    share = playing.do("dialog", name="share").pane("dialogs")["content"]
    assert "left out" in share["cautions"][0] and read_link(share["link"])[1].replay is None


def test_a_recording_too_long_to_watch_says_so_and_is_kept(playing):
    replay = Replay(hz=50, inputs=(Run(ticks=100_000),))
    playing.do("link.open", link=make_link(PROJECT, "", View(replay=replay))).do("play.watch")
    assert "longer than the 60,000 ticks" in playing.notice
    assert playing.recording == replay
    assert playing.hold(10, x=1).game.player.position[0] == pytest.approx(60)


def test_the_recording_survives_other_units_another_rate_and_a_new_name():
    playing = Playing(in_level(takeoff=Point(x=70, y=0))).hop()
    assert playing.set("units", "m").texts() == ["apex 0.800 m", "2.400 m"]
    assert playing.recording.start == pytest.approx((0.7, 0))
    assert playing.do("undo").recording.start == pytest.approx((70, 0))
    playing.set("engine.hz", "125").set("levels.0.name", "garden")
    assert playing.texts() == ["apex 80.0 cm", "240.0 cm"]
    assert playing.finish_work().hold(200).game.player.position[0] == pytest.approx(310)


def test_another_project_has_its_own_recording_and_undo_brings_the_first_back(playing):
    replay = playing.hop().recording
    playing.open(in_level(spawn=Point(x=5, y=0)))
    assert (playing.recording, playing.shown("trail"), playing.shown("cut")["at"]) == (None, [], (5, 0, 0))
    assert playing.do("undo").recording == replay


def test_taking_away_the_rail_under_the_character():
    rail = Fixture(name="rail", kind="rail", points=(Point(x=-50, y=100), Point(x=900, y=100)))
    playing = Playing(in_level(fixtures=(rail,), spawn=Point(x=0, y=100))).hold(10, x=1)
    assert playing.game.player.mode == "rail"
    playing.store.edit_level(evolve(playing.store.level, fixtures=()))
    assert playing.do("redraw").finish_work().hold(60).game.player.position == pytest.approx((60, 0, 0))


def test_the_level_is_redrawn_only_after_play(playing):
    before = playing.labels()
    assert playing.set(SPEED, "500").labels() == before
    assert any("125.0" in label for label in playing.do("escape").labels())
    assert playing.bar() is None


def test_a_pad_starts_and_stops_play():
    playing = Playing(evolve(PROJECT, pads=(Pad(channel=1, note=40, command="play"),)))
    assert playing.do("midi.receive", messages=[[0x90, 40, 99]]).game is None
    assert playing.do("midi.receive", messages=[[0x90, 40, 99]]).game is not None


@pytest.mark.parametrize("point", [p for p in STARTING_POINTS if p.view().replay], ids=lambda point: point.name)
def test_a_demo_is_watched_as_the_core_replays_it(point):
    playing, replay = Playing(), point.view().replay
    playing.do("file.new", index=STARTING_POINTS.index(point)).do("play.watch").finish_work().hold(replay.ticks)
    assert playing.shown("poses")[-1]["at"] == run_replay(point.project(), replay)[-1]
    assert any(text.startswith("apex") for text in playing.texts())
    json.dumps(playing.page, allow_nan=False)


def test_a_start_on_a_rail_waits_for_the_first_input():
    playing = Playing(next(point for point in STARTING_POINTS if point.name == "Rail").project()).hold(20)
    assert (playing.game.player.mode, playing.game.attempt.ticks) == ("rail", 0)
    assert playing.hold(1, x=1).hold(9).game.attempt.ticks == 10


def test_a_jump_on_the_spot_has_an_apex_and_no_distance():
    marks = Playing().hold(60, jump=1).game.attempt.trail.marks
    assert [mark.text for mark in marks if mark.kind in ("apex", "distance")] == ["apex 80.0 cm"]


def test_a_drag_on_the_run_redraws_one_view_at_a_time_and_leaves_none_behind(monkeypatch):
    playing, drawn = Playing(), []
    playing.hold(5, x=1)
    playing.do("field.grab", path=["jumps", 0, "phases", 0, "launch_speed"])
    for slot in ("timeline", "metrics", "inspector"):
        monkeypatch.setattr(playing.view(slot), "draw", lambda slot=slot: drawn.append(slot))
    for pixels in (10, 20, 30, 40):
        playing.do("field.drag", pixels=pixels)
    assert sorted(drawn) == ["inspector", "metrics", "timeline"]
    drawn.clear()
    playing.do("field.drag", pixels=50)
    assert len(drawn) == 1
    playing.do(playing.store.effects[-1]["command"])
    assert set(drawn) == {"inspector", "metrics", "timeline"}

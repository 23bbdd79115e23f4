"""The gallery and its ghosts. The designer's jump is that of test_play: 80 high at 0.4 s, for a body 40 high."""

import math
import re

import pytest
from attrs import evolve

from hangtime.editor.features.play.state import ghost_of
from hangtime.editor.starting_points import STARTING_POINTS
from jumpcore import Jump, Level, Phase, Point, Solid, simulate
from jumpcore.model.paths import put
from tests.editor.test_play import FLOOR, PROJECT, Playing
from tests.samples import TRACES

INDEX = {example.name: index for index, example in enumerate(STARTING_POINTS)}
CELESTE = 26.75 / 11 * 40  # Its published jump, over its box, at the designer's size.
PUBLISHED = [case for case in TRACES if "published" in case["origin"] and "16 ms" not in case["name"]]


def with_ghost(name, project=PROJECT):
    return Playing(project).do("ghost.show", index=INDEX[name])


def highest(playing):
    return max(player.position[1] for player in playing.game.attempt.players)


def test_the_cards_come_at_once_and_their_pictures_follow(session):
    def cards():
        return [card for _, cards in session.pane("dialogs")["content"]["groups"] for card in cards]

    session.do("dialog", name="gallery")
    assert {card["name"]: card["index"] for card in cards()} == INDEX
    assert cards()[-1]["thumbnail"] is None
    pictures = {card["name"]: card["thumbnail"] for card in session.finish_work() and cards()}
    arcs = {
        name: [tuple(map(float, xy)) for xy in re.findall(r"([-\d.]+),([-\d.]+)", it["arc"])]
        for name, it in pictures.items()
    }
    assert all(len(set(arc)) > 5 and all(0 <= x <= 200 and 0 <= y <= 100 for x, y in arc) for arc in arcs.values())
    tops = [min(y for _, y in arcs[name]) for name in ("Floaty", "Snappy", "Four phases")]
    assert tops == pytest.approx([tops[0]] * 3, abs=0.2)  # They have one height, and a group has one scale.
    assert pictures["Half-Life"]["figures"] == f"{45 / 72:.1f} heights · {2 * math.sqrt(2 * 45 / 800):.2f} s"


def test_half_life_follows_the_parabola_that_its_source_asks_for():
    heights = simulate(STARTING_POINTS[INDEX["Half-Life"]].project()).heights[:-1]
    speed, times = math.sqrt(2 * 800 * 45), [tick / 100 for tick in range(68)]
    assert heights == pytest.approx([speed * time - 400 * time**2 for time in times])


@pytest.mark.parametrize("case", PUBLISHED, ids=lambda case: case["name"])
def test_a_games_ghost_gives_its_trace_in_body_heights(session, case):
    example = next(it for it in STARTING_POINTS if case["name"].startswith(it.name))
    ghost = ghost_of(session.open(PROJECT).do("ghost.show", index=INDEX[example.name]).store)
    heights = [height / 40 * example.character.height for height in simulate(ghost, hold=case["hold"]).heights]
    assert heights[: len(case["heights"])] == pytest.approx(case["heights"], abs=case["tolerance"])


def test_a_ghost_is_drawn_and_compared_but_is_no_edit(session):
    store = session.open(PROJECT).store
    before = store.now, store.history.moves, session.pane("metrics")
    session.do("gallery.show").do("ghost.show", index=INDEX["Celeste"])
    assert (store.dialog, store.now, store.history.moves, session.pane("metrics")) == (None, *before)
    assert "Celeste" in session.labels()
    assert store.camera.bounds[3] > CELESTE
    said = session.pane("canvasbar")["ghost"]["text"]
    assert re.fullmatch(r"Celeste rises 2.4 body heights in 0.3\d s, and yours 2.0 in 0.40 s.", said)
    assert simulate(ghost_of(session.set("character.height", 80).store)).apex_height == pytest.approx(2 * CELESTE)
    assert "Celeste" not in session.do("ghost.remove").labels()


@pytest.mark.parametrize(
    ("name", "height", "words"),
    [("Sonic 1", 40, "are guesses"), ("Celeste", 0, "has no height"), ("Celeste", 1e8, "cannot be scaled")],
)
def test_a_doubtful_scale_is_said(session, name, height, words):
    session.open(put(PROJECT, ("character", "height"), height)).do("ghost.show", index=INDEX[name])
    assert words in session.pane("canvasbar")["ghost"]["text"]


def test_the_ghost_belongs_to_the_open_project(session):
    session.do("ghost.show", index=INDEX["Celeste"]).do("file.new", index=0)
    assert ghost_of(session.store) is None
    assert ghost_of(session.do("undo").store).name == "Celeste"


def test_a_swap_plays_the_ghost_from_where_the_character_stands_and_keeps_the_recording():
    playing = with_ghost("Celeste").hop()
    before, place = (playing.store.now, playing.store.history.moves, playing.recording), playing.game.player.position
    assert (highest(playing), playing.pane("playbar")["swapped"]) == (pytest.approx(80), False)

    playing.do("play.swap")
    assert (playing.game.player.position, playing.game.compared.player.position) == (place, place)
    assert (playing.pane("playbar")["ghost"], playing.pane("playbar")["swapped"]) == ("Celeste", True)
    assert highest(playing.hop().hold(30)) == pytest.approx(CELESTE, rel=1e-4)
    playing.do("play.forget").hop().hold(3, x=1).do("play.swap").hold(3, x=1).hold(30)  # A key is still down.
    assert not playing.pane("playbar")["swapped"]
    playing.do("play.swap").hop().do("play.toggle")
    assert (playing.store.now, playing.store.history.moves, playing.recording) == before
    assert highest(playing.do("play.toggle").hop()) == pytest.approx(80)


def test_a_swap_in_the_air_goes_back_to_the_take_off():
    playing = with_ghost("Floaty").hold(10, x=1).hold(20, x=1, jump=1).do("play.swap")
    assert playing.game.player.position == pytest.approx((60, 0, 0))


def test_play_goes_back_to_the_designers_tuning_when_the_ghost_goes():
    playing = with_ghost("Celeste").do("play.swap").do("ghost.remove")
    assert highest(playing.hop()) == pytest.approx(80)
    assert "no ghost" in playing.do("play.swap").notice


def test_a_spring_throws_the_ghost_as_high_as_the_character():
    spring = Solid(id="pad", x=-50, y=0, width=100, height=10, spring="throw")
    level = Level(name="yard", spawn=Point(x=0, y=20), solids=(FLOOR, spring))
    throw = Jump(name="throw", phases=(Phase(launch_speed=600),))
    playing = with_ghost("Snappy", evolve(PROJECT, jumps=(*PROJECT.jumps, throw), levels=(level,)))
    assert highest(playing.do("play.swap").hold(60, x=0.01)) == pytest.approx(10 + 600**2 / 2000, abs=0.1)


def test_every_example_can_be_the_ghost_in_another_examples_level():
    playing = Playing()
    for index, example in enumerate(STARTING_POINTS):
        playing.do("file.new", index=(index + 9) % len(INDEX)).do("ghost.show", index=index)
        assert playing.do("play.swap").hold(20, x=1, jump=1).game.context.project.name == example.name

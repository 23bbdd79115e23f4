import random

import pytest
from attrs import evolve

from hangtime.editor.features.midi.state import MidiState
from jumpcore import Knob, read_project, write_project
from tests.samples import FOUR_PHASE, project

SPEED = ["jumps", 0, "phases", 0, "launch_speed"]


def cc(number, *values, channel=1):
    return [[0xAF + channel, number, value] for value in values]


def receive(session, *batches):
    for batch in batches:
        session.do("midi.receive", messages=batch)
    return session


def rest(session):
    return session.do("midi.rest", batch=session.store.state(MidiState).batches)


def speed(session):
    return session.store.project.jumps[0].phases[0].launch_speed


def mapped(session, **settings):
    """Launch speed, which is 1000, on CC 16 from 400 to 1600."""
    return session.open(evolve(FOUR_PHASE, knobs=(evolve(FOUR_PHASE.knobs[0], **settings),)))


def connect(session):
    return session.do("midi.status", status="on", devices=["Box"], outputs=["Box"])


def sent(session):
    messages = [message for effect in session.effects("midi_send") for message in effect["messages"]]
    session.store.effects.clear()
    return messages


def test_an_absolute_knob_waits_until_it_reaches_the_value(session):
    receive(mapped(session).do("midi.show"), cc(16, 5, 10, 20))
    assert speed(session) == 1000
    assert session.view("midi").describe()["knobs"][0]["hint"] == "Knob at 589.0: turn up to pick up"
    assert speed(receive(session, cc(16, 62))) == pytest.approx(400 + 1200 * 62 / 127)
    assert speed(receive(session, cc(16, 127))) == 1600
    assert speed(receive(session.set("jumps.0.phases.0.launch_speed", "700"), cc(16, 126))) == 700
    assert speed(receive(session, cc(16, 20))) == pytest.approx(400 + 1200 * 20 / 127)


def test_other_channels_and_system_messages_do_nothing(session):
    receive(mapped(session), [*cc(16, 64, 90, channel=2), [0xF8], [0xFE], [0xC0, 5], [0xB0, 16], [0xB0, 16, 200], []])
    assert (speed(session), session.store.in_gesture) == (1000, False)


def test_logarithmic_and_reversed_ranges(session):
    receive(mapped(session, min=4000, max=250, response="log"), cc(16, 63, 100))
    assert speed(session) == pytest.approx(4000 / 16 ** (100 / 127))


def test_fourteen_bits(session):
    receive(mapped(session, mode="absolute_14"), cc(16, 64), cc(48, 0), cc(16, 80), cc(48, 5))
    assert speed(session) == pytest.approx(400 + 1200 * (80 * 128 + 5) / 16383)
    receive(mapped(session, mode="pitch_bend", cc=None), [[0xE0, 0, 64], [0xE0, 5, 80]])
    assert speed(session) == pytest.approx(400 + 1200 * (80 * 128 + 5) / 16383)


ENCODERS = {  # One step up, three up, one down.
    "relative_1_127": ([1], [3], [127]),
    "relative_65_63": ([65], [67], [63]),
    "relative_1_65": ([1], [3], [65]),
    "relative_17_15": ([0, 17], [0, 19], [0, 15]),
}


@pytest.mark.parametrize("mode", ENCODERS)
def test_encoders_lose_no_step_and_stop_at_the_ends(session, mode):
    up, fast, down = ENCODERS[mode]
    receive(connect(mapped(session, mode=mode)), cc(16, *up * 9), cc(16, *fast * 2), cc(16, *down * 4))
    assert speed(session) == pytest.approx(1000 + 11 * 1200 / 127)
    assert speed(receive(session, cc(16, *fast * 99, *down))) == pytest.approx(1600 - 1200 / 127)


@pytest.mark.parametrize(
    ("batch", "mode", "number"),
    [
        (cc(20, 3, 4, 5, 6, 5, 4), "absolute", 20),
        (cc(20, 61, 62, 63, 65, 66, 65, 63), "absolute", 20),
        (cc(5, 1, 2) + cc(37, 127, 0), "absolute", 5),
        ([m for value in range(30, 40) for m in cc(5, value) + cc(37, value + 9)], "absolute", 5),
        (cc(5, 10) + cc(37, 20) + cc(5, 10) + cc(37, 24), "absolute_14", 5),
        (cc(37, 90) + cc(5, 11) + cc(37, 3) + cc(37, 40), "absolute_14", 5),
        ([[0x90, 104, 127], [0xE0, 0, 9]], "pitch_bend", None),
        *((cc(20, *up * 3, *down * 3), mode, 20) for mode, (up, _, down) in ENCODERS.items()),
    ],
)
def test_learning_tells_the_kind_of_control_by_what_it_sends(session, batch, mode, number):
    rest(receive(session.do("midi.learn", target=SPEED), batch))
    (knob,) = session.store.project.knobs
    assert (knob.mode, knob.cc, knob.jump, knob.phase, knob.field) == (mode, number, "ground", "launch", "launch_speed")
    assert speed(session) == pytest.approx(1000, abs=40 if mode == "absolute" else 1e-6)
    assert session.do("undo").store.project.knobs == ()


def test_every_tuning_number_can_be_learned_and_is_saved(session):
    session.open(project({"launch_speed": 500}, integrator="verlet"))
    sections = session.do("midi.show").view("inspector").describe()
    rows = [row for section in sections for row in section["fields"] if row["kind"] == "number"]
    rows = [row for row in rows if row["path"][0] in ("jumps", "character", "engine")]
    for number, row in enumerate(rows):
        assert row["knob"]["name"] is None
        rest(receive(session.do("midi.learn", target=row["path"]), cc(number, 127)))
    saved = read_project(write_project(session.store.project))
    assert [saved.knob_path(knob) for knob in saved.knobs] == [row["path"] for row in rows]


def test_one_turn_of_two_knobs_is_one_undo_step(session):
    before = session.do("midi.map_eight").store.project
    receive(session, *(cc(16, value) + cc(17, value) for value in range(60, 100)))
    phase = rest(session).store.jump.phases[0]
    assert (phase.launch_speed, phase.gravity_scale) == pytest.approx((2000 * 99 / 127, 6 * 99 / 127))
    turned = session.store.project
    assert rest(receive(session, cc(16, 100))).do("undo").store.project == turned
    assert session.do("undo").store.project == before


@pytest.mark.parametrize(("device", "first"), [("nanoKONTROL2", (1, 16)), ("X-TOUCH MINI", (11, 1)), ("Box", (3, 70))])
@pytest.mark.parametrize("example", [2, 3])
def test_eight_knobs_follow_the_device(session, device, first, example):
    session.do("file.new", index=example).do("midi.status", status="on", devices=[device])
    knobs = receive(session, *(cc(n, 1, channel=3) for n in (66, 70, 71))).do("midi.map_eight").store.project.knobs
    assert [(knob.channel, knob.cc) for knob in knobs] == [(first[0], first[1] + n) for n in range(8)]
    assert [knob.field for knob in knobs[:2]] == ["launch_speed", "gravity_scale"]


def test_values_go_back_once_and_their_echo_is_not_a_turn(session):
    assert sent(connect(mapped(session))) == cc(16, 64)
    echo = sent(session.set("jumps.0.phases.0.launch_speed", "700"))
    assert echo == cc(16, 32)
    assert (speed(receive(session, echo)), sent(session)) == (700, [])
    assert sent(receive(session, cc(16, 33, 50))) == []
    assert sent(session.do("undo")) == cc(16, 32)
    assert sent(session.do("prefer", sends_back=False).do("undo")) == []


@pytest.mark.parametrize("mode", ENCODERS)
@pytest.mark.parametrize("loops_back", [False, True])
def test_feedback_never_costs_or_adds_an_encoder_step(session, mode, loops_back):
    connect(mapped(session, mode=mode)).set("jumps.0.phases.0.launch_speed", "400")
    for _ in range(30):
        back = [m for effect in session.store.effects if effect["effect"] == "midi_send" for m in effect["messages"]]
        session.store.effects.clear()
        receive(session, (back if loops_back else []) + cc(16, *ENCODERS[mode][0], *ENCODERS[mode][1]))
    assert speed(session) == pytest.approx(400 + 120 * 1200 / 127)


def test_pads_run_commands_and_an_undo_pad_does_not_undo_itself(session):
    session.set("character.gravity", "900")
    receive(session.do("midi.learn", target="undo"), [[0x90, 36, 100], [0x90, 36, 0]])
    receive(session.do("midi.learn", target="next_jump"), cc(41, 127, 0))
    receive(session.do("midi.learn", target="pin"), [[0x99, 37, 1], [0x89, 37, 64]])
    receive(session, [[0x90, 36, 100], [0x80, 36, 64], *cc(41, 127, 0), [0x99, 37, 9], [0x99, 37, 0]])
    store = session.store
    assert (store.project.character.gravity, store.jump.name, len(store.project.pads)) == (980, "off pole", 3)
    assert store.focus.pinned.jumps[0].name == "off pole"


def test_a_knob_stops_at_what_its_number_allows(session):
    session.open(evolve(FOUR_PHASE, knobs=(Knob(channel=1, cc=1, field="gravity", min=-1000, max=1000),)))
    assert receive(session, cc(1, 127, 0)).store.project.character.gravity > 0


@pytest.mark.parametrize("seed", range(3))
def test_random_bytes_never_fault(session, seed):
    rng = random.Random(seed)
    connect(session).do("midi.map_eight").do("midi.show")
    for _ in range(25):
        if rng.random() < 0.4:
            session.do("midi.learn", target=rng.choice([SPEED, "undo", "next_jump", ["engine", "hz"]]))
        kinds = [0xB0, 0xB0, 0xB0, 0xE0, 0x90, rng.randrange(256)]
        receive(session, [[rng.choice(kinds), rng.randrange(14, 56), rng.randrange(140)] for _ in range(40)])
    assert read_project(write_project(session.store.project)) == session.store.project


def test_a_mapping_is_edited_in_the_units_of_what_it_turns(session):
    session.do("midi.map_eight").set("knobs.0.max", "15 m/s").set("knobs.0.response", "log").do("midi.reverse", index=0)
    assert session.do("midi.show").view("midi").describe()["knobs"][0]["note"] == "1500 → 15 cm/s · reversed · log"
    assert session.set("knobs.0.mode", "pitch_bend").store.project.knobs[0].cc is None


def test_a_sweep_is_no_pad_and_no_run_of_presses(session):
    session.set("character.gravity", "900").set("character.gravity", "800").do("midi.learn", target="undo")
    assert receive(session, cc(16, *range(119, 110, -1))).store.project.pads == ()
    receive(session, cc(41, 127), cc(41, *range(126, 0, -1), *range(128)))
    assert session.store.project.character.gravity == 900


@pytest.mark.parametrize("mode", ENCODERS)
def test_an_encoder_is_learned_however_slowly_it_is_clicked(session, mode):
    up, _, down = ENCODERS[mode]
    session.do("midi.learn", target=SPEED)
    for click in (up, up, up, down):
        rest(receive(session, cc(20, *click)))
    assert (session.store.project.knobs[0].mode, speed(session)) == (mode, pytest.approx(1000 + 2 * 2000 / 127))
    assert session.store.state(MidiState).detection is None


def test_turning_a_knob_shows_the_jump_that_it_turns(session):
    session.do("midi.map_eight").do("jump.select", index=1)
    assert receive(session, cc(16, 64, 70)).store.jump.name == "ground"


def test_in_a_flood_the_arc_is_drawn_at_once_and_the_rest_catches_up(session):
    receive(mapped(session), cc(16, *range(128)))
    assert f"apex {(1600**2 - 100**2) / 6860 + 100**2 / 1176:.1f} cm" in session.labels()[0]
    for effect in session.store.effects[:]:
        if effect["effect"] == "later":
            session.do(effect["command"], **effect["args"])
    assert '"1600"' in session.view("inspector").__panel__().description


@pytest.mark.parametrize(
    ("encoder", "value", "position", "led"), [(1, 400, 0, 1), (3, 1000, 64, 7), (8, 1600, 127, 13)]
)
def test_an_x_touch_minis_ring_is_lit_as_its_manual_says(session, encoder, value, position, led):
    """The rings are CC 9 to 16 on the global channel, with LEDs 1 to 13. No other device is sent that."""
    mapped(session, channel=11, cc=encoder).set("jumps.0.phases.0.launch_speed", str(value))
    session.do("midi.status", status="on", devices=["X-TOUCH MINI"], outputs=["X-TOUCH MINI", "Synth"])
    assert [(it.get("device"), it["messages"]) for it in session.effects("midi_send")] == [
        (None, cc(encoder, position, channel=11)),
        ("x-touch mini", cc(8 + encoder, led)),
    ]


def test_no_ring_is_lit_for_another_device_or_for_the_x_touch_minis_fader(session):
    assert sent(connect(mapped(session, channel=11, cc=1))) == cc(1, 64, channel=11)
    mapped(session, channel=11, cc=9).do("midi.status", status="on", devices=["X-TOUCH MINI"], outputs=["X-TOUCH MINI"])
    assert {tuple(message) for message in sent(session)} == {(0xBA, 9, 64)}

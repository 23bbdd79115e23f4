import random
import re

import numpy as np
import pytest

from jumpcore import InputError
from jumpcore.formats.tables.position_log import looks_like_a_log, read_log
from jumpcore.formats.tables.spreadsheet import read_table
from tests.logs import running_log, samples, table, two_gravities

ROWS = samples()


def rows(make):
    return [make(*row) for row in ROWS]


FORMS = {
    "y down": running_log(),
    "heights alone": table("", rows(lambda n, t, y: [y])),
    "heights alone, down": table("", rows(lambda n, t, y: [-7 - y])),
    "no header, frames": table("", rows(lambda n, t, y: [n + 5000, y + 12])),
    "no header, seconds": table("", rows(lambda n, t, y: [t + 31, 5 + 2.5 * n, y])),
    "no header, milliseconds": table("", rows(lambda n, t, y: [round(t * 1000), y])),
    "no header, no clock": table("", rows(lambda n, t, y: [2.5 * n, 600 - y])),
    "no header, both clocks": table("", rows(lambda n, t, y: [n, t, -2.5 * n, y])),
    "no header, standing": table("", rows(lambda n, t, y: [64, y])),
    "rounded times": table("t,height", rows(lambda n, t, y: [round(t, 2), y])),
    "epoch": table("timestamp,y", rows(lambda n, t, y: [1_700_000_000_000 + round(t * 1000), y])),
    "deltas": table("delta,pos_y", rows(lambda n, t, y: [1 / 60, y])),
    "unreal": table("Frame,Location.X,Location.Y,Location.Z", rows(lambda n, t, y: [n, 3 * n, 4 * n, 92.15 + y])),
    "unity": table("Time (s),posX,posY,posZ", rows(lambda n, t, y: [t, 0, y + 1, 2 * n])),
    "other columns": table(
        "state,velocity.y,vy,position.y (px),is_on_floor,tick,air_time",
        rows(lambda n, t, y: ["run", -n, n % 7, -y, y == 0, n, 0]),
    ),
    "vectors": table("frame,x,y", rows(lambda n, t, y: [n, f"({2.5 * n}", f" {-y:.7f})"])),
    "quoted vectors": table("", rows(lambda n, t, y: [n, f'"({2.5 * n}, {-y:.7f})"'])),
    "german excel": running_log().replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16 with tabs": running_log().replace(",", "\t").encode("utf-16"),
    "spaces": running_log().replace(",", "   "),
    "title and remark": "Godot Engine v4.3.stable\n\n# jump test\n" + running_log() + "--- Debugging stopped ---\n",
    "cut short": running_log() + "1.2,",
    "newest first": table("time,y", rows(lambda n, t, y: [t, y])[::-1]),
    "each row twice": table("frame,y", [row for row in rows(lambda n, t, y: [n, y]) for _ in (0, 1)]),
    "no idle rows": table("y", [[y] for *_, y in ROWS[10:52]]),
    "from the first move": table("y", [[y + 5] for *_, y in ROWS[11:]]),
    "spawned in the air": table("y", [[-200 + n * n / 2] for n in range(20)] + rows(lambda n, t, y: [-y])),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_jump(form):
    (jump,) = read_log(FORMS[form]).jumps
    assert jump.times == pytest.approx(np.arange(1, 41) / 60, abs=1e-7)
    assert jump.heights == pytest.approx([two_gravities(n / 60) for n in range(1, 41)], abs=1e-5)
    assert (jump.floor, jump.apex_time) == (0, pytest.approx(0.4))


def test_the_reading_is_stated_and_can_be_overruled():
    assert read_log(running_log()).reading == "1 jump; columns time, x, y; y down; 60 rows a second"
    swapped = table("a,b,c", rows(lambda n, t, y: [y, "x", n]))
    log = read_log(swapped, hz=30, columns="y - frame", up="y", scale=0.5)
    assert (log.jumps[0].apex_height, log.jumps[0].apex_time) == pytest.approx((40, 0.8))
    assert log.reading.endswith("no times, so taken to be at 30 Hz")


def test_distance_is_along_the_way_it_runs():
    for form, speed in (("y down", 150), ("no header, both clocks", 150), ("unreal", 300)):
        (jump,) = read_log(FORMS[form]).jumps
        assert jump.distances == pytest.approx(jump.times * speed, abs=1e-4)


def test_a_start_between_samples_and_an_unsteady_frame_rate():
    (jump,) = read_log(table("t,y", [row[1:] for row in samples(hz=30, late=0.02)])).jumps
    assert jump.start == pytest.approx(10 / 30 + 0.02)
    rng = random.Random(1)
    times = np.cumsum([rng.uniform(0.008, 0.025) for _ in range(80)]).tolist()
    (jump,) = read_log(table("t,y", [(t, two_gravities(t - times[9])) for t in times])).jumps
    assert jump.heights == pytest.approx([two_gravities(t) for t in jump.times], abs=1e-4)


def test_several_jumps_on_several_grounds():
    tap = [two_gravities(n / 60, 200) for n in range(21)]
    onto_ledge = [two_gravities(n / 60) for n in range(34)] + [50] * 8
    heights = [0] * 5 + tap + onto_ledge + [50 + y for *_, y in ROWS]
    for sign in (1, -1):
        log = read_log(table("y", [[sign * y] for y in heights]))
        assert [(round(it.apex_height, 6), round(it.floor, 6)) for it in log.jumps] == [(20, 0), (80, 50), (80, 0)]
        assert ([round(it.start * 60) for it in log.jumps], log.highest) == ([5, 26, 78], 1)
    again = running_log() + running_log()  # A second session, added to the same file.
    assert [it.apex_height for it in read_log(again).jumps] == pytest.approx([80, 80])


def test_the_button_gives_the_hold():
    (jump,) = read_log(table("frame,y,jump_held", rows(lambda n, t, y: [n, y, 11 <= n <= 16]))).jumps
    assert jump.hold == pytest.approx(6 / 60)


@pytest.mark.parametrize("hz", [30, 60, 240])
def test_noise_and_pixels_hide_neither_the_way_up_nor_the_take_off(hz):
    rng = random.Random(hz)
    for trial in range(20):
        spoil = round if trial == 0 else lambda y: y + rng.gauss(0, 0.8)
        log = read_log(table("t,y", [(t, spoil(300 - y)) for _, t, y in samples(hz=hz, before=hz // 3)]))
        assert (log.up, len(log.jumps)) == ("-y", 1)
        assert log.jumps[0].start == pytest.approx(1 / 3, abs=0.009)  # The rise takes that long to clear the noise.
        assert log.jumps[0].times[-1] == pytest.approx(0.67, abs=0.035)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (running_log().replace("0.5,115,", "0.5,#N/A,"), "row 32, column 'x': must be a number, not '#N/A'"),
        (running_log().replace("0.5,115,", "0.5,,"), "row 32, column 'x': is blank"),
        (table("t,y", rows(lambda n, t, y: [t, 3])), "y never rises and falls again"),
        (table("t,y", rows(lambda n, t, y: [n * 37 % 70 / 60, y])), "the time goes backwards"),
        (table("t,y", rows(lambda n, t, y: [1, y])), "hardly changes"),
        (table("t,y", rows(lambda n, t, y: [t, y * 1e12])), "beyond the limit"),
        (table("t,y", rows(lambda n, t, y: [t, y])).replace(".", ","), "a decimal comma needs quotes"),
        ("t,y\n0,0\n1,1\n", "only 2 rows"),
        ("Dear reader,\nhello\n", "no rows of numbers"),
    ],
    ids=range(9),
)
def test_bad_logs_are_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_log(data)


def test_logs_are_told_from_grids():
    pixels = table("", rows(lambda n, t, y: [n, round(y)]))
    assert [name for name, data in (FORMS | {"": pixels}).items() if not looks_like_a_log(read_table(data, 500))] == []
    rng = random.Random(2)
    shaft = table("", [[rng.choice([0, 0, 1, 2, 3]) for _ in range(5)] for _ in range(60)])
    tiles = table("", [[rng.randrange(-1, 90) for _ in range(20)] for _ in range(60)])
    narrow = table("", [[rng.choice([-1, -1, rng.randrange(30)]) for _ in range(6)] for _ in range(60)])
    letters = "x,.,y,.\n#,#,#,#\n"
    grids = (shaft, tiles, narrow, letters, "0,0,0\n1,1,1\n", "1.0,0.0\n1.0,1.0\n", "y,.,.,.\n1,1,1,1\n")
    assert [grid for grid in grids if looks_like_a_log(read_table(grid, 500))] == []

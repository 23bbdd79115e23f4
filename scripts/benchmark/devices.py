"""How far the picture is behind a MIDI controller and, in play, behind the keys."""

import math
import random
from statistics import median

from attrs import evolve
from playwright.sync_api import Browser

from hangtime.editor.features.midi.mapping import main_numbers, with_knob
from hangtime.editor.features.midi.messages import Control
from hangtime.editor.starting_points import FIRST_VISIT
from jumpcore import Knob, Solid, read_link
from jumpcore.model.paths import get
from scripts.benchmark.pages import LAUNCH_SPEED, dragging, editor, scenes, script, spread, switch

PRESSES = 60


def midi(browser: Browser, origin: str) -> None:
    """Seven absolute knobs and an encoder, so that both a lost final value and a lost step would show."""
    project = FIRST_VISIT.project()
    for cc, path in enumerate(main_numbers(project, 0)[:7], 16):
        project = with_knob(project, path, Control("cc", 1, cc), "absolute", 100)
    encoder = Knob(channel=1, cc=23, field="run_speed", min=0, max=1270, mode="relative_65_63")
    project = evolve(project, knobs=(*project.knobs, encoder))
    page = editor(browser, origin, project)
    page.keyboard.press("m")
    page.wait_for_timeout(2000)
    runs = [page.evaluate(script("midi.js")) for _ in range(5)]
    page.wait_for_timeout(2000)
    final = read_link(page.url)[0]
    wanted = [knob.min + (knob.max - knob.min) * runs[-1]["last"] / 127 for knob in project.knobs[:7]]
    wanted.append(project.character.run_speed + 10 * sum(run["steps"] for run in runs))
    right = sum(math.isclose(get(final, final.knob_path(k)), v) for k, v in zip(final.knobs, wanted, strict=True))
    lags = [run["lag"] for run in runs]
    each = ", ".join(f"{lag:.0f}" for lag in lags)
    print("Eight knobs, 1,000 messages a second for 2 s, 5 times")
    print(f"  {'Arc behind the last message':<28}{median(lags):6.0f} ms median; {each}")
    print(f"  {'Values right at the end':<28}{right:6} of 8")


def play(browser: Browser, origin: str) -> None:
    """Real key events, on flat ground. Each press starts a run, and a jump follows every fourth."""
    print(f"Play, {PRESSES} key presses: ticks and frames a second; key to painted frame, median and 95th percentile")
    rng, page = random.Random(1), editor(browser, origin)
    page.evaluate(script("drags.js"))
    for label, project in scenes():
        floor = Solid(x=-3000, y=-100, width=15_000, height=100)
        level = evolve(project.levels[0], solids=(floor, *project.levels[0].solids[3:]))
        switch(page, evolve(project, levels=(level,)))
        page.get_by_role("button", name="Play", exact=True).click()
        page.wait_for_timeout(2000)
        page.evaluate(script("play.js"))
        for press in range(PRESSES):
            key = ("ArrowLeft", "ArrowRight")[press % 2]
            page.keyboard.down(key)
            page.wait_for_timeout(150)
            page.keyboard.up(key)
            page.wait_for_timeout(150 + 50 * rng.random())
            if press % 4 == 0:
                page.keyboard.press("Space")
        found = page.evaluate("playTimes()")
        middle, slow = spread(found["lags"])
        print(f"  {label:<28}{_rates(found)} {middle:4.0f} ms {slow:4.0f} ms   {len(found['lags'])} seen")
        page.keyboard.down("ArrowRight")
        with dragging(page, LAUNCH_SPEED) as (x, y):
            page.evaluate(script("play.js"))
            page.evaluate("drags.sweep", [x, y])
            print(f"  {'  running, a slider dragged':<28}{_rates(page.evaluate('playTimes()'))}")
        page.keyboard.up("ArrowRight")
        page.get_by_role("button", name="Stop", exact=True).first.click()


def _rates(found: dict[str, float]) -> str:
    return f"{found['ticks']:6.1f} ticks {found['frames']:3.0f} frames"

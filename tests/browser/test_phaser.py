"""The exported example, in real Phaser, played with the keyboard and the mouse."""

import tarfile

import pytest
from attrs import evolve

from hangtime.site.packages import cache_folder, check_integrity, staged
from jumpcore import Engine, Level, Point, Running, Walls, simulate
from jumpcore.examples.parts import box
from jumpcore.export import export
from jumpcore.export.own_controller import own_controller
from tests.browser.driver import Tab
from tests.browser.hosts import serving
from tests.export.cases import on_stage
from tests.export.tools import run, write
from tests.play.stage import changed, jump, stage
from tests.samples import FOUR_PHASE, project

VERSION = "4.3.0"
INTEGRITY = "sha512-3/VFxWdV8JAS2CFrvYkvnzVb893g4fKEhFaSpcYCJZ58vxDFYrdVi8/q8dVrI0+bvYON4emLxDf2s0uirufBgQ=="
PROJECT = changed(
    evolve(
        FOUR_PHASE,
        jumps=(*FOUR_PHASE.jumps, jump("kick", 500, forward_speed=300)),
        engine=Engine(hz=50, integrator="exact"),
    ),
    running=Running(acceleration=4100),
    walls=Walls(slide_speed=90, jump="kick"),
    coyote_time=0.1,
)

# The test steps the game itself, so that no result depends on when a frame comes.
_TAKE_OVER = """() => {
  game.loop.stop();
  const scene = game.scene.scenes[0], { sprite, motor, solids } = scene.hero, happened = [];
  sprite.on("hangtime", ({ kind, name }) => happened.push([kind, name ?? ""]));
  window.step = () => {
    game.headlessStep(0, 1000 / motor.tuning.hz);
    const { x, y } = motor.correction;
    return [[sprite.body.center.x + x, y - sprite.body.bottom, 0], happened.splice(0)];
  };
  for (let tick = 0; tick < 5; tick++) step();
  motor.push();
  return [step()[0], solids[0].getChildren().map(({ body }) => [body.left, body.right, -body.bottom, -body.top])];
}"""
_RIDE = """(move) => {
  const scene = game.scene.scenes[0], { hero } = scene, { sprite, motor } = hero;
  const platform = scene.physics.add.existing(scene.add.zone(sprite.x, sprite.body.bottom + 20, 900, 60));
  platform.body.setImmovable(true).setVelocityX(100);
  sprite.body.reset(sprite.x, sprite.y - 10);
  scene.physics.add.collider(sprite, platform);
  scene.events.off("preupdate", scene.readKeys);
  motor.push();
  const stride = () => -sprite.body.x + (step(), sprite.body.x);
  for (let tick = 0; tick < 9; tick++) step();
  const standing = stride();
  hero.input = { move };
  for (let tick = 0; tick < 12; tick++) step();
  return [standing, stride()];
}"""
_CLIMB = """async ([boxes, inputs]) => {
  const { PhaserCharacter } = await import("./climbing/phaser-character.js");
  game.loop.stop();
  const scene = game.scene.scenes[0], solids = scene.physics.add.staticGroup(), happened = [];
  const sprite = scene.add.rectangle(0, -50.001, 60, 100), hero = new PhaserCharacter(sprite, solids);
  for (const [kind, left, bottom, right, top] of boxes) {
    const box = scene.add.rectangle(left, -top, right - left, top - bottom).setOrigin(0);
    if (kind === "ladder") hero.ladders.push(box);
    else solids.add(box);
    if (kind === "one_way") Object.assign(box.body.checkCollision, { down: false, left: false, right: false });
  }
  sprite.on("hangtime", ({ kind, name }) => happened.push([kind, name ?? ""]));
  return inputs.map((input) => {
    hero.input = input;
    game.headlessStep(0, 1000 / 60);
    return [[sprite.body.center.x + hero.motor.correction.x, -sprite.body.bottom, 0], happened.splice(0)];
  });
}"""
_OWN_GAME = """([snippet, hold]) => new Promise((resolve) => {
  const game = new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true },
    physics: { default: "arcade", arcade: { gravity: { y: 300 } } }, scene: { create } });
  function create() {
    const [player, floor] = [this.add.zone(0, -10, 20, 20), this.add.zone(0, 50, 400, 100)];
    this.physics.add.collider(this.physics.add.existing(player), this.physics.add.existing(floor, true));
    new Function("player", snippet).call(this, player);
    setTimeout(() => {
      game.loop.stop();
      const step = (down) => {
        dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { keyCode: 32 }));
        game.headlessStep(0, 1000 / 60);
        return -player.body.bottom;
      };
      for (let tick = 0; tick < 9; tick++) step(false);
      resolve(Array.from({ length: 60 }, (_, tick) => step(tick < hold)));
    });
  }
})"""


@pytest.fixture(scope="module")
def phaser():
    folder = cache_folder() / f"phaser-{VERSION}"
    if not folder.exists():
        with staged(folder) as stage:
            run("npm", "pack", "--ignore-scripts", f"phaser@{VERSION}", folder=stage.parent)
            check_integrity(archive := stage.parent / f"phaser-{VERSION}.tgz", INTEGRITY)
            with tarfile.open(archive) as files:
                (stage / "phaser.min.js").write_bytes(files.extractfile("package/dist/phaser.min.js").read())
    return (folder / "phaser.min.js").read_text(encoding="utf-8")


@pytest.fixture
def page(browser, phaser, tmp_path):
    write(tmp_path, {**export(PROJECT, "js").files, "node_modules/phaser/dist/phaser.min.js": phaser})
    with serving(tmp_path) as host, browser.new_context() as context:
        tab = Tab(context, [host.url])
        tab.page.goto(host.url + "phaser-example.html")
        tab.page.wait_for_function("window.game?.scene.scenes[0]?.hero", polling=50)
        yield tab.page
    assert tab.problems == []


def test_the_example_moves_as_the_core_does_and_flies_to_a_click(page):
    start, boxes = page.evaluate(_TAKE_OVER)
    room = Level(name="room", solids=tuple(box(f"box {n}", *sides) for n, sides in enumerate(boxes)))
    # A tap, up both steps, a wall jump, and back down with a late jump off the top step.
    keys = "3 2j 50 55> 32>j 2> 30>j 40> 35>j 2> 20j 60 20< 3<j 90<"
    trial = on_stage("Phaser", evolve(PROJECT, levels=(room,)), keys, start)
    trial = evolve(trial, level=evolve(room, spawn=Point(x=start[0], y=0)))
    rows, down = [], set()
    for input in trial.inputs:
        wanted = {
            key
            for key, held in (("ArrowRight", input.move > 0), ("ArrowLeft", input.move < 0), ("Space", input.jump))
            if held
        }
        for key in sorted(wanted ^ down):
            (page.keyboard.down if key in wanted else page.keyboard.up)(key)
        down, (place, events) = wanted, page.evaluate("step()")
        rows.append((place, [tuple(event) for event in events]))
    assert not trial.fault(rows, 1)
    assert ("launch", "kick") in [event for _, events in rows for event in events]

    page.keyboard.up("ArrowLeft")
    page.locator("canvas").click(position={"x": 400, "y": 300})
    flight = page.evaluate("Array.from({ length: 150 }, step)")
    x, y = page.evaluate("(({ x, y }) => [x, y])(game.scene.scenes[0].cameras.main.getWorldPoint(400, 300))")
    arrivals = [place for place, events in flight if ["arrive", "ground"] in events]
    assert arrivals == [pytest.approx([x, -y, 0], abs=3)]  # The page's pixels are whole.


@pytest.mark.parametrize("move", [-1, 1])
def test_a_platform_carries_it_once_in_a_tick_and_is_no_wall(page, move):
    page.evaluate(_TAKE_OVER)
    carried, run_speed = 100 / 50, PROJECT.character.run_speed / 50
    assert page.evaluate(_RIDE, move) == pytest.approx([carried, carried + move * run_speed])


def test_it_rounds_a_corner_climbs_a_ledge_and_takes_a_ladder_through_a_one_way(page, tmp_path):
    solids = (
        box("floor", -999, 999, -99, 0),
        box("lamp", -99, -23, 170, 400),
        box("step", 120, 999, 0, 190),
        evolve(box("rungs", 200, 240, 190, 391), kind="ladder"),
        evolve(box("loft", 150, 400, 381, 391), kind="one_way"),
    )
    climber = stage(*solids, gravity=977, corner_correction=12, climb_speed=170, walls=Walls(ledge_grab=10))
    write(tmp_path / "climbing", export(climber, "js").files)
    trial = on_stage("climbing", climber, "3 3j 70 10> 3>j 60> 3^ 9> 80^ 5 80v", (-0.0137, 0))
    inputs = [{"move": it.move, "jump": it.jump, "up": it.climb > 0, "down": it.climb < 0} for it in trial.inputs]
    rows = page.evaluate(_CLIMB, [[[it.kind, *it.bounds] for it in solids], inputs])
    assert not trial.fault([(place, [*map(tuple, events)]) for place, events in rows], 1, tolerance=1e-3)
    assert [name for _, events in rows for kind, name in events if kind == "grab"] == ["ledge", "ladder", "ladder"]
    assert rows[60][0][0] == pytest.approx(7, abs=0.01)


def test_the_snippet_for_a_games_own_controller(browser, phaser):
    phases = {"launch_speed": 400, "until_speed": 0}, {"gravity_scale": 2}
    tuning = project(*phases, integrator="semi_implicit", max_fall_speed=300, jump={"release_speed_scale": 0.5})
    with browser.new_context() as context:
        page = context.new_page()
        page.add_script_tag(content=phaser)
        for ticks in (60, 6, 1):
            wanted = [max(0, height) for height in simulate(tuning, hold=ticks / 60).heights]
            heights = page.evaluate(_OWN_GAME, [own_controller(tuning, "phaser").snippet, ticks])
            assert heights[: len(wanted)] == pytest.approx(wanted, abs=1e-3)

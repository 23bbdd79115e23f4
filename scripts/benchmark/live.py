"""From a move of a slider to the first physics tick of a running Godot game that has the new number."""

import random
import secrets
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import sleep

from playwright.sync_api import Browser, Page

from hangtime.game_server.game import ServedGame
from hangtime.game_server.handler import game_handler
from hangtime.site.build import cached_site
from hangtime.site.serve import make_server
from jumpcore.game.measuring import find_godot
from scripts.benchmark.pages import LAUNCH_SPEED, dragging, spread, visit

_GAME = Path(__file__).parents[2] / "tests/data/games/plain"
_WITNESS = str(Path(__file__).with_suffix(".gd"))
_TURNS, _MOVES = 6, 10
_NOTE_MOVES = "addEventListener('pointermove', (it) => (self.moved = performance.timeOrigin + it.timeStamp), true)"


def knob_to_game(browser: Browser, _: str) -> None:
    """The game keeps a `const`, the slowest kind of number to change, and runs at 60 frames and ticks a second."""
    if (godot := find_godot()) is None:
        print("Knob to game: not measured, as Godot 4 was not found")
        return
    with tempfile.TemporaryDirectory() as folder, _served(game := shutil.copytree(_GAME, Path(folder, "game"))) as url:
        page, _marks = visit(browser, url, "hangtime:ready")
        for name in ("Open", "Live", "Install the add-on", "Done"):
            page.get_by_role("button", name=name, exact=True).click()
        command = [godot, "--headless", "--max-fps", "60", "--path", str(game), "-s", _WITNESS]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as running:
            try:
                page.get_by_role("button", name="Live", exact=True).wait_for()
                lags = _lags(page, running)
            finally:
                running.kill()
    middle, slow = spread(lags)
    print(f"A slider's move to Godot's next tick, {_TURNS * _MOVES} moves: median, 95th percentile (target 100 ms)")
    print(f"  {'Knob to game':<28}{middle:6.0f} ms {slow:4.0f} ms   {len(lags)} seen")


@contextmanager
def _served(game: Path) -> Iterator[str]:
    token = secrets.token_urlsafe()
    with make_server(cached_site(print), 0, game_handler(ServedGame(game, None), token)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/?game-token={token}"
        server.shutdown()


def _lags(page: Page, game: "subprocess.Popen[str]") -> list[float]:
    """Milliseconds by the system's clock. Each move waits for the game to take the one before."""
    ticks: list[float] = []

    def listen() -> None:
        for line in game.stderr or ():
            ticks.extend(1000 * float(it) for it in line.split()[1:] if line.startswith("TICK"))

    threading.Thread(target=listen, daemon=True).start()
    lags, rng = [], random.Random(1)
    page.evaluate(_NOTE_MOVES)
    page.evaluate("hangtime.offline")
    page.wait_for_timeout(2000)
    for _ in range(_TURNS):
        with dragging(page, LAUNCH_SPEED) as (x, y):
            sleep(1)
            for move in range(1, _MOVES + 1):
                ticks.clear()
                page.mouse.move(x + 3 * move, y)
                for _wait in range(20):  # Asking the page at once would take a core from what is being timed.
                    sleep(0.15 + rng.random() / 12)
                    if ticks:
                        lags.append(ticks[0] - page.evaluate("moved"))
                        break
    return lags

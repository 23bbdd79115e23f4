"""Make the round trip on a copy of each Godot game given, through the command line, and print a line for each."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from attrs import frozen

from jumpcore import Project, read_project
from jumpcore.game.measuring import check_game

HIGHER, QUICKER = 1.3, 0.9
MOST_HEIGHT_ERROR, MOST_TICKS = 0.01, 2


@frozen
class RoundTrip:
    measured: Project
    changed: list[str]
    """Each number that was rewritten, with its old and its new value."""
    height_error: float
    """The share by which the real game's apex is then above the one asked for."""
    ticks_late: float
    seconds: float
    """How long `hangtime measure` took."""

    @property
    def passed(self) -> bool:
        return abs(self.height_error) <= MOST_HEIGHT_ERROR and abs(self.ticks_late) <= MOST_TICKS


def round_trip(original: Path, folder: Path) -> RoundTrip:
    """`folder` gets the copy of the game, and the two project files."""
    game = Path(shutil.copytree(original, folder / "game", ignore=shutil.ignore_patterns(".git")))
    before, after, start = folder / "measured.json", folder / "retuned.json", time.monotonic()
    before.write_bytes(_hangtime("measure", game))
    seconds, measured = time.monotonic() - start, read_project(before.read_text("utf-8"))
    assert measured.bindings
    figures = {it.name: it.game for it in measured.bindings.measured}
    height, rise = figures["apex"] * HIGHER, figures["time to apex"] * QUICKER
    after.write_bytes(_hangtime("retune", before, "--height", height, "--time-to-apex", rise))
    retuned = read_project(after.read_text("utf-8"))
    assert retuned.bindings
    _hangtime("apply", after, "--game", game, "--no-measure")
    # The first project has no tuned numbers, so this measures the files just as they now are.
    figures = {it.name: it.game for it in check_game(game, measured)}
    changed = [f"{it.name} {it.saved:g} to {it.tuned:g}" for it in retuned.bindings.numbers if it.tuned is not None]
    late = (figures["time to apex"] - rise) * measured.engine.hz
    return RoundTrip(measured, changed, figures["apex"] / height - 1, late, seconds)


def _hangtime(*arguments: object) -> bytes:
    command = [sys.executable, "-m", "hangtime", *map(str, arguments)]
    return subprocess.run(command, check=True, capture_output=True).stdout


def _report(game: Path) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        try:
            trip = round_trip(game, Path(folder))
        except subprocess.CalledProcessError as error:
            print(f"{game.name}: FAILED in {error.cmd[3]}: {error.stderr.decode().strip().splitlines()[-1]}")
            return False
    assert trip.measured.bindings
    print(
        f"{game.name}: {'passed' if trip.passed else 'FAILED'}, {len(trip.measured.bindings.numbers)} numbers bound, "
        f"{len(trip.changed)} changed ({', '.join(trip.changed)}), apex {trip.height_error:+.2%} "
        f"and {trip.ticks_late:+.1f} ticks, measured in {trip.seconds:.1f} s",
        flush=True,
    )
    return trip.passed


if __name__ == "__main__":
    sys.exit(1 if False in [_report(Path(name)) for name in sys.argv[1:]] else 0)

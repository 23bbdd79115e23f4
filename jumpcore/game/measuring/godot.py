"""Find Godot 4, and run it so that it writes only in a scratch folder and never outlives its time."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from jumpcore.errors import InputError

UNPACKED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hangtime" / "godot4"
"""Where `scripts/test` has `scripts/unpack-godot` put Debian's build."""
_USUAL = ("godot4", "godot", "godot-mono", "/Applications/Godot.app/Contents/MacOS/Godot", str(UNPACKED / "godot"))
_HOMES = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA")
_REPLY = "HANGTIME "
_ERROR = re.compile(r"^(?:USER )?(SCRIPT )?ERROR: (.*)(?:\n\s+at: .*\((res://.*)\))?", re.MULTILINE)


def find_godot(path: str | Path | None = None) -> str | None:
    """The program at `path`, which must work, or else the first Godot 4 in $GODOT, on the PATH or in a usual place."""
    if path is None:
        found = filter(None, map(shutil.which, (os.environ.get("GODOT", ""), *_USUAL)))
        return next((program for program in found if version_of(program).startswith("4.")), None)
    bundled = Path(path, "Contents", "MacOS", "Godot")
    if (program := shutil.which(bundled if bundled.exists() else path)) is None:
        raise InputError(f"{path} is not a program that can be run")
    if not (version := version_of(program)).startswith("4."):
        raise InputError(f"{path} is not Godot 4" + f": its version is {version}" * bool(version))
    return str(Path(program).absolute())


@cache
def version_of(program: str) -> str:
    """Such as 4.6.3.stable.mono.official, or "" if the program gives none."""
    try:
        done = subprocess.run([program, "--headless", "--version"], input=b"", capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    found = re.search(r"^\d+\.\d+\.[\w.]*[a-z]\S*", done.stdout.decode(errors="replace"), re.MULTILINE)
    return found[0] if found else ""


class Godot:
    """One headless process. On leaving the `with` block, it and all that it started are gone."""

    def __init__(self, program: str, game: Path, home: Path, seconds: float, *arguments: str) -> None:
        """`home` is an empty folder that takes the place of the user's own Godot data."""
        names = (*_HOMES, "HOME") if sys.platform == "darwin" else _HOMES
        self._log, self._seconds, self._late = home / "errors.log", seconds, False
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [program, "--headless", "--path", str(game), *arguments],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, cwd=game, start_new_session=True,
                env=os.environ | dict.fromkeys(names, str(home)), encoding="utf-8", errors="replace",
            )  # fmt: skip
        self._timer = threading.Timer(seconds, self._time_out)
        self._timer.daemon = True
        self._timer.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        self.stop()
        self._process.communicate()

    def ask(self, request: Mapping[str, object]) -> Any:
        """The driver's reply. Whatever else the game prints is passed over."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):
            print(json.dumps(request, ensure_ascii=True), file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            if _REPLY in line:
                return json.loads(line.rpartition(_REPLY)[2])
        raise InputError(self.with_errors(self._ending() or "the game quit while it was being measured"))

    def wait(self) -> None:
        assert self._process.stdout
        self._process.stdout.read()
        if self._late:
            raise InputError(self.with_errors(self._ending()))

    def stop(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
            elif self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)

    def errors(self, scripts_only: bool = False) -> list[str]:
        """Godot's own, each once, with those of scripts first."""
        with self._log.open(encoding="utf-8", errors="replace") as log:
            found = sorted(_ERROR.findall(log.read(200_000)), key=lambda error: not error[0])
        kept = (f"{text} ({place})" if place else text for script, text, place in found if script or not scripts_only)
        return list(dict.fromkeys(kept))

    def with_errors(self, cause: str) -> str:
        return cause + "".join(f". Godot says: {error[:300]}" for error in self.errors()[:1])

    def _ending(self) -> str:
        return f"Godot was stopped at the limit of {self._seconds:g} s" * self._late

    def _time_out(self) -> None:
        self._late = True
        self.stop()

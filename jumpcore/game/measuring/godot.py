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
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Self

from jumpcore.errors import InputError

UNPACKED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hangtime" / "godot4"
"""Where `scripts/test` has `scripts/unpack-godot` put Debian's build."""
IMPORT_SECONDS, REPLY_SECONDS = 600.0, 30.0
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


def required_godot(program: str | None) -> str:
    if (program := program or find_godot()) is None:
        raise InputError("Godot 4 was not found. Give its path with --godot")
    return program


@cache
def version_of(program: str) -> str:
    """A version such as 4.6.3.stable.mono.official, or "" if the program gives none."""
    try:
        done = subprocess.run([program, "--headless", "--version"], input=b"", capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    found = re.search(r"^\d+\.\d+\.[\w.]*[a-z]\S*", done.stdout.decode(errors="replace"), re.MULTILINE)
    return found[0] if found else ""


class Spoiled(InputError):
    """The game did something that makes a trial worthless."""


class Stopped(InputError):
    """The game quit, or hung and was ended."""


class Godot:
    """One headless process. On leaving the `with` block, it and all that it started are gone."""

    def __init__(self, program: str, game: Path, home: Path, *arguments: str) -> None:
        """`home` is an empty folder that takes the place of the user's own Godot data."""
        names = (*_HOMES, "HOME") if sys.platform == "darwin" else _HOMES
        self._log, self._late = home / "errors.log", False
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [program, "--headless", "--path", str(game), *arguments],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, cwd=game, start_new_session=True,
                env=os.environ | dict.fromkeys(names, str(home)), encoding="utf-8", errors="replace",
            )  # fmt: skip

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._process.communicate()

    def ask(self, request: Mapping[str, object]) -> Any:
        """The driver's reply. Whatever else the game prints is passed over."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError):
            print(json.dumps(request, ensure_ascii=True), file=self._process.stdin, flush=True)
        with self._time_limit(REPLY_SECONDS):
            reply = next((line for line in self._process.stdout if _REPLY in line), None)
        if reply is None:
            hung = f"the game hung, and was stopped after {REPLY_SECONDS:g} s"
            raise Stopped(hung if self._late else "the game quit")
        try:
            answer = json.loads(reply.rpartition(_REPLY)[2], strict=False)
        except ValueError:  # Godot writes inf and nan, which JSON lacks.
            raise Spoiled("the player's position is not a number") from None
        if "fault" in answer:
            raise Spoiled(f"the player {answer['fault']}")
        return answer

    def finish_import(self) -> None:
        assert self._process.stdout
        with self._time_limit(IMPORT_SECONDS):
            self._process.stdout.read()
        if self._late:
            raise InputError(f"Godot did not import the game within {IMPORT_SECONDS:g} s. Open it in Godot once first")

    def stop(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(self._process.pid)], capture_output=True)
            elif self._process.returncode is None:
                os.killpg(self._process.pid, signal.SIGKILL)

    def errors(self) -> list[str]:
        """The errors that Godot has logged, each once, with those of scripts first."""
        with self._log.open(encoding="utf-8", errors="replace") as log:
            found = [it for it in _ERROR.findall(log.read(200_000)) if " at exit" not in it[1]]
        found.sort(key=lambda error: not error[0])
        return list(dict.fromkeys(f"{text} ({place})" if place else text for _, text, place in found))

    @contextlib.contextmanager
    def _time_limit(self, seconds: float) -> Iterator[None]:
        def time_out() -> None:
            self._late = True
            self.stop()

        timer = threading.Timer(seconds, time_out)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

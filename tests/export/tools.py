"""The engines' toolchains, and running them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from jumpcore.game.measuring import find_godot

HARNESS = Path(__file__).parent / "harness"


def program(name):
    """A missing tool skips its test on a developer's machine, and fails it in CI."""
    if found := shutil.which(name):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


def run(name, *arguments, folder, **variables):
    command, env = [program(name), *map(str, arguments)], os.environ | variables
    done = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, encoding="utf-8", errors="replace", timeout=180
    )
    assert done.returncode == 0, done.stderr[-4000:] + done.stdout[-2000:]
    return done


def godot(folder, *arguments):
    """Godot goes on after an error and exits with 0, so any complaint fails the test. Its files stay in the folder."""
    homes = {f"XDG_{kind}_HOME": folder / ".home" for kind in ("DATA", "CONFIG", "CACHE")}
    done = run(find_godot() or "Godot 4", "--headless", "--path", folder, *arguments, folder=folder, **homes)
    # On a busy machine, Jolt warns that it is waiting for its own threads.
    assert not re.search("ERROR|WARNING(?!: Jolt Physics job system)", done.stderr), done.stderr[:4000]
    return done.stdout


def run_godot(folder, script, *options, settings=""):
    """Run a script that extends SceneTree. Each frame is one physics tick, and nothing waits for the clock."""
    write(folder, {"project.godot": f"config_version=5\n{settings}", script.name: script.read_text(encoding="utf-8")})
    return godot(folder, "--fixed-fps", 60, "--script", script.name, *options)


def run_without_warnings(folder, script):
    """Only the debugger prints a script's warnings. It would wait at an error, so a run without it comes first."""
    run_godot(folder, script)
    return run_godot(folder, script, "--debug")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())

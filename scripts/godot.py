"""Find the Godot 4 that runs the exported code in the tests."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

UNPACKED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hangtime" / "godot4"
"""Where `scripts/test` has `scripts/unpack-godot` put Debian's build."""


@cache
def find_godot() -> str | None:
    """One on the PATH, or else the unpacked one. A program named `godot` may be an older version."""
    for program in filter(None, map(shutil.which, ("godot4", "godot", str(UNPACKED / "godot")))):
        version = subprocess.run([program, "--headless", "--version"], capture_output=True, text=True).stdout
        if any(line.startswith("4.") for line in version.splitlines()):
            return program
    return None

"""A game that runs in headless Godot while a test talks to it."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from jumpcore.game.live.installing import fresh_key
from jumpcore.game.measuring import find_godot
from tests.export.tools import program

JUMPER = Path(__file__).parent / "jumper.gd"


class RunningGame:
    def __init__(self, root, process):
        self.root, self.process = root, process

    def order(self, name):
        """Any complaint from Godot fails the test."""
        (self.root / "next order").write_text(name)
        (self.root / "next order").replace(self.root / "order")
        for line in self.process.stderr:
            assert "ERROR" not in line and "WARNING" not in line, line + next(self.process.stderr)
            if line.startswith("ANSWER"):
                return float(line.split()[1])
        raise AssertionError("Godot has stopped")


@contextmanager
def running(root):
    homes = {f"XDG_{kind}_HOME": str(root / ".home") for kind in ("DATA", "CONFIG", "CACHE")}
    command = [program(find_godot() or "Godot 4"), "--headless", "--path", root, "--fixed-fps", "60", "-s", JUMPER]
    with subprocess.Popen(
        command, env=os.environ | homes, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield RunningGame(root, process)
        finally:
            process.kill()


def free_key():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", (key := fresh_key()).port)):
            return key


def post(key, origin="http://localhost:8000", **message):
    body = json.dumps({"token": key.token} | message).encode()
    request = Request(f"http://127.0.0.1:{key.port}/", body, {"Origin": origin} if origin else {})
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return json.load(reply)

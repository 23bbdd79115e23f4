"""`hangtime`, `hangtime open`, `hangtime build` and `hangtime --version`."""

import errno
import json
import secrets
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from importlib.metadata import version

from hangtime.cli.output import say
from hangtime.cli.values import USUAL_PORT
from hangtime.site.build import build, cached_site
from hangtime.site.serve import SiteHandler, make_server
from jumpcore import InputError


def serve(options: Namespace) -> None:
    _serve(options, SiteHandler, "")


def open_game(options: Namespace) -> None:
    # These are slow to import, and no other command of this module needs them.
    from hangtime.game_server.game import ServedGame
    from hangtime.game_server.handler import game_handler
    from jumpcore.game.measuring import find_godot

    game, token = ServedGame(options.game, find_godot(options.godot)), secrets.token_urlsafe()
    try:
        _serve(options, game_handler(game, token), f"?game-token={token}")
    finally:
        game.job.cancel()


def _serve(options: Namespace, handler: type[SiteHandler], query: str) -> None:
    site = cached_site(say)
    try:
        server = make_server(site, USUAL_PORT if options.port is None else options.port, handler)
    except OSError as error:
        if options.port is not None or error.errno != errno.EADDRINUSE:
            raise InputError(f"cannot listen on port {options.port or USUAL_PORT}: {error.strerror}") from None
        server = make_server(site, 0, handler)
    url = f"http://127.0.0.1:{server.server_port}/{query}"
    print(url, flush=True)
    say("Serving the editor. Press Ctrl+C to stop.")
    if not options.no_open:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def build_site(options: Namespace) -> None:
    build(options.folder, say)
    print(json.dumps({"folder": str(options.folder)}) if options.json else f"Built the site in {options.folder}")


def print_version(_: Namespace) -> None:
    print(f"hangtime {version('hangtime')}")

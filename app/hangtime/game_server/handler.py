"""The routes under /game/, and who may use them: only the page that was given this start's token."""

import json
import secrets
from http import HTTPStatus
from typing import Any

from hangtime.game_server.game import ServedGame
from hangtime.site.serve import SiteHandler
from jumpcore import InputError
from jumpcore.formats.text import decode, parse_json
from jumpcore.limits import MAX_FILE_BYTES


def game_handler(game: ServedGame, token: str) -> type[SiteHandler]:
    class GameHandler(SiteHandler):
        timeout = 60  # Seconds, so that a body that never comes holds no thread.

        def do_POST(self) -> None:
            route = game.routes.get(self.path.removeprefix("/game/"))
            length = self.headers.get("Content-Length", "")
            if not self._is_from_the_page():
                self._refuse(HTTPStatus.FORBIDDEN, "the server has started again. Open the address that it printed")
            elif route is None:
                self._refuse(HTTPStatus.NOT_FOUND, "there is no such route")
            elif not (length.isascii() and length.isdigit() and len(length) < 20) or int(length) > MAX_FILE_BYTES:
                limit = f"{MAX_FILE_BYTES // 1_000_000} MB"
                self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a request must state a length of at most {limit}")
            else:
                try:
                    body = parse_json(decode(self.rfile.read(int(length))))
                    if not isinstance(body, dict):
                        raise InputError("a request must be one JSON object")
                    answer = route(body)
                except InputError as error:
                    self._refuse(HTTPStatus.BAD_REQUEST, str(error))
                except OSError as error:
                    self._refuse(HTTPStatus.CONFLICT, f"{error.filename}: {error.strerror}")
                else:
                    self._answer(HTTPStatus.OK, answer)

        def _is_from_the_page(self) -> bool:
            """The Host check stops a site whose own name has been pointed at this machine."""
            port, host = self.connection.getsockname()[1], self.headers.get("Host")
            return (
                host in (f"127.0.0.1:{port}", f"localhost:{port}")
                and self.headers.get("Origin") == f"http://{host}"
                and secrets.compare_digest(self.headers.get("X-Hangtime-Token", "").encode(), token.encode())
            )

        def _refuse(self, status: HTTPStatus, cause: str) -> None:
            self._answer(status, {"error": cause})

        def _answer(self, status: HTTPStatus, answer: Any) -> None:
            is_file = isinstance(answer, bytes)
            data = answer if is_file else json.dumps(answer).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/octet-stream" if is_file else "application/json")
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(data)

        def end_headers(self) -> None:
            self.send_header("X-Frame-Options", "SAMEORIGIN")  # No other site may lead a click onto Apply or Measure.
            super().end_headers()

    return GameHandler

"""Which of a game's scripts is the player's, and which other files hold its numbers."""

import posixpath
import re
from contextlib import suppress
from functools import cached_property

from jumpcore.errors import InputError
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals.tokens import language_of
from jumpcore.game.reading.roles import ASIDE, words
from jumpcore.limits import MAX_GAME_SCRIPTS, MAX_SCRIPT_BYTES

_NOT_THE_GAME = re.compile(
    r"(^|/)(libs?|vendor|third_?party|extern(al)?|plugins|packages|dist|build|target|tests?|docs?|editor|venv)/"
    r"|\.(min|bundle|d)\.[jt]s$|hangtime_live",
    re.IGNORECASE,
)
_PLAYER = re.compile(r"\b(player|hero|protagonist)")
_MOVER = re.compile(r"\b(character|controller|mov(e|ement|er)|motor|pawn)\b")
_SETTINGS = re.compile(
    r"\b(config\w*|const\w*|settings|stats|tuning|physics|params|globals|macros|utils?|main|game|index)\b"
)
_MOVEMENT = re.compile(r"grav|grv|jump|accel|newWorld", re.IGNORECASE)
_SIGNS = [
    re.compile(it, re.IGNORECASE)
    for it in (r"grav|grv", r"vel|vsp|\b[dv]y\b|AddForce|speed", r"input|key|pressed|button", r"ground|floor|falling")
]
_AROUND_A_PLAYER = re.compile(r"\b(scene|level|manager|menu|effect)")
_STATES = re.compile(r"\b(jump|fall|air|walk|run|move)")
_BASE = re.compile(r"""(?:\bclass \w+\s*[:(]\s*(?:public )?|\bextends\s+(?:["'][^"'\n]*/|["'])?)([\w-]+)""")
_MOST_COMPANIONS = 16


class SourceScripts:
    def __init__(self, folder: GameFolder) -> None:
        self.folder = folder
        self.texts: dict[str, str] = {}
        names = [it for it in folder.names if language_of(it) and not _NOT_THE_GAME.search(it)]
        names = [it for it in names if not it.endswith(".json") or _is_named(it, _SETTINGS, _PLAYER)]
        names.sort(key=lambda it: not _is_named(it, _PLAYER, _MOVER, _SETTINGS))
        for name in names[:MAX_GAME_SCRIPTS]:
            with suppress(InputError):
                if len(folder.read(name)) <= MAX_SCRIPT_BYTES:
                    self.texts[name] = folder.text(name)
        self.unread = [it for it in names if it not in self.texts and not it.endswith(".json")]

    @cached_property
    def players(self) -> tuple[str, ...]:
        """The scripts that may move the player, likeliest first."""
        scores = {path: _player_score(path, text) for path, text in self.texts.items() if not path.endswith(".json")}
        return tuple(sorted((path for path, score in scores.items() if score > 0), key=lambda it: -scores[it]))[:30]

    def family(self, player: str) -> list[str]:
        """The player's script and those that are part of it: its base class, header, states, or object's events."""
        bases = _BASE.findall(self.texts[player])
        declares_a_base = re.compile(rf"\bclass (?:{'|'.join(map(re.escape, bases[:8])) or '(?!)'})\b")

        def belongs(path: str) -> bool:
            if player.endswith(".gml"):
                return posixpath.dirname(path) == posixpath.dirname(player)
            header = _stem(path) == _stem(player) and path.endswith((".h", ".hpp", ".c", ".cc", ".cpp", ".cxx"))
            state = _is_named(path, _PLAYER) and _is_named(path, _STATES)
            base = _stem(path).lower() in map(str.lower, bases) or bool(declares_a_base.search(self.texts[path]))
            return header or state or (base and _stem(path) != _stem(player))

        others = [it for it in self.texts if it != player and belongs(it) and not ASIDE.search(words(_stem(it)))]
        return [player, *others[:_MOST_COMPANIONS]]

    def companions(self, family: list[str]) -> list[str]:
        """The files that speak of jumps or gravity, and that the player names or that look like settings."""
        named = {it.lower() for path in family for it in re.findall(r"\w+", self.texts[path])}
        found = [
            path
            for path, text in self.texts.items()
            if path not in family and _MOVEMENT.search(text) and not ASIDE.search(words(path))
            if _stem(path).lower() in named or _is_named(path, _SETTINGS) or path.endswith(".json")
        ]
        nearness = {it: len(posixpath.commonprefix([it, family[0]])) for it in found}
        found.sort(key=lambda it: (not _is_named(it, _SETTINGS), _stem(it).lower() not in named, -nearness[it]))
        return found[:_MOST_COMPANIONS]

    def rate_constant(self, code: str) -> str:
        """The line that sets a constant such as FRAME_RATE, if this code names one, wherever that line is."""
        named = re.search(r"\b(TARGET_)?(FPS|TICK_?RATE|FRAME_?RATE)\b", code)
        pattern = re.compile(rf"\b{named[0]}[ =]+(\d+)\b" if named else "(?!)")
        return next((f"fps = {found[1]}" for it in self.texts.values() if named and (found := pattern.search(it))), "")

    def users_of(self, name: str, own: list[str], inherited_only: bool) -> list[str]:
        """The scripts outside the player's that use a name, or that extend one of its own scripts which does."""
        pattern = re.compile(rf"\b{re.escape(name)}\b")
        using = [path for path, text in self.texts.items() if name in text and pattern.search(text)]
        bases = {it for path in using if path in own for it in re.findall(r"\bclass (\w+)", self.texts[path])}
        heirs = [path for path, text in self.texts.items() if bases and bases & set(_BASE.findall(text))]
        found = heirs if inherited_only else dict.fromkeys((*using, *heirs))
        return [path for path in found if path not in own and not _PLAYER.search(words(path))]


def _stem(path: str) -> str:
    return posixpath.basename(path).partition(".")[0]


def _is_named(path: str, *patterns: re.Pattern[str]) -> bool:
    name = words(posixpath.dirname(path) if path.endswith(".gml") else _stem(path))
    return any(pattern.search(name) for pattern in patterns)


def _player_score(path: str, text: str) -> float:
    jumps = len(re.findall("jump", text, re.IGNORECASE))
    signs = sum(bool(it.search(text)) for it in _SIGNS)
    if not signs or not (jumps or "space" in text.lower()):
        return 0
    name = 3 * _is_named(path, _PLAYER) + _is_named(path, _MOVER) - 2 * _is_named(path, _AROUND_A_PLAYER)
    return name - 4 * _is_named(path, ASIDE) + 1.5 * signs + min(jumps, 12) / 4

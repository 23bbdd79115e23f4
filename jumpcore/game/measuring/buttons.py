"""Find by trying which buttons make the player jump and run, and wait until it is allowed to."""

import re
from collections.abc import Iterable, Sequence

from attrs import astuple, evolve

from jumpcore.errors import InputError, quote, suggest
from jumpcore.game.measuring.godot import Spoiled
from jumpcore.game.measuring.puppet import Puppet, Step
from jumpcore.game.reading.found import Reading
from jumpcore.game.reading.roles import words
from jumpcore.model.bindings import Actions

KEY = "key:"
COUNTDOWN = 15  # Seconds of game time for which the player may ignore its buttons.
_WORDS = {"jump": "jump|hop|accept|space|up", "right": "right|east|forward|up", "left": "left|west|back|down"}
_KEYS = {"jump": ("Space", "Up", "W", "Z", "X", "C"), "right": ("Right", "D", "W"), "left": ("Left", "A", "Q", "S")}
_NOT_TRIED = re.compile("pause|quit|exit|escape|cancel|menu|restart|reset|reload|screen|debug|save|load", re.IGNORECASE)
_DASH = r"(\w+ )*(dash|dodge)( \w+)?"
_MOST_TRIED = 30


def find_buttons(puppet: Puppet, reading: Reading, given: Actions) -> None:
    """Puts the buttons in the puppet's staging. An action that the user has `given` is never replaced by another."""
    options = {role: _options(puppet, reading, role, getattr(given, role)) for role in _WORDS}
    wait_for_jump(puppet, options["jump"])
    for role, move in (("right", 1), ("left", -1)):
        taken = puppet.staging.buttons.jump, puppet.staging.buttons.right
        if not any(_runs(puppet, role, name, move) for name in options[role] if name not in taken):
            _use(puppet, role, None)
    named = _options(puppet, reading, "sprint", given.sprint)[:1] if given.sprint else [reading.actions.sprint]
    sprints = (name for name in (*named, *_key_read(reading, "sprint")) if name in puppet.keys or KEY in str(name))
    _use(puppet, "sprint", next(sprints, None))
    dashes = _options(puppet, reading, "dash", given.dash) if given.dash else _unused(puppet, _DASH)
    _use(puppet, "dash", next(iter(dashes), None))
    ups, downs = (_unused(puppet, rf"(\w+ )?{way}") for way in ("up", "down"))
    puppet.staging = evolve(puppet.staging, ups=ups, downs=downs)


class NoJump(Spoiled):
    """No button made the player jump."""


def wait_for_jump(puppet: Puppet, options: Sequence[str] = ()) -> None:
    """The likeliest button is tried throughout a countdown. The others are tried at its start and at its end."""
    options = options or [puppet.staging.buttons.jump or ""]
    waiting, spoiled = [options[0]] * COUNTDOWN, 0
    for attempt, name in enumerate([options[0], options[0], *options[1:3], *waiting, *options]):
        _use(puppet, "jump", name)
        try:
            if attempt == COUNTDOWN:  # The game may be waiting for a click in a menu.
                puppet.rest(unpause=True)
            if _jumps(puppet):
                return
        except Spoiled:  # A level may put its player in place, or slow down, while it starts.
            if (spoiled := spoiled + 1) > COUNTDOWN:
                raise
    tried = ", ".join(name.replace(KEY, "the key ") for name in options[:6]) + " and others" * (len(options) > 6)
    raise NoJump(f"the player never jumped when {tried} {'was' if len(options) == 1 else 'were'} pressed")


def _jumps(puppet: Puppet) -> bool:
    second, least = puppet.ticks(1), puppet.body.size / 20
    trial, starts = puppet.trial(Step(second, True, until="peaked", patience=second // 2), Step(second // 2))
    if max(trial.heights[: starts[1]]) <= least < trial.rises[starts[1] + 2] / 4 and max(trial.heights) > 4 * least:
        raise InputError("the player jumps only when the button is let go, and a tuning cannot hold a charged jump")
    return max(trial.heights[: starts[1]]) > least


def _runs(puppet: Puppet, role: str, name: str, move: int) -> bool:
    _use(puppet, role, name)
    trial, _ = puppet.trial(Step(puppet.ticks(0.25), move=move))
    speed = trial.runs[-1] * move if puppet.body.flat else abs(trial.runs[-1])
    return speed > puppet.body.size / 50 and max(trial.heights) < puppet.body.size / 2


def _unused(puppet: Puppet, pattern: str) -> tuple[str, ...]:
    """The actions with such a name that are not some other button."""
    taken = astuple(evolve(puppet.staging.buttons, sprint=None))
    return tuple(it for it in puppet.keys if re.fullmatch(pattern, words(it).strip()) and it not in taken)


def _use(puppet: Puppet, role: str, name: str | None) -> None:
    puppet.staging = evolve(puppet.staging, buttons=evolve(puppet.staging.buttons, **{role: name}))


def _options(puppet: Puppet, reading: Reading, role: str, given: str | None) -> list[str]:
    """The buttons to try, likeliest first. A script may want an action's own key, so that follows the action."""
    known = puppet.keys
    if given is not None:
        if given not in known and not given.startswith(KEY):
            raise InputError(f"the game has no action {quote(given)}{suggest(given, known)}", "actions", role)
        return [given, *_keys(known.get(given, [])[:1])]
    read = [name for name in (getattr(reading.actions, role),) if name in known or (name or "").startswith(KEY)]
    own = [name for name in known if not name.startswith("ui_") and not _NOT_TRIED.search(name)]
    usual = [*own, "ui_accept", "ui_up", "ui_down", "ui_right", "ui_left"]
    named = [name for word in _WORDS[role].split("|") for name in usual if word in name.lower() and name in known]
    bound = [key for name in (*read, *named)[:1] for key in known.get(name, [])[:2]]
    options = [*_key_read(reading, role), *read, *named, *_keys((*bound, *_KEYS[role])), *own]
    return list(dict.fromkeys(options))[:_MOST_TRIED]


def _key_read(reading: Reading, role: str) -> list[str]:
    return [KEY + reading.keys[role].removeprefix("KEY_").title()] if role in reading.keys else []


def _keys(names: Iterable[str]) -> list[str]:
    return [KEY + name for name in names]

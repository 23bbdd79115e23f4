"""Which of a game's input actions, or which keys, make its player jump and run."""

import re
from collections.abc import Sequence

from jumpcore.formats.godot.project import GodotProject
from jumpcore.game.reading.gdscript.movement import ScriptedMovement
from jumpcore.game.reading.gdscript.player import ScriptedPlayer
from jumpcore.game.reading.gdscript.situations import AskedInput, is_aside
from jumpcore.game.reading.roles import words

_BUILT_IN = ("ui_accept", "ui_select", "ui_up", "ui_left", "ui_right")
_NAMES = {
    "jump": (r"^jump$", r"\bjump$", r"jump", r"accept|select|space", r"\b(up|w|z)\b"),
    "left": (r"^(move |walk |run )?left$", r"left", r"^key a$"),
    "right": (r"^(move |walk |run )?right$", r"right", r"^key d$"),
    "sprint": (r"\bsprint", r"^(player )?(run|running|fast|speed ?up)$", r"^key shift$"),
}
_MOST_TRIALS = 8


def is_key(name: str) -> bool:
    return name.startswith("KEY_")


def input_map(project: GodotProject) -> list[str]:
    """The game's own actions, then those of Godot's that a platformer may use."""
    own = (key.removeprefix("input/") for key in project.settings if key.startswith("input/"))
    return list(dict.fromkeys((*own, *_BUILT_IN)))


def asked_in(code: str) -> list[AskedInput]:
    """The actions that are named in code which is not walked, such as C#."""
    calls = re.finditer(
        r"""(?i)\.(is_?action\w*|get_?(?:axis|vector|action\w+))\(\W*(\w+)["'](?:,\W*(\w+)["'])?""", code
    )
    pairs = (zip(it.groups()[1:], ("left", "right") if it[3] else ("", ""), strict=True) for it in calls)
    return [AskedInput(name, side) for pair in pairs for name, side in pair if name]


def buttons_of(player: ScriptedPlayer, asked: Sequence[AskedInput]) -> dict[str, str]:
    """What the scripts ask for as each button. Any but the sprint falls back on the input map's likeliest action."""
    mapped = input_map(player.scripts.project)
    names = sorted(dict.fromkeys(it.name for it in asked), key=is_key)
    found = {}
    for side in ("left", "right"):
        paired = [it.name for it in asked if it.side == side and not re.search("look|aim|cam|turn|rot", it.name)]
        found[side] = _by_name(side, paired) or _by_name(side, names) or next(iter(paired), None)
    others = [name for name in names if name not in found.values()]
    found["jump"] = _by_name("jump", [name for name in others if "jump" in name.lower()])
    if not found["jump"]:
        launching = (it for it in others[:_MOST_TRIALS] if ScriptedMovement(player, {"jump": it}).answers_press)
        found["jump"] = next(launching, None) or _by_name("jump", others)
    chosen = {button: name or _by_name(button, mapped) for button, name in found.items()}
    chosen["sprint"] = _by_name("sprint", [name for name in others if name != found["jump"]])
    return {button: name for button, name in chosen.items() if name}


def in_input_map(name: str, mapped: Sequence[str]) -> str:
    """Where only a part of an action's name could be read, the first action that has that part."""
    whole = name in mapped or name.startswith("ui_")
    return name if whole else next((it for it in sorted(mapped) if name.lower() in it.lower()), name)


def _by_name(button: str, names: Sequence[str]) -> str | None:
    plain = sorted(names, key=lambda name: is_aside(name) or bool(re.search("look|aim|cam|menu", name)))
    tiers = ([it for it in plain if not it.startswith("ui_") and not is_key(it)], plain)
    return next(
        (it for tier in tiers for pattern in _NAMES[button] for it in tier if re.search(pattern, words(it))), None
    )

"""Which engine a game is made with, and how often it ticks."""

import posixpath
import re

from attrs import frozen

from jumpcore.design.numbers import significant
from jumpcore.game.folder import GameFolder
from jumpcore.game.literals import Literal, numbers_in
from jumpcore.model.profiles import CUSTOM, PROFILES

# The first pattern that the player's files match names the library that moves it.
_LIBRARIES = (
    ("matter", r"\bMatter\.|\.matter\."),
    ("phaser", r"\bPhaser\b"),
    ("pymunk", r"\bpymunk\b"),
    ("rapier", r"rapier|avian"),
    ("box2d_3", r"\bb2Body_"),
    ("box2d_2", r"\bb2Body\b|\bplanck\b|love\.physics"),
)
_RATE = re.compile(r"(?i)(?:\b(?:target_?)?(?:fps|tick_?rate|frame_?rate)\s*[:=]\s*|\.tick\(|TargetFPS\()(\d\d\d?)\b")


@frozen
class GameEngine:
    key: str
    """A key of `GAME_ENGINES`."""
    profile: str
    root: str = ""
    hz: float | None = None
    """The tick rate, or None if the game's files do not give it."""

    @property
    def rate(self) -> float:
        return self.hz or PROFILES[self.profile].engine.hz


@frozen
class SavedValues:
    """What an engine's own files add to the player's scripts."""

    literals: tuple[Literal, ...] = ()
    remarks: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    box: tuple[float, float] = (0.0, 0.0)


def engine_of(folder: GameFolder, player: str, code: str, chosen: str | None) -> GameEngine:
    """`code` is the text of the player's script and of the files that go with it. `chosen` is the user's word."""

    def is_it(key: str, signs: object) -> bool:
        return key == chosen if chosen else bool(signs)

    if (settings := folder.nearest(player, "project.godot")) and is_it("godot", player.endswith((".cs", ".gd"))):
        found = {it.name: it.value for it in numbers_in(settings[0], folder.text(settings[0]))}
        flat = not re.search(r"Body3D|extends KinematicBody\s", code)
        profile = "godot_character" if flat else "godot_character_3d"
        hz = found.get("physics_ticks_per_second") or found.get("physics_fps") or 60.0
        return GameEngine("godot", profile, posixpath.dirname(settings[0]), hz)
    if is_it("unity", re.search("UnityEngine|MonoBehaviour", code)):
        root = f"/{player}".partition("/Assets/")[0].lstrip("/") if "/Assets/" in f"/{player}" else ""
        return GameEngine("unity", "unity_2d" if "2D" in code else "unity_3d", root, _unity_rate(folder, root))
    if is_it("unreal", re.search(r"GetCharacterMovement\(|UCLASS\(", code)):
        return GameEngine("unreal", "unreal")
    if is_it("gamemaker", player.endswith(".gml")):
        options = "".join(map(folder.text, folder.ending("options_main.yy", "options_main.inherited.yy")[:2]))
        speed = re.search(r'"option_game_speed": ?([1-9]\d{0,3})', options)
        return GameEngine("gamemaker", CUSTOM, hz=float(speed[1]) if speed else None)
    profile = next((key for key, pattern in _LIBRARIES if re.search(pattern, code)), CUSTOM)
    rate = _RATE.search(code)
    return GameEngine("other", profile, hz=float(rate[1]) if rate else None)


def _unity_rate(folder: GameFolder, root: str) -> float | None:
    """Newer versions save the step as a count of tiny units, which misses 0.02 s by a few nanoseconds."""
    if not (path := folder.find(posixpath.join(root, "ProjectSettings/TimeManager.asset"))):
        return None
    found = {str(it.name).rpartition(".")[2]: it.value for it in numbers_in(path, folder.text(path))}
    count = found.get("m_Count", 0) * found.get("m_Denominator", 1) / (found.get("m_Numerator") or 1)
    step = found.get("Fixed Timestep") or count
    return significant(1 / step, 4) if step > 0 else None

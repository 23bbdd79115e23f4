"""What designers' names, and the values of their properties, mean."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from jumpcore.formats.maps.meanings.meaning import CHANGES, MOVES, SURFACE, Meaning

Properties = Mapping[str, object]

NO = {"false", "0", "0.0", "no", "none", "off", "", "[]"}
# Each row is a role, whether the words are firm, a behaviour, and the words. The first row that matches a whole word,
# or its plural, decides. That is why "moving platform" is not taken for a platform.
_ROWS = (
    ("ignore", True, None, "no collision|no collide|non ?solid|not solid|non ?collid\\w+|passable"
                           "|(enemy|npc|ai|monster|camera|bullet) (collision|collider|solid|blocker)"),
    ("unmodelled", False, MOVES, "moving|movable|moveable|mover|lift|elevator|swing|swinging|rotating|pushable"),
    ("unmodelled", False, CHANGES, "crumbl\\w+|breakable|destructible|destroyable|fragile|falling|collaps\\w+"
                                   "|disappear\\w*|vanish\\w*|^secret(?=s?$)"
                                   "|(switch|switchable|toggle|timed|locked|lock|key|fake|secret|push)"
                                   " (block|platform|wall|floor|tile)"),
    ("unmodelled", False, None, "teleport(er)?|portal|warp|door|bumper|(boost|speed) ?pad|jumper|launcher|booster"
                                "|catapult|conveyor|zip ?line|grapple|geyser"),
    ("spring", False, None, "spring|springboard|trampoline|bounc(e|y|er)|(jump|launch|bounce) ?pad"),
    ("hazard", False, None, "hazard|hazardous|spike|spiked|spiky|lava|acid|kill|killing|killer|death|deadly|lethal"
                            "|damage|damaging|hurt|harmful|danger|dangerous|trap|saw|buzzsaw|thorn"
                            "|^(fire|laser|pit)(?=s?$)"),
    ("ladder", False, None, "ladder|climb|climbable|vine|rope"),
    ("one_way", False, None, "one ?way|(jump|pass|drop) ?(through|thru)|semi ?(solid|collision)|top only|shelf"
                             "|shelves"),
    ("solid", True, None, "collision|collide|collider|collidable|solid|blocked|blocking|impassable|obstacle"),
    ("ignore", False, None, "back|background|bg|backdrop|parallax|deco|decor|decoration|decal|detail|art|sky|shadow"
                            "|scenery|shading|light|overlay|coin|gem|pickup|item|enemy|enemies|mob|npc|monster|camera"
                            "|trigger|checkpoint|exit|goal|empty|air|none|bullet|boss|movement|routing|waypoint"
                            "|navigation|patrol|^path(?=s?$)"),
    ("start", False, None, "player|hero|spawn|start|entrance"),
    ("low_gravity", False, None, "(low|zero|moon) ?(gravity|grav)"),
    ("unmodelled", False, None, "water ?fall|liquid|quicksand|gravity|gate"),
    ("water", False, None, "water|underwater|swim|swimming|swimmable"),
    ("wind", False, None, "wind|updraft|^fan(?=s?$)"),
    ("one_way", False, None, "platform"),
    ("solid", False, None, "wall|ground|floor|terrain|block|brick|slope|ramp|dirt|stone|rock|land|bound|boundary"
                           "|geometry|geom"),
)  # fmt: skip
_PATTERNS = [(role, firm, does, re.compile(rf"\b({words})(e?s)?\b")) for role, firm, does, words in _ROWS]
# These give no role, but may be half of a name that is written as one word, such as "killzone".
_HALVES = re.compile(r"(pad|zone|box|area|tile|layer|point|pos|object|blade|ball|pit|jump|launch|switch|fire|ice)s?")
# These are not worth a warning when they are left out. They give no role, since a "tree" among the walls is a wall.
_HARMLESS = re.compile(
    r"\b(key|sign|torch|candle|lamp|text|label|title|tutorial|dialog(ue)?|say|info|fruit|cherry|diamond|gold|silver"
    r"|star|heart|potion|treasure|loot|collect[ai]ble|consumable|power ?up|flag|save|music|sound|particle|smoke|cloud"
    r"|tree|bush|grass|flower|leaves|window|foreground|fg|front|room|focus|data|level|^point$)(e?s)?\b"
)
_SURFACES = re.compile(r"\b(ice|icy|slippery|sticky|mud)\b")


@lru_cache(maxsize=4096)
def words_of(name: str) -> str:
    """`isSpike`, `IS_SPIKE` and `is-spike2` are all "is spike", and `Spiketrap` is "spike trap"."""
    name = unicodedata.normalize("NFKC", name[:200])  # A Japanese keyboard types full-width letters.
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return " ".join(map(_split, words))


@lru_cache(maxsize=4096)
def of_name(name: str) -> Meaning:
    words = words_of(name)
    surface = SURFACE if _SURFACES.search(words) else None
    for role, firm, behaviour, pattern in _PATTERNS:
        if pattern.search(words):
            return Meaning(name, role, firm, behaviour or surface)
    return Meaning(name, behaviour=surface)


def has_word(name: str, choices: str) -> bool:
    """Whether the name has one of these words, which are separated by |, or its plural."""
    return bool(re.search(rf"\b({choices})s?\b", words_of(name)))


def role_once_moving(name: str) -> str | None:
    """What a "moving platform", a "moving spike" or a "lift" is, apart from its moving."""
    rest = of_name(re.sub(r"\b(moving|mover|lift|elevator)s?\b", "", words_of(name)))
    if rest.role in ("solid", "one_way", "hazard") and not rest.behaviour:
        return rest.role
    return "solid" if rest.role is None and has_word(name, "lift|elevator") else None


def is_harmless(name: str) -> bool:
    return of_name(name).role == "ignore" or bool(_HARMLESS.search(words_of(name)))


def is_bare_platform(name: str) -> bool:
    """Whether "platform" is all that makes this one-way. Many games call their walls that."""
    return of_name(name).role == "one_way" and of_name(words_of(name).replace("platform", "")).role != "one_way"


def as_float(value: object) -> float | None:
    """A property's value, if it is a number of a size that a map could hold."""
    return float(text) if re.fullmatch(r"-?\d{1,7}(\.\d*)?", text := str(value).strip()) else None


def is_set(value: object) -> bool:
    return str(value).strip().lower() not in NO and as_float(value) != 0


def _split(word: str) -> str:
    """A word that is two known words run together, with a space between them."""
    if len(word) <= 30 and not _is_known(word):
        for cut in range(3, len(word) - 2):
            if _is_known(word[:cut]) and _is_known(word[cut:]):
                return f"{word[:cut]} {word[cut:]}"
    return word


def _is_known(word: str) -> bool:
    return bool(_HALVES.fullmatch(word)) or any(pattern.fullmatch(word) for *_, pattern in _PATTERNS)

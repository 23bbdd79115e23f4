"""The members of the tuning that engine code reads. The data, the structs and Unreal's loader all come from this.

A declared field that the tables do not mention becomes a member of its own name, and a group of fields becomes a
struct. The tables hold the names that games already use, where "off" is a value that changes nothing.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import Any, get_origin

from attrs import frozen

from jumpcore.export.literals import pascal_case
from jumpcore.export.parts import declaration, leaves
from jumpcore.model import Character, Engine, Jump, Phase
from jumpcore.model.params import Field, fields, is_value

COYOTE_MODES = ("ground", "wall", "ledge", "ladder")
GROUND_JUMP = "jumps.name"


@frozen
class Member:
    sources: tuple[str, ...]
    """Paths of fields. The first one that is set gives the value. A coyote rule goes by its mode."""
    off: Any
    """The value when none is set."""
    optional: bool = False
    """Whether the data leaves it out when it is off."""

    @cached_property
    def field(self) -> Field:
        return declaration(re.sub(r"(?<=\.coyote)\.\w+", "", self.sources[0]))

    @property
    def enum_name(self) -> str:
        name = pascal_case(self.sources[0].partition(".")[2].replace(".", "_"))
        return {"EventsOn": "Moment"}.get(name, name)


@frozen
class Struct:
    type_name: str
    members: dict[str, "Member | Struct"]
    switch: tuple[str, ...] = ()
    """If there are any, the struct is off until one of these fields differs from its default."""
    optional: bool = False

    def walk(self) -> Iterator["Member | Struct"]:
        yield self
        for member in self.members.values():
            yield from member.walk() if isinstance(member, Struct) else (member,)


def _from(prefix: str, names: str, off: Any = None) -> Member:
    return Member(tuple(f"{prefix}.{name}" for name in names.split()), off)


def _own(prefix: str, names: str = "", **offs: Any) -> dict[str, Member | Struct]:
    """Members that have their fields' names. Those in `names` are off at their fields' defaults."""
    defaults = {name: declaration(f"{prefix}.{name}") for name in names.split()}
    offs = {name: None if field.required else field.default for name, field in defaults.items()} | offs
    return {name: _from(prefix, name, off) for name, off in offs.items()}


def _rates(*chains: str, **shares: str) -> Struct:
    names = "acceleration", "braking", "turning", "overspeed_braking"
    rates = {name: _from("character.running", it, inf) for name, it in zip(names, chains, strict=True)}
    eased = {name: Member(_from("character.running", it).sources, None, optional=True) for name, it in shares.items()}
    return Struct("Rates", {**rates, **eased})


def _actions(mode: str, *first: str) -> Struct:
    """What each button does in a movement mode, unless the coyote rule `first` says otherwise."""
    usual: dict[str, tuple[str, ...]]
    usual = {"jump": (GROUND_JUMP,), "attack": ("character.moves.attack",), "dodge": ("character.moves.dodge",)}
    if mode == "wall":
        usual = {"jump": ("character.walls.jump",), "attack": (), "dodge": ("character.walls.dodge",)}
    elif mode == "ledge":
        usual["jump"] = "character.walls.ledge_jump", GROUND_JUMP
    chains = {button: (*(f"{rule}.{button}" for rule in first), *chain) for button, chain in usual.items()}
    return Struct("Actions", {button: Member(chain, None) for button, chain in chains.items()})


def _coyote(mode: str) -> Struct:
    """Only the ground has coyote time without a rule of its own. Each rule's duration is filled in beforehand."""
    rule, optional = f"character.coyote.{mode}", mode not in ("ground", "wall")
    members: dict[str, Member | Struct] = {
        "duration": Member((f"{rule}.duration", *["character.coyote_time"] * (mode == "ground")), 0),
        "min_speed": _from(rule, "min_speed", 0),
        "pre_jump": _from(rule, "pre_jump"),
        "actions": _actions(mode, rule),
    }
    return Struct("Coyote", members, (f"{rule}.duration",) * optional, optional)


def _with_the_rest(struct: Struct, owners: dict[str, type], passed_over: str = "") -> Struct:
    taken = {source for it in struct.walk() if isinstance(it, Member) for source in it.sources}
    rest: dict[str, Member | Struct] = {}
    for prefix, owner in owners.items():
        for name, field in fields(owner).items():
            if name in passed_over.split() or get_origin(field.type) is tuple:
                continue
            paths = list(leaves(f"{prefix}.{name}"))
            free = {it.rpartition(".")[2]: (it, declaration(it)) for it in paths if it not in taken}
            offs = {key: (it, None if leaf.required else leaf.default) for key, (it, leaf) in free.items()}
            if is_value(field.type) and len(free) == len(paths):
                inner: dict[str, Member | Struct] = {key: Member((it,), off) for key, (it, off) in offs.items()}
                rest[name] = Struct(f"{pascal_case(name)}Tuning", inner, tuple(paths), optional=True)
            else:
                rest |= {key: Member((it,), off, optional=True) for key, (it, off) in offs.items()}
    return Struct(struct.type_name, struct.members | rest)


_POGO = _own("character.pogo", "jump ticks floor_scale wall_scale glancing_scale charge_scale")
_POGO |= _own("character.pogo", charge_time=0, max_speed=inf)
_TUNING: dict[str, Member | Struct] = {
    **_own("engine", "substeps drag_rule", hz=60, integrator="exact", speed_step=0),
    **_own("character", "width height run_speed", gravity=980, drag=0, max_fall_speed=inf, jump_buffer=0),
    **_own("character.running", "standing_start", air_control=1),
    **_own("character.moves", "air_attack", fast_fall_gravity=1),
    "fast_fall_speed": _from("character", "moves.fast_fall_speed max_fall_speed", inf),
    "locked_braking": _from("character.running", "overspeed_braking", 0),
    "ground_rates": _rates(
        "acceleration",
        "braking acceleration",
        "turning acceleration",
        "overspeed_braking braking acceleration",
        easing="easing",
        friction="friction easing",
    ),
    "air_rates": _rates(
        "air_acceleration acceleration",
        "air_braking air_acceleration braking acceleration",
        "air_turning air_acceleration turning acceleration",
        "overspeed_braking air_braking air_acceleration braking acceleration",
        easing="air_easing easing",
        friction="air_friction air_easing friction easing",
    ),
    "on_ground": _actions("ground"),
    "on_wall": _actions("wall"),
    **{f"{mode}_coyote": _coyote(mode) for mode in COYOTE_MODES},
    "wall_jump_reach": _from("character.walls", "jump_reach", 0),
    "wall_slide_speed": _from("character.walls", "slide_speed"),
    "wall_slide_time": _from("character.walls", "slide_time", 0),
    "ledge_jump": Member(("character.walls.ledge_jump",), None, optional=True),
    "pogo": Struct("PogoTuning", _POGO, ("character.pogo.jump",)),
}
_JUMP: dict[str, Member | Struct] = {
    **_own("jumps", "name uncharged_scale", release_speed_scale=1, release_speed_cap=inf),
    **_own("jumps", stick_boost=0, steering_lock=0, charge_time=0),
    "aim": Struct("AimTuning", _own("jumps.aim", "mode angle time gravity_scale", apex=0, max_speed=inf)),
}
_PHASE = {
    **_own("jumps.phases", "name animation launch_speed forward_speed side_speed gravity_scale"),
    "released_gravity_scale": _from("jumps.phases", "released_gravity_scale gravity_scale", 1),
    **_own("jumps.phases", "ends_on_release min_duration", air_control=1, duration=inf, until_speed=-inf),
}

TUNING = _with_the_rest(Struct("Tuning", _TUNING), {"engine": Engine, "character": Character})
JUMP = _with_the_rest(Struct("JumpTuning", _JUMP), {"jumps": Jump}, "detector locks")
PHASE = _with_the_rest(Struct("Phase", _PHASE), {"jumps.phases": Phase}, "hang")
CUE = Struct("Cue", {"name": _from("jumps.events", "cue"), **_own("jumps.events", "surface", on="launch", time=0)})

"""The members of the tuning that engine code reads. The data, the structs and Unreal's loader all come from this.

A declared field that the tables do not mention becomes a member of its own name, and a group of fields becomes a
struct. The tables hold only the names and shapes that released exports have, so a new ability adds nothing to them.
A member is "off" when its value changes nothing.
"""

from collections.abc import Iterator, Mapping
from math import inf
from typing import Any, get_origin

from attrs import evolve, frozen

from jumpcore.export.literals import pascal_case
from jumpcore.export.parts import declaration, default_at, leaves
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
    zero_unless: tuple[str, str | bool] | None = None
    """Another field's path, and the value that it must have. With any other, this member is 0."""

    @property
    def field(self) -> Field:
        return declaration(self.sources[0])

    @property
    def enum_name(self) -> str:
        name = pascal_case(self.sources[0].partition(".")[2].replace(".", "_"))
        return {"EventsOn": "Moment"}.get(name, name)


@frozen
class Struct:
    type_name: str
    members: Mapping[str, "Member | Struct"]
    switch: tuple[str, ...] = ()
    """If there are any, the struct is off until one of these fields differs from its default."""
    optional: bool = False

    def walk(self) -> Iterator["Member | Struct"]:
        yield self
        for member in self.members.values():
            yield from member.walk() if isinstance(member, Struct) else (member,)


def _from(prefix: str, names: str, off: Any = None) -> Member:
    return Member(tuple(f"{prefix}.{name}" for name in names.split()), off)


def _own(prefix: str, names: str = "", **offs: Any) -> dict[str, Member]:
    """Members that have their fields' names. Those in `names` are off at their fields' defaults."""
    offs = {name: default_at(f"{prefix}.{name}") for name in names.split()} | offs
    return {name: _from(prefix, name, off) for name, off in offs.items()}


def _rates(*chains: str, **shares: str) -> Struct:
    names = "acceleration", "braking", "turning", "overspeed_braking"
    rates = {name: _from("character.running", it, inf) for name, it in zip(names, chains, strict=True)}
    eased = {name: evolve(_from("character.running", it), optional=True) for name, it in shares.items()}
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
    """A rule with no duration lasts the character's coyote time. Only the ground needs no rule of its own."""
    rule, optional = f"character.coyote.{mode}", mode not in ("ground", "wall")
    has_rule = None if mode == "ground" else (f"{rule}.mode", mode)
    duration = Member((f"{rule}.duration", "character.coyote_time"), 0, zero_unless=has_rule)
    members = {"duration": duration, **_own(rule, min_speed=0, pre_jump=None)}
    return Struct("Coyote", {**members, "actions": _actions(mode, rule)}, (f"{rule}.mode",) * optional, optional)


def _with_the_rest(struct: Struct, owners: dict[str, type], passed_over: str = "") -> Struct:
    """Adds a member for each field of the owners that the struct does not read yet."""
    taken = {source for it in struct.walk() if isinstance(it, Member) for source in it.sources}
    members = dict(struct.members)
    for prefix, owner in owners.items():
        for name, field in fields(owner).items():
            if name in passed_over.split() or get_origin(field.type) is tuple:
                continue
            paths = tuple(leaves(f"{prefix}.{name}"))
            free = {it.rpartition(".")[2]: Member((it,), default_at(it)) for it in paths if it not in taken}
            if is_value(field.type) and len(free) == len(paths):
                members[name] = Struct(f"{pascal_case(name)}Tuning", free, paths, optional=True)
            else:
                members |= {key: evolve(member, optional=True) for key, member in free.items()}
    return Struct(struct.type_name, members)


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
_HANG_STOPS = "launch_speed", "forward_speed", "side_speed", "gravity_scale", "released_gravity_scale", "air_control"
_PHASE |= {name: evolve(_PHASE[name], zero_unless=("jumps.phases.hang", False)) for name in _HANG_STOPS}
_CUE = {"name": _from("jumps.events", "cue"), **_own("jumps.events", "surface", on="launch")}
_CUE["time"] = Member(("jumps.events.time",), 0, zero_unless=("jumps.events.on", "time"))

TUNING = _with_the_rest(Struct("Tuning", _TUNING), {"engine": Engine, "character": Character})
JUMP = _with_the_rest(Struct("JumpTuning", _JUMP), {"jumps": Jump}, "detector locks")
PHASE = _with_the_rest(Struct("Phase", _PHASE), {"jumps.phases": Phase}, "hang")
CUE = Struct("Cue", _CUE)

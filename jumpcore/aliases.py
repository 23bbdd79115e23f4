"""Released names that have since been renamed or moved. Importing `jumpcore` puts each back, beside its new one.

Nothing in Hangtime uses these, so the browser never loads this module.
"""

import sys
from functools import wraps
from importlib import import_module
from operator import attrgetter
from types import ModuleType
from typing import Any

from jumpcore.abilities.corner_correction.shift import way_round
from jumpcore.model import Passage, abilities
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.player import Player
from jumpcore.reach.reach import Reach
from jumpcore.reach.routes import Route

HandLink = Passage
ATTRIBUTES: dict[type, dict[str, str]] = {
    Player: {"grace": "coyote"},
    Reach: {"beyond": "doubts", "link": "hop", "links_from": "hops_from"},
    Route: {"links": "hops"},
}
"""For each class, its old names with their new ones."""
MODULES = """
    design.frame_rates design.games.giving_back design.games.starting design.gaps design.keeping design.logs
    design.logs.comparing design.logs.fitting design.metrics design.new_jump design.pausing design.playground
    design.solver design.to_curve design.to_phases design.units formats.jump_links formats.library_changes
    formats.library_csv formats.library_merge formats.link formats.position_log formats.replay_file levels levels.ai
    levels.ai.search levels.checks levels.reach levels.retune model.agent model.cues model.curve model.detector
    model.goals model.jump model.level model.marker motion.world
""".split()  # noqa: SIM905
"""Modules that defined public names, and are gone. Each still gives those names."""


def _public_name(name: str) -> Any:
    if name not in import_module("jumpcore").__all__:
        raise AttributeError(name)
    return getattr(import_module("jumpcore"), name)


def _alias(new: str) -> property:
    return property(attrgetter(new), lambda self, value: setattr(self, new, value))


@wraps(_init := Player.__init__)
def _init_player(self: Player, *by_position: Any, **named: Any) -> None:
    old = {new: named.pop(name) for name, new in ATTRIBUTES[Player].items() if name in named}
    _init(self, *by_position, **named | old)


for _cls, _names in ATTRIBUTES.items():
    for _old, _new in _names.items():
        setattr(_cls, _old, getattr(_cls, _new) if callable(getattr(_cls, _new, None)) else _alias(_new))
setattr(Player, "__init__", _init_player)  # noqa: B010
setattr(World, "way_round", way_round)  # noqa: B010

vars(abilities)["__getattr__"] = _public_name
vars(import_module("jumpcore.model"))["HandLink"] = HandLink
import_module("jumpcore.model").__all__.append("HandLink")
for _name in MODULES:
    _parent, _, _child = f"jumpcore.{_name}".rpartition(".")
    _module = sys.modules[f"jumpcore.{_name}"] = ModuleType(f"jumpcore.{_name}")
    vars(_module).update(__getattr__=_public_name, __path__=[])
    setattr(import_module(_parent), _child, _module)

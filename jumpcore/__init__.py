"""Jumps for games, tick for tick. The names in `__all__` are the public API, and every module below is private.

docs/library.md names the few exceptions, and shows the API in use.
"""

from jumpcore.aliases import HandLink
from jumpcore.design.convert.to_curve import to_curve
from jumpcore.design.convert.to_phases import to_phases
from jumpcore.design.convert.units import convert_units
from jumpcore.design.fit.difference import Difference, compare_log
from jumpcore.design.fit.log_fit import Fitted, fit_log
from jumpcore.design.games.from_game import project_from_game
from jumpcore.design.games.to_game import give_back
from jumpcore.design.measure.frame_rates import study_rates
from jumpcore.design.measure.gaps import Sheet, metrics_sheet
from jumpcore.design.measure.metrics import Metrics, simulate
from jumpcore.design.measure.playground import playground
from jumpcore.design.solve.locks import keep_feel
from jumpcore.design.solve.new_jump import new_project
from jumpcore.design.solve.solver import Solution, solve
from jumpcore.design.steps import finish
from jumpcore.errors import InputError
from jumpcore.formats.navlinks import export_jump_links
from jumpcore.formats.project_file import read_project, read_replay, write_project
from jumpcore.formats.sharing.link import View, make_link, read_link
from jumpcore.formats.tables.library_changes import Merged
from jumpcore.formats.tables.library_csv import write_library
from jumpcore.formats.tables.library_merge import merge_library
from jumpcore.formats.tables.position_log import Log, read_log
from jumpcore.model import (
    Aim,
    Character,
    Check,
    Coyote,
    Dash,
    Detector,
    Engine,
    Event,
    Fixture,
    Glide,
    Goals,
    Jump,
    Key,
    Knob,
    Level,
    Moves,
    Pad,
    Passage,
    Phase,
    Pickup,
    Pogo,
    Point,
    Project,
    Replay,
    Run,
    Running,
    Solid,
    Target,
    Track,
    Walls,
    Wind,
    Zone,
)
from jumpcore.model.game import Game
from jumpcore.model.levels.agent import Agent
from jumpcore.model.levels.marker import Marker
from jumpcore.model.profiles import PROFILES
from jumpcore.motion.aiming import NoArc, Shot, aim
from jumpcore.motion.curve import Curve, curve_of
from jumpcore.motion.flight import TAP, Flight, fly
from jumpcore.motion.geometry.world import World
from jumpcore.motion.play.control import play_tick, spawn
from jumpcore.motion.play.player import Player
from jumpcore.motion.play.replaying import run_replay
from jumpcore.motion.play.rules import Rules
from jumpcore.motion.state import Input, State, launch
from jumpcore.motion.step import step
from jumpcore.motion.tuning import Tuning
from jumpcore.reach.ai.search import plan_jump
from jumpcore.reach.checks import run_checks
from jumpcore.reach.reach import Reach
from jumpcore.reach.retune import compare, compare_rates

__all__ = [
    "PROFILES", "TAP", "Agent", "Aim", "Character", "Check", "Coyote", "Curve", "Dash", "Detector", "Difference",
    "Engine", "Event", "Fitted", "Fixture", "Flight", "Game", "Glide", "Goals", "HandLink", "Input", "InputError",
    "Jump", "Key", "Knob", "Level", "Log", "Marker", "Merged", "Metrics", "Moves", "NoArc", "Pad", "Passage", "Phase",
    "Pickup", "Player", "Pogo", "Point", "Project", "Reach", "Replay", "Rules", "Run", "Running", "Sheet", "Shot",
    "Solid", "Solution", "State", "Target", "Track", "Tuning", "View", "Walls", "Wind", "World", "Zone", "aim",
    "compare", "compare_log", "compare_rates", "convert_units", "curve_of", "export_jump_links", "finish", "fit_log",
    "fly", "give_back", "keep_feel", "launch", "make_link", "merge_library", "metrics_sheet", "new_project",
    "plan_jump", "play_tick", "playground", "project_from_game", "read_link", "read_log", "read_project", "read_replay",
    "run_checks", "run_replay", "simulate", "solve", "spawn", "step", "study_rates", "to_curve", "to_phases",
    "write_library", "write_project",
]  # fmt: skip

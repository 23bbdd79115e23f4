"""What a project is: frozen values that check themselves when they are made."""

from jumpcore.abilities.coyote.settings import Coyote
from jumpcore.abilities.dash.settings import Dash
from jumpcore.abilities.glide.settings import Glide
from jumpcore.abilities.lift.settings import Track
from jumpcore.abilities.locks.settings import Pickup
from jumpcore.abilities.pogo.settings import Pogo
from jumpcore.abilities.pole.settings import Detector
from jumpcore.abilities.zone.settings import Wind, Zone
from jumpcore.model.abilities import Moves, Running, Walls
from jumpcore.model.jumps.cues import Event
from jumpcore.model.jumps.curve import Key
from jumpcore.model.jumps.goals import Goals
from jumpcore.model.jumps.jump import Aim, Jump, Phase
from jumpcore.model.knob import Knob, Pad
from jumpcore.model.levels.checks import Check, Passage
from jumpcore.model.levels.level import Fixture, Level, Target
from jumpcore.model.levels.solid import Solid
from jumpcore.model.physics import Character, Engine
from jumpcore.model.point import Point
from jumpcore.model.project import Project
from jumpcore.model.replay import Replay, Run

__all__ = [
    "Aim", "Character", "Check", "Coyote", "Dash", "Detector", "Engine", "Event", "Fixture", "Glide", "Goals", "Jump",
    "Key", "Knob", "Level", "Moves", "Pad", "Passage", "Phase", "Pickup", "Pogo", "Point", "Project", "Replay", "Run",
    "Running", "Solid", "Target", "Track", "Walls", "Wind", "Zone",
]  # fmt: skip

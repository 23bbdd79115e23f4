"""What play sends to the page."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from hangtime.editor.shell.description import PlayEffect
from jumpcore.motion.state import Vector


class PlayButtonsPart(TypedDict):
    playing: bool
    recorded: bool


class PlayBarData(TypedDict):
    ghost: str | None  # The name of the tuning that can be swapped in.
    swapped: bool
    paused: bool
    speed: float
    speeds: Sequence[float]
    fromAbove: bool | None
    sources: Sequence[str]
    watching: str | None
    message: str
    controls: Sequence[tuple[Sequence[str], str]]  # The names of some controls, and what they do.


class FramingData(TypedDict):
    width: float
    height: float
    grid: float
    units: str


class SolidData(TypedDict):
    kind: str
    outline: Sequence[tuple[float, float]]
    bounds: tuple[float, float, float, float]
    box: bool
    open: bool
    z: tuple[float, float] | None
    spring: bool
    drops: bool  # Whether down with jump passes through it.
    changes: bool  # Whether it opens, crumbles or breaks.
    label: str | None
    path: Sequence[tuple[float, float]]  # The line that its middle follows, if it moves.


class FixtureData(TypedDict):
    kind: str
    name: str
    points: Sequence[Vector]


class DrawingData(TypedDict):
    """What the canvas's kinds of item have drawn for play. Each colour is the name of a CSS variable."""

    rows: Mapping[str, Sequence[Sequence[Any]]]  # A `Sketch`'s rows, by layer.
    captions: Sequence[tuple[str, tuple[float, float, float, float], str]]


class SceneData(TypedDict):
    solids: Sequence[SolidData]
    fixtures: Sequence[FixtureData]
    pickups: Sequence[tuple[float, float, float, float]]
    floor: bool
    start: Vector
    up: tuple[float, float]
    right: tuple[float, float]


class PoseData(TypedDict):
    stamp: float
    time: float
    at: Vector
    compared: Vector | None
    moved: Sequence[tuple[float, float]]  # How far each solid that has a path is from its own place.


class TrailData(TypedDict):
    fresh: bool  # Whether these marks replace the earlier ones.
    marks: Sequence[tuple[str, float, Vector, str]]  # The kind, time, position and text of each.


class PlayStatusData(TypedDict):
    tick: int
    length: int | None
    period: float
    whole: bool
    fromAbove: bool
    box: tuple[float, float]
    mode: str
    facing: tuple[float, float]
    doing: str
    animation: str | None
    colour: str
    charge: float | None
    goal: Vector | None


class ProgressData(TypedDict):
    """Indices of the scene's pickups and solids."""

    taken: Sequence[int]
    gone: Sequence[int]
    going: Sequence[int]  # Solids that have begun to crumble.


class PlayNews(PlayEffect, total=False):
    """Only what has changed since the last news."""

    framing: FramingData
    scene: SceneData
    drawing: DrawingData
    trail: TrailData
    earlier: TrailData
    compared: TrailData
    cut: PoseData
    poses: Sequence[PoseData]
    status: PlayStatusData
    progress: ProgressData

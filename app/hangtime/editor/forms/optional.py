"""Which parameters wait under Add, although they have a value of their own when they are left out."""

from jumpcore import Jump, Level, Phase, Point, Solid
from jumpcore.model import Detector, Event, Fixture, Pogo

_TUCKED_AWAY: dict[type, tuple[str, ...]] = {
    Phase: ("hang", "animation"),
    Jump: ("uncharged_scale",),
    Pogo: ("ticks", "floor_scale", "wall_scale", "glancing_scale", "charge_scale"),
    Detector: ("distance_weight", "angle_weight", "by_camera"),
    Event: ("surface",),
    Level: ("turn", "gravity_angle", "camera_angle"),
    Solid: ("surface",),
    Fixture: ("surface",),
    Point: ("z",),
}


def is_tucked_away(owner: object, name: str) -> bool:
    """Such a one has a row while it is off its default, or once it has been added or edited."""
    return name in _TUCKED_AWAY.get(type(owner), ())

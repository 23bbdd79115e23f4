"""The parameters that have a default value, but are listed under Add until they are used."""

from jumpcore import Jump, Level, Phase, Point, Solid
from jumpcore.abilities.dash.settings import Dash
from jumpcore.model import Detector, Event, Fixture, Pogo, Track, Wind

_TUCKED_AWAY: dict[type, tuple[str, ...]] = {
    Phase: ("hang", "animation"),
    Jump: ("release_every_tick", "follows_button", "uncharged_scale"),
    Pogo: ("ticks", "floor_scale", "wall_scale", "glancing_scale", "charge_scale"),
    Dash: ("up_scale", "down_scale"),
    Detector: ("distance_weight", "angle_weight", "by_camera"),
    Event: ("surface",),
    Level: ("turn", "gravity_angle", "camera_angle"),
    Solid: ("drop_through", "spring_way", "surface"),
    Fixture: ("surface",),
    Point: ("z",),
    Track: ("delay", "loop"),
    Wind: ("x", "y"),
}


def is_tucked_away(owner: object, name: str) -> bool:
    """Such a parameter has a row only while it differs from its default, or after it was added or edited."""
    return name in _TUCKED_AWAY.get(type(owner), ())

"""The capsule in which a jump looks for a pole or a ledge to go to."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.params import LENGTH, Number, Param, Value


def _offset(label: str, help: str, start: float) -> Number:
    return Number(label, help, LENGTH, usual=(-2, 8), step=0.02, start=start)


def _weight(label: str, help: str) -> Number:
    return Number(label, help, "×", low=0, high=1000, usual=(0, 3))


@frozen(kw_only=True, cache_hash=True)
class Detector(Value):
    """The middles of its two round ends are measured from the feet. The candidate with the lowest score is chosen."""

    tucked_away = "distance_weight", "angle_weight", "by_camera"
    near_forward: Annotated[float, _offset("Near end, ahead", "How far ahead the capsule starts.", 2)]
    near_up: Annotated[float, _offset("Near end, up", "How far above the feet the capsule starts.", 0.5)]
    far_forward: Annotated[float, _offset("Far end, ahead", "How far ahead the capsule ends.", 5)]
    far_up: Annotated[float, _offset("Far end, up", "How far above the feet the capsule ends.", 0.5)]
    radius: Annotated[
        float, Number("Radius", "Half the capsule's width.", LENGTH, positive=True, usual=(0, 4), step=0.02, start=1.5)
    ]
    distance_weight: Annotated[float, _weight("Distance counts", "The score for lying at the capsule's far tip.")] = 1.0
    angle_weight: Annotated[float, _weight("Angle counts", "The score for lying at 90° from the facing.")] = 1.0
    by_camera: Annotated[
        bool, Param("Along the camera", "Ahead is where the camera looks, along which depth is hard to judge.")
    ] = False

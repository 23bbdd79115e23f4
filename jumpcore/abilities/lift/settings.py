"""`solid.path` and `character.platform_speed_share`."""

from typing import Annotated

from attrs import frozen

from jumpcore.errors import InputError
from jumpcore.limits import MAX_FIXTURE_POINTS
from jumpcore.model.params import SPEED, Items, Number, Param, Value
from jumpcore.model.point import X


@frozen(kw_only=True, cache_hash=True)
class Track(Value):
    tucked_away = "delay", "loop"
    by: Annotated[
        tuple[tuple[float, float], ...],
        Items("Stops", "Where it goes, as [dx, dy] from its own place.", MAX_FIXTURE_POINTS, least=1),
    ]
    speed: Annotated[
        float, Number("Path speed", "How fast it travels.", SPEED, positive=True, usual=(0, 6), step=0.02, start=1.5)
    ]
    pause: Annotated[float, Number("Pause", "How long it waits at each end.", "s", low=0, usual=(0, 3))] = 0.0
    delay: Annotated[
        float, Number("Delay", "How long it waits before it first sets off.", "s", low=0, usual=(0, 3))
    ] = 0.0
    loop: Annotated[
        bool, Param("Loop", "From its last stop it goes straight to its own place, and pauses only there.")
    ] = False

    def _check(self) -> None:
        for index, (x, y) in enumerate(self.by):
            if fault := X.fault(x) or X.fault(y):
                raise InputError(fault, "by", index)


OptionalTrack = Annotated[Track | None, Param("Path", "Makes it move: through some stops and back, over and over.")]
Share = Annotated[
    float | None,
    Number("Platform speed", "The share of a moving floor's velocity that is kept on leaving it.", "×",
           low=0, high=10, usual=(0, 1), start=1),
]  # fmt: skip

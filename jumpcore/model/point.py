"""A place in a level. Y is up."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.params import LENGTH, Number, Value

X = Number("X", "Position to the right.", LENGTH)


@frozen(kw_only=True)
class Point(Value):
    tucked_away = ("z",)
    x: Annotated[float, X]
    y: Annotated[float, Number("Y", "Position upwards.", LENGTH)]
    z: Annotated[float, Number("Z", "Position in depth.", LENGTH)] = 0.0

    @property
    def xyz(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z

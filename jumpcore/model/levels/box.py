"""The fields that the boxes of a level share, such as pickups and zones."""

from typing import Annotated

from jumpcore.model.params import LENGTH, Number, Param

Bounds = tuple[float, float, float, float]
"""Left, bottom, right, top."""

Left = Annotated[float, Number("X", "Left edge.", LENGTH)]
Bottom = Annotated[float, Number("Y", "Bottom edge.", LENGTH)]
Width = Annotated[float, Number("Width", "From left edge to right.", LENGTH, positive=True)]
Height = Annotated[float, Number("Height", "From bottom edge to top.", LENGTH, positive=True)]
DrawnByHand = Annotated[
    bool, Param("Drawn by hand", "It is not from the level's map, so it stays when that is imported again.")
]

"""Where the feel sliders stand."""

from attrs import define, frozen

from jumpcore import Jump
from jumpcore.design.solve.feel import Feel


@frozen(eq=False)
class Feeling:
    """Where the feel sliders stand. They count from `start` for as long as the project has what they `made` of it."""

    start: Jump
    feel: Feel
    made: object
    earlier: "Feeling | None" = None  # For undo to come back to.


@define
class FeelState:
    feeling: Feeling | None = None

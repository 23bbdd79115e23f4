"""A zone of a level."""

from typing import Annotated

from attrs import frozen

from jumpcore.model.levels.box import Bottom, DrawnByHand, Height, Left, Width
from jumpcore.model.params import ACCELERATION, SPEED, JumpName, Name, Number, Pair, Param, Value, multiplier


@frozen(kw_only=True, cache_hash=True)
class Wind(Pair):
    tucked_away = "x", "y"
    x: Annotated[
        float, Number("Wind across", "Acceleration to the right.", ACCELERATION, usual=(-30, 30), step=0.05)
    ] = 0.0
    y: Annotated[float, Number("Wind up", "Acceleration upwards.", ACCELERATION, usual=(-30, 30), step=0.05)] = 0.0


CALM = Wind()


@frozen(kw_only=True, cache_hash=True)
class Zone(Value):
    """It acts while the middle of the character's box is inside. Of several, the last to set a field has it."""

    id: Annotated[str | None, Name("Name", "What messages call it.")] = None
    x: Left
    y: Bottom
    width: Width
    height: Height
    gravity_scale: Annotated[float | None, multiplier("Gravity scale", "Multiplies gravity here.", 2, 0.25)] = None
    max_fall_speed: Annotated[
        float | None,
        Number("Fall cap", "Takes the place of the character's fall cap here.", SPEED,
               positive=True, usual=(0, 12), step=0.05, start=2),
    ] = None  # fmt: skip
    run_scale: Annotated[
        float | None, multiplier("Run scale", "Multiplies the run speed here, in the air too.", 2, 0.6)
    ] = None
    wind: Annotated[Wind, Param("Wind", "An acceleration, as [x, y].")] = CALM
    jump: Annotated[
        str | None, JumpName("Stroke", "The jump that the button makes here, as often as it is pressed.")
    ] = None
    guessed: Annotated[
        bool,
        Param("Numbers guessed", "The map did not give them, so reach gives no verdict that depends on this zone. "
              "Switch this off once they are the game's."),
    ] = False  # fmt: skip
    drawn: DrawnByHand = False

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.x + self.width, self.y + self.height

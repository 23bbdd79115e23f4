"""A solid's `spring`, `spring_way` and `spring_guessed`, and a jump's `follows_button`."""

from typing import Annotated

from jumpcore.model.jumps.usual_jump import usual_hop
from jumpcore.model.params import Choice, JumpName, Param

SIGNS = {"top": 0, "left": -1, "right": 1}

Spring = Annotated[str | None, JumpName("Spring", "Touching its top makes this jump.", usual_hop("spring", 2.5))]
Way = Annotated[
    str,
    Choice(
        "Spring faces",
        "Left or right turns the character that way for the jump's forward speed, and a box springs on that side too.",
        {"top": "Up", "left": "Left", "right": "Right"},
    ),
]
Guessed = Annotated[
    bool,
    Param("Strength guessed", "The map did not give it, so reach gives no verdict that depends on this spring. "
          "Switch this off once its jump is the game's."),
]  # fmt: skip
FollowsButton = Annotated[
    bool,
    Param("Hold on a spring", "Made by a spring, it is let go unless jump is held. Otherwise it is held throughout."),
]

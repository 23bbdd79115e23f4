"""A solid's `spring_way`, and a jump's `follows_button`."""

from typing import Annotated

from jumpcore.model.params import Choice, Param

SIGNS = {"top": 0, "left": -1, "right": 1}

Way = Annotated[
    str,
    Choice(
        "Spring faces",
        "Left or right turns the character that way for the jump's forward speed, and a box springs on that side too.",
        {"top": "Up", "left": "Left", "right": "Right"},
    ),
]
FollowsButton = Annotated[
    bool,
    Param("Hold on a spring", "Made by a spring, it is let go unless jump is held. Otherwise it is held throughout."),
]

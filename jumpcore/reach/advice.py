"""What a designer can do about a verdict that is unproven."""

from jumpcore.reach.difficulty.rating import NOT_WIDE_ENOUGH

_TRY = "Try it in Play: if you get there, draw a passage"
# The first advice whose words are in the reason is given.
_ADVICE = (
    (NOT_WIDE_ENOUGH, "An easier way may exist, but none was found. Ease that step, or lower the least window."),
    ("spawn is outside", "Drag the spawn into the room."),
    ("does not fit at the spawn", "Drag the spawn to a free place, or make the character smaller."),
    ("nowhere to stand", "Pick the check's ends again."),
    ("a guess", "Select the zone or the spring, give it your game's numbers, and switch its “guessed” off."),
    ("found no input", f"It may need a perfect input. {_TRY}. To settle it, move the platform nearer or further."),
    ("round feet", "Try it in your game: if you get there, draw a passage. To shut it off, raise the ledge."),
    (
        "is not modelled",
        "If it can take the player there, draw a passage. If not, import the map again with it set to Left out.",
    ),
    ("slice", "Reach works at z = 0. Move it there, or draw a passage for a way that goes round in depth."),
    ("more than", f"There were too many ways to work through. {_TRY}."),
    ("bound", f"With that in play, nothing can be ruled out. {_TRY}. To rule it out, take that away."),
    ("every way to it", "Settle the unproven surfaces on the way to it first."),
)


def advice(reason: str) -> str:
    """What to do about the reason of an unproven hop, surface or check."""
    usual = f"It was neither played nor ruled out. {_TRY}."
    return next((text for words, text in _ADVICE if words in reason), usual)

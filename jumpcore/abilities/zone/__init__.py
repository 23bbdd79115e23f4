"""Water, wind and low gravity: boxes of a level in which the character moves differently."""

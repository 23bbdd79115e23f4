"""Import maps from level editors."""

"""Questions about a level."""

"""Play mode: the clock, an attempt and its trail, the recordings, and what the page is told to draw."""

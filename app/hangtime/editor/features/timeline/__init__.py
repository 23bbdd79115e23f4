"""The timeline: its layout, what is drawn on it, and what the pointer does there."""

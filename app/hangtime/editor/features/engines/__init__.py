"""The project's engine and units, and the offer to keep the feel when the engine changes."""

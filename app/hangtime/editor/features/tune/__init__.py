"""Tune mode: the selected jump's arc and figures, the pin, and designing by result or by feel."""

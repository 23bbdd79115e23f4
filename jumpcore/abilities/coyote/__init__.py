"""Coyote time: what the buttons still do just after a footing has gone."""

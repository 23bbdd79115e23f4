"""Bouncing off everything, with the speed of the impact."""

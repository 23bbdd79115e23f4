"""Solids that travel along a path, and the speed that they lend."""

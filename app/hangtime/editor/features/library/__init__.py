"""The lists of jumps and levels."""

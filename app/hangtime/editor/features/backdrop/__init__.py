"""A picture behind a level, to trace."""

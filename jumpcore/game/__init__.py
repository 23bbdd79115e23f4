"""A user's own game: finding things in it, measuring it, turning its numbers and writing them back."""

"""A jump logged in the real game, shown over the tuning."""

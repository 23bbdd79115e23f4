"""A jump logged in the real game, shown over the tuning. Nothing here is imported until a log is opened."""

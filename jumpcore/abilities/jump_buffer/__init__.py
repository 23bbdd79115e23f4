"""A press of jump that waits until it can be used."""

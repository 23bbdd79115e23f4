"""Edits to phases and keys, as they are made on a timeline."""

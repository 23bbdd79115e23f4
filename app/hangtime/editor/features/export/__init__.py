"""The export dialog. Only its choices are imported before it is opened."""

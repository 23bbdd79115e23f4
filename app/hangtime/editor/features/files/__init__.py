"""Examples, opening and saving files, and the autosave."""

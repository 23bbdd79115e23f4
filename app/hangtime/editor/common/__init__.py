"""Plain values and functions that any part of the editor may use. None of them knows about the store."""

"""The dialog that compares the selected jump at other frame rates."""

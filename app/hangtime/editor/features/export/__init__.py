"""The export dialog. Its view and its files are imported only when it is opened."""

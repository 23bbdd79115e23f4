"""The projects in the Examples menu."""

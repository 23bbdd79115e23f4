"""Levels typed as text or saved from a spreadsheet."""

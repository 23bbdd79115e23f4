"""Holding a button to charge a jump."""

"""A solid whose top launches a jump."""

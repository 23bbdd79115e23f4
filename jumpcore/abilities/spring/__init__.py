"""A solid that launches a jump from its top, or from one side too."""

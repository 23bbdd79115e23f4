"""What a jump measures over flat ground: its metrics, gaps, traps and spread over tick rates."""

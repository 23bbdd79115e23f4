"""Find by experiment which of a game's numbers feed which fields of its tuning, and how."""

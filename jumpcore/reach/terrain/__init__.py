"""A level as reach sees it: surfaces, openings, and free space cut into cells."""

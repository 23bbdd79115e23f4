"""What changes in a level as it is played: pickups, doors, unlocked abilities, and blocks that crumble or break."""

"""How height and the greatest distance go with time, for every jump and fall that the bound follows."""

"""From the results that a designer asks for to the numbers that give them."""

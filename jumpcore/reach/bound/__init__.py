"""All that a character could possibly get to. What is outside it is unreachable."""

"""Controls for parameters: the rows that describe them, and the commands that set them."""

"""One class for each kind of item on the canvas. `base.py` says what a kind can do, and `kinds.py` lists them."""

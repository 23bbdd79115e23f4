"""One class for each kind of canvas item. `shared/base.py` says what a kind can do, and `kinds.py` lists them."""

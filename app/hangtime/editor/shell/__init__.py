"""What every feature runs in: the store, the history, the command table, the views and the bridge to the page."""

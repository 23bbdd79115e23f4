"""One folder for each feature. `hangtime.editor.app` lists them, and none imports another."""

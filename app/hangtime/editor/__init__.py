"""The Panel app, which runs in a Pyodide worker. `app` puts it together."""

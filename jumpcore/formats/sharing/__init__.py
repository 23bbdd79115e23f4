"""A project in a URL, and the snippets that show it."""

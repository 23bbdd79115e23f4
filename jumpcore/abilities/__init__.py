"""One folder for each ability. docs/architecture.md says what a folder holds."""

"""The bound for water, wind and low gravity."""

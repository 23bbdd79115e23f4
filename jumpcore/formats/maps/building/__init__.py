"""Build a level from the parts of a map, once each part has a role."""

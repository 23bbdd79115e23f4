"""Maps from the Tiled editor, in XML or JSON."""

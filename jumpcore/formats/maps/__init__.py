"""Levels from other editors' maps.

One of the `readers` turns a file into a `Map` of layers. `meanings` gives each part of a layer a role, `building`
makes a `Level` from the parts, and `summary` tells the designer what became of each.
"""

"""MIDI: the page forwards bytes, and all that they mean is worked out here."""

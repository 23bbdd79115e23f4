"""Moving a rising head past a corner that it only clips."""

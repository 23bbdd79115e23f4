"""From a recording to the plainest tuning that moves alike."""

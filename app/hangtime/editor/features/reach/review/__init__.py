"""The review of a retune: the baseline beside the present tuning, in a dialog that a link can open."""

"""Whether a patient kept to its script."""

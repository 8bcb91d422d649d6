"""The roles that need no model: baselines for practice, and controls for the marking."""

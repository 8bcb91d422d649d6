"""Work on finished runs and whole banks."""

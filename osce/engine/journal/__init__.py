"""A run on disk: its manifest, its gradings, and a journal for each attempt."""

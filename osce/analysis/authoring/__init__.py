"""Tools for the people who write stations."""

"""Readers of what models write. Each declines rather than guesses, and none raises."""

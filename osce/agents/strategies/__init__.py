"""The built-in strategies. Each uses only the public API, so each is also an example."""

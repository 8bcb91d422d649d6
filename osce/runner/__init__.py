"""Starting, resuming and regrading runs."""

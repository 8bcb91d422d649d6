"""Several runs side by side: what to call them, how their conditions differ, and who won."""

"""Where cases and prompts are found."""

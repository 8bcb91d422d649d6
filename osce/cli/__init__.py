"""The `osce` command."""

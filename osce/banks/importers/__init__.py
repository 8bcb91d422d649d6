"""Other people's formats, turned into cases."""

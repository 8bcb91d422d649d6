"""The kinds of exam, a folder for each."""

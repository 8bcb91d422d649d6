"""Types, file readers and statistics, which every other package builds on."""

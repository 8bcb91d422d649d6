"""`osce serve`: people sit stations, and teachers read and mark runs, in a browser."""

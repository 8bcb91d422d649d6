"""Finding and importing cases and questions."""

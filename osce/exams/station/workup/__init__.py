"""The work-up: reading a student's orders, finding their results, and pricing them."""

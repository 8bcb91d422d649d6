"""Written multiple-choice questions: finding them, reading them, and varying them."""

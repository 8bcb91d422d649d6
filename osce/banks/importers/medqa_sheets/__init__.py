"""MedQA-CS's standardized-patient sheets, read by their kinds of layout."""

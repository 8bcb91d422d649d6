"""The student, the patient and the examiner."""

"""Examining an examiner: on answers whose right marks are known, and against other markers."""

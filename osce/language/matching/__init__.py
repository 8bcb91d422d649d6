"""Matching free text to the lines of a case, without a model API."""

"""Judges each line of an answer. It knows nothing of points."""

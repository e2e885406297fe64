"""Notation, equivalence and figures. Pure: it knows nothing of problems or points."""

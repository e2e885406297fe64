"""Plane geometry: statements, exact figures, theorems, and the search for derivations."""

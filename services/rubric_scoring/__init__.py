"""Turns findings into marks, by the problem's scheme."""

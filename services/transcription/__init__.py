"""Turns an answer into numbered lines."""

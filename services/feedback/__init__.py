"""Puts marks into words for the student."""

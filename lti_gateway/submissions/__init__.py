"""Accepting work: stored, and relayed to the broker."""

"""Checks the simplifying of a ratio, such as 50 cm : 2 m = 50 : 200 = 1 : 4."""

from services.proof_check.algebra.ratios.checking import check, preview, validate

__all__ = ["check", "preview", "validate"]

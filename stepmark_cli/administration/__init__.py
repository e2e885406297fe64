"""`stepmark platform`, `keys` and `doctor`."""

"""`stepmark platform`, `keys`, `moodle` and `doctor`."""

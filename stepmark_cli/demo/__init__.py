"""`stepmark demo`: the whole system, and a practice LMS to open it from."""

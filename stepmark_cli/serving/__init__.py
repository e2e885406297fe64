"""`stepmark serve`: running roles."""

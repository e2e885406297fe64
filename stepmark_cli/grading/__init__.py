"""`stepmark grade` and `stepmark check`: marking files, with no server."""

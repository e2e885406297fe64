"""Work handed in on the LMS's own page: noticed, fetched, and given to the same pipeline."""

"""Problem files: their format, how they are read, and each student's variant."""

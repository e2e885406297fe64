"""A mark's life: recorded, reviewed, appealed and marked again."""

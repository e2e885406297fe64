"""Getting each grade into the gradebook: once, in order, and never over a teacher's own."""

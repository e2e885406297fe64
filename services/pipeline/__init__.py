"""Takes submissions from the queue, has them marked, and publishes the grades."""

"""A submission's life: stored, relayed to the broker, and its grade recorded."""

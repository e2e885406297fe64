"""The values that pass between the four stages, and the function that runs them."""

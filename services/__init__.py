"""The four stateless marking services, and the worker that calls them."""

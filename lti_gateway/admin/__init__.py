"""Installing Stepmark in an LMS."""

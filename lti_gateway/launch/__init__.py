"""From the LMS's login request to a sign-in."""

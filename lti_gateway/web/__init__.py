"""The web role: the Flask application, and what all of its pages share."""

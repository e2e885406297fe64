"""The addresses that an LMS is given. They must never change."""

LOGIN_PATH = "/lti/login"
LAUNCH_PATH = "/lti/launch"
JWKS_PATH = "/lti/jwks"
NOTICES_PATH = "/lti/notices/"

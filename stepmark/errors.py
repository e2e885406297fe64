"""The two ways a call can fail. A student's mistake is neither: it is a result."""


class BadInputError(Exception):
    """What was given cannot be used, so trying again will not help. The message names the cause."""


class OutageError(Exception):
    """Something the call depends on is down. The same call may succeed later."""

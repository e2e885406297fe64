"""The two ways a call can fail. A student's mistake is neither: it is a result."""

import traceback
from pathlib import PurePath

_FRAMES_SHOWN = 8


class BadInputError(Exception):
    """What was given cannot be used, so trying again will not help. The message names the cause."""


class OutageError(Exception):
    """Something the call depends on is down. The same call may succeed later."""


class ServiceDiedError(OutageError):
    """A service ended in the middle of the call. If that keeps happening, the call may be what ends it."""

    def __init__(self, service: str, message: str) -> None:
        super().__init__(message)
        self.service = service


def where_raised(error: BaseException) -> str:
    """The error's type and place, for a log. Its message is left out, since it may quote a student."""
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES_SHOWN:]
    places = (f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' > '.join(places)}"

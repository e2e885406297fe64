"""What an LMS's refusal means, what to do about it, and how to say so to a teacher."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from enum import Enum
from http import HTTPStatus

import requests

from lti_gateway.clock import now
from lti_gateway.lti.connector import PlatformError
from lti_gateway.lti.outbound import AddressRefusedError
from lti_gateway.storage.tables import Delivery, Family
from stepmark.runtime.retry import backoff
from stepmark.wording import Message, say

_LONGEST_PAUSE_SECONDS = 3600
_LONGEST_RETRY_SECONDS = 600
_HELD_SECONDS = 900


class Obstacle(Enum):
    """Each is the state that it leaves a delivery in, and its entry in the `obstacles` catalogue."""

    UNREACHABLE = Delivery.WAITING, "unreachable"
    THROTTLED = Delivery.WAITING, "throttled"
    SERVER_ERROR = Delivery.WAITING, "server_error"
    STALE = Delivery.WAITING, "stale"
    NO_ATTEMPTS_LEFT = Delivery.WAITING, "no_attempts_left"
    DAMAGED = Delivery.WAITING, "damaged"
    UNPUBLISHED = Delivery.HELD, "unpublished"
    NOT_A_STUDENT = Delivery.HELD, "not_a_student"
    CONCLUDED = Delivery.HELD, "concluded"
    UNAUTHORISED = Delivery.HELD, "unauthorised"
    FORBIDDEN_ADDRESS = Delivery.HELD, "forbidden_address"
    NO_COLUMN = Delivery.HELD, "no_column"
    MAY_NOT_ADD_COLUMN = Delivery.HELD, "may_not_add_column"
    TOKEN_REFUSED = Delivery.HELD, "token_refused"
    NO_ACCESS = Delivery.HELD, "no_access"
    UNSUPPORTED = Delivery.HELD, "unsupported"
    IGNORED = Delivery.STOPPED, "ignored"
    DELETED = Delivery.STOPPED, "deleted"
    GONE = Delivery.STOPPED, "gone"
    REJECTED = Delivery.STOPPED, "rejected"
    EDITED = Delivery.OVERRIDDEN, "edited"

    def __init__(self, delivery: Delivery, entry: str) -> None:
        self.delivery = delivery
        self.message = Message(f"obstacles.{entry}")

    @property
    def remedy(self) -> str:
        """In English, for the command line and the logs."""
        return say(self.message)

    @property
    def stops_platform(self) -> bool:
        """Whether other students' posts would meet it too."""
        return self in (Obstacle.UNREACHABLE, Obstacle.THROTTLED, Obstacle.UNAUTHORISED)

    def wait(self, failures: int) -> float | None:
        """Seconds until the next try. None if only a person can start another."""
        if self.delivery is Delivery.WAITING:
            return backoff(failures, 2, _LONGEST_RETRY_SECONDS)
        if self is Obstacle.UNAUTHORISED:
            # An LMS also refuses a token while it cannot fetch our keys, as when the web role restarts.
            return backoff(failures, 2, _HELD_SECONDS)
        return _HELD_SECONDS if self.delivery is Delivery.HELD else None


class ObstacleError(Exception):
    """For a failure whose meaning is known where it happens."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle.remedy)
        self.obstacle = obstacle


LMS_FAILURES = PlatformError, AddressRefusedError, ObstacleError
LmsFailure = PlatformError | AddressRefusedError | ObstacleError

_CANVAS_PHRASES = {
    "rate limit exceeded": Obstacle.THROTTLED,
    "before last updated timestamp": Obstacle.STALE,
    "maximum number of allowed attempts": Obstacle.NO_ATTEMPTS_LEFT,
    "unpublished": Obstacle.UNPUBLISHED,
    "concluded": Obstacle.CONCLUDED,
    "not a student": Obstacle.NOT_A_STUDENT,
    "in the future": Obstacle.SERVER_ERROR,
}
_STATUSES: dict[int, Obstacle] = {
    HTTPStatus.UNAUTHORIZED: Obstacle.UNAUTHORISED,
    HTTPStatus.FORBIDDEN: Obstacle.GONE,
    HTTPStatus.NOT_FOUND: Obstacle.GONE,
    HTTPStatus.PRECONDITION_FAILED: Obstacle.GONE,
    HTTPStatus.CONFLICT: Obstacle.STALE,
}


def obstacle_in(error: LmsFailure, family: Family) -> Obstacle:
    if not isinstance(error, PlatformError):
        return error.obstacle if isinstance(error, ObstacleError) else Obstacle.FORBIDDEN_ADDRESS
    if error.reply is None:
        return Obstacle.UNREACHABLE
    status = error.reply.status_code
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return Obstacle.THROTTLED
    # A success that cannot be read, or a redirect, is a maintenance page more often than not.
    if not 400 <= status < 500 or status == HTTPStatus.REQUEST_TIMEOUT:
        return Obstacle.UNREACHABLE if error.at_token else Obstacle.SERVER_ERROR
    # Canvas's `errors` is an object or a list, depending on the version, so the text is searched.
    said = error.reply.text.lower() if family is Family.CANVAS else ""
    if known := next((obstacle for phrase, obstacle in _CANVAS_PHRASES.items() if phrase in said), None):
        return known
    return Obstacle.UNAUTHORISED if error.at_token else _STATUSES.get(status, Obstacle.REJECTED)


def reply_in(error: LmsFailure) -> requests.Response | None:
    return error.reply if isinstance(error, PlatformError) else None


def asked_pause(error: LmsFailure) -> float | None:
    """The seconds that `Retry-After` asks for, as a number or as a date."""
    reply = reply_in(error)
    header = "" if reply is None else reply.headers.get("Retry-After", "").strip()
    seconds = float(header) if header.isdecimal() else None
    with suppress(ValueError, TypeError):
        seconds = seconds if seconds is not None else (parsedate_to_datetime(header) - now()).total_seconds()
    return None if seconds is None else min(max(seconds, 0), _LONGEST_PAUSE_SECONDS)

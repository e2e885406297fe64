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

_LONGEST_PAUSE_SECONDS = 3600
_LONGEST_RETRY_SECONDS = 600
_HELD_SECONDS = 900
_RETRYING = "Stepmark keeps trying; there is nothing you need to do."


class Obstacle(Enum):
    UNREACHABLE = Delivery.WAITING, f"The LMS is not answering. {_RETRYING}"
    THROTTLED = Delivery.WAITING, f"The LMS has asked Stepmark to slow down. {_RETRYING}"
    SERVER_ERROR = (
        Delivery.WAITING,
        "The LMS reported an error; Stepmark keeps trying. In Moodle, check that the grade is not locked.",
    )
    STALE = Delivery.WAITING, f"The LMS holds a later time for this grade. {_RETRYING}"
    NO_ATTEMPTS_LEFT = Delivery.WAITING, "Canvas allows no more attempts, so the grade is sent without one."
    DAMAGED = Delivery.WAITING, f"A file arrived from the LMS damaged. {_RETRYING}"
    UNPUBLISHED = Delivery.HELD, "The assignment is not published. Publish it, and the grade will follow."
    NOT_A_STUDENT = (
        Delivery.HELD,
        "Canvas does not count this person as a student. Publish the course, and check their enrolment.",
    )
    CONCLUDED = Delivery.HELD, "The course has ended. Reopen it, and the grade will follow."
    UNAUTHORISED = (
        Delivery.HELD,
        "The LMS does not accept Stepmark's key. Ask your LMS administrator whether the tool is switched on "
        "and may send grades; `stepmark doctor` tells them more.",
    )
    FORBIDDEN_ADDRESS = (
        Delivery.HELD,
        "The LMS gave an address that Stepmark may not call. Ask Stepmark's administrator to add it "
        "to this platform's sites.",
    )
    NO_COLUMN = (
        Delivery.HELD,
        "This activity has no gradebook column. In its settings in the LMS, let the tool add grades, "
        "then open the activity once.",
    )
    MAY_NOT_ADD_COLUMN = (
        Delivery.HELD,
        "Stepmark may not add its own gradebook column. Ask your Canvas administrator to let its key create "
        "line items; grades follow after the next hand-in, or once you open a report.",
    )
    TOKEN_REFUSED = (
        Delivery.HELD,
        "Moodle refuses the connector's token: it has expired, or its service or REST is switched off. "
        "Stepmark's administrator can give it a new one with `stepmark moodle connect`.",
    )
    NO_ACCESS = (
        Delivery.HELD,
        "The connector's Moodle account cannot reach this assignment. Check that the assignment still "
        "exists, and enrol the account in the course as a non-editing teacher.",
    )
    UNSUPPORTED = (
        Delivery.HELD,
        "The assignment now uses a rubric, a scale, groups, a marking workflow or anonymous submissions. "
        "Change that back, and the grade will follow.",
    )
    IGNORED = (
        Delivery.STOPPED,
        "Moodle did not take the grade. It is locked or overridden in the gradebook. "
        "Clear that, and send it again.",
    )
    DELETED = Delivery.STOPPED, "The work, or its assignment, is no longer in the LMS."
    GONE = Delivery.STOPPED, "The gradebook column has been deleted, or belongs to another tool."
    REJECTED = (
        Delivery.STOPPED,
        "The LMS rejected the grade. Check that this person is enrolled as a student.",
    )
    EDITED = (
        Delivery.OVERRIDDEN,
        "This grade was changed in the gradebook, and that change stands. To use Stepmark's mark instead, "
        "send it again; in Moodle, clear the grade's “Overridden” box first.",
    )

    def __init__(self, delivery: Delivery, remedy: str) -> None:
        self.delivery = delivery
        self.remedy = remedy

    @property
    def stops_platform(self) -> bool:
        """Whether other students' posts would meet it too."""
        return self in (Obstacle.UNREACHABLE, Obstacle.THROTTLED, Obstacle.UNAUTHORISED)

    def wait(self, failures: int) -> float | None:
        """Seconds until the next try. None if only a person can start another."""
        if self.delivery is Delivery.WAITING:
            return backoff(failures, 2, _LONGEST_RETRY_SECONDS)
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

"""What an LMS's refusal means, what to do about it, and how to say so to a teacher."""

from contextlib import suppress
from email.utils import parsedate_to_datetime
from enum import Enum
from http import HTTPStatus

from lti_gateway.clock import now
from lti_gateway.lti.connector import PlatformError
from lti_gateway.storage.tables import Delivery, Family

_LONGEST_PAUSE_SECONDS = 3600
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
        "The gradebook is at an address that Stepmark may not call. Ask Stepmark's administrator to add it "
        "to this platform's sites.",
    )
    NO_COLUMN = (
        Delivery.HELD,
        "This activity has no gradebook column. In its settings in the LMS, let the tool add grades, "
        "then open the activity once.",
    )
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


def obstacle_in(error: PlatformError, family: Family) -> Obstacle:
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


def asked_pause(error: PlatformError) -> float | None:
    """The seconds that `Retry-After` asks for, as a number or as a date."""
    header = "" if error.reply is None else error.reply.headers.get("Retry-After", "").strip()
    seconds = float(header) if header.isdecimal() else None
    with suppress(ValueError, TypeError):
        seconds = seconds if seconds is not None else (parsedate_to_datetime(header) - now()).total_seconds()
    return None if seconds is None else min(max(seconds, 0), _LONGEST_PAUSE_SECONDS)

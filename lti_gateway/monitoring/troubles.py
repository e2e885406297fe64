"""What in a picture calls for someone. The limits are those of the alerts, whose names these carry."""

from collections.abc import Iterator
from dataclasses import dataclass

from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.monitoring.picture import Picture

LONGEST_WAITS = {
    "outbox": ("StepmarkOutboxStuck", 60),
    "marking": ("StepmarkMarkingLate", 600),
    "reading": ("StepmarkReadingLate", 900),
    "hand_ins": ("StepmarkHandInsLate", 3600),
}
LONGEST_PASSBACK_SECONDS = 1800
REFUSALS = (Obstacle.UNAUTHORISED, Obstacle.TOKEN_REFUSED, Obstacle.FORBIDDEN_ADDRESS)


@dataclass(frozen=True, slots=True)
class Trouble:
    alert: str
    """Also its heading in the runbook."""
    kind: str
    """An entry of the `status` catalogue."""
    subject: str | int
    """The part, the queue, or the platform's id."""


def troubles(picture: Picture) -> Iterator[Trouble]:
    for part, up in picture.parts.items():
        if up is False:
            yield Trouble("StepmarkPartDown", "part_down", part)
    for queue, backlog in picture.backlogs.items():
        if queue == "dead_letters" and backlog.items:
            yield Trouble("StepmarkDeadLetters", "dead_letters", queue)
        elif queue in LONGEST_WAITS and backlog.age_seconds > LONGEST_WAITS[queue][1]:
            yield Trouble(LONGEST_WAITS[queue][0], "queue_late", queue)
    for platform in picture.platforms:
        if platform.owed["waiting"].age_seconds > LONGEST_PASSBACK_SECONDS:
            yield Trouble("StepmarkPassbackLate", "passback_late", platform.id)
        if any(Obstacle[name] in REFUSALS for name in platform.obstacles):
            yield Trouble("StepmarkPassbackRefused", "passback_refused", platform.id)

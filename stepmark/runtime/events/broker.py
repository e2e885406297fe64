"""What every broker promises. Any call may raise `OutageError`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol, TypeAlias

from stepmark.errors import BadInputError
from stepmark.runtime.tracing import current_trace

MAX_EVENT_BYTES = 4_000_000
BATCH_SIZE = 20
ALONE_AFTER_DEATHS = 2
"""Events that were in hand at so many take turns, so that a bystander is not blamed with the cause."""


class Topic(StrEnum):
    PHOTOS = "photos"
    TRANSCRIPTS = "transcripts"
    SUBMISSIONS = "submissions"
    SLOW_SUBMISSIONS = "slow-submissions"
    GRADES = "grades"
    JOBS = "jobs"
    JOB_RESULTS = "job-results"
    DEAD_LETTERS = "dead-letters"


Readers: TypeAlias = Mapping[str, str]
"""The group that reads each topic."""

READERS: Readers = {
    Topic.SUBMISSIONS: "pipeline",
    Topic.SLOW_SUBMISSIONS: "slow-pipeline",
    Topic.PHOTOS: "reading",
    Topic.JOBS: "jobs",
    Topic.GRADES: "recorder",
    Topic.TRANSCRIPTS: "recorder",
    Topic.JOB_RESULTS: "recorder",
    Topic.DEAD_LETTERS: "recorder",
}


@dataclass(frozen=True, slots=True)
class Event:
    topic: Topic
    key: str
    value: bytes
    trace: str = field(default_factory=current_trace, compare=False)
    deaths: int = field(default=0, compare=False)
    """How many processes have died holding it alone. Only the embedded broker knows."""


@dataclass(frozen=True, slots=True)
class Lag:
    topic: str
    group: str
    events: int
    """Published, and not yet committed by the group."""
    consumers: int
    """The group's live members."""


def refuse_oversized(events: Sequence[Event]) -> None:
    if any(len(event.value) > MAX_EVENT_BYTES for event in events):
        raise BadInputError(f"The event is larger than the limit of {MAX_EVENT_BYTES:,} bytes.")


class Consumer(Protocol):
    """One member of a group, used from one thread. Delivery is at least once, and in order for each key."""

    def poll(self, seconds: float, most: int = BATCH_SIZE) -> list[Event]:
        """The next events, or none if none came in that time."""

    def commit(self) -> None:
        """The group is done with all that was polled. Whatever is not committed comes again."""

    def hold(self, seconds: float) -> None:
        """Waits without taking events, and without losing the place in the group."""

    def excuse(self) -> None:
        """If the process now ends with these events unfinished, that is by request and none is to blame."""

    def close(self) -> None: ...


class Broker(Protocol):
    """Safe to share between threads."""

    def publish(self, events: Sequence[Event]) -> None:
        """Returns once the events are durable. After an error, some of them may be."""

    def consumer(self, topics: Sequence[Topic], group: str) -> Consumer:
        """A new group starts at the oldest event kept."""

    def lag(self, readers: Readers) -> list[Lag]: ...

    def ping(self) -> None: ...

    def close(self) -> None: ...

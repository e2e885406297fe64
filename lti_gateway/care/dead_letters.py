"""Lists, replays and discards the events that were set aside."""

import re
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.database import upsert
from lti_gateway.storage.tables import JobSlot
from lti_gateway.storage.tables.care import FailedEvent
from stepmark.runtime.events import Topic
from stepmark.v1.events_pb2 import DeadLetter

_NAME_CHARACTERS = 100
_OF_READING = (Topic.PHOTOS, Topic.TRANSCRIPTS)
_QUOTED = re.compile(r"`.*`|“.*”|„.*“|\".*\"", re.DOTALL)
_NOBODYS = "It is malformed, or names work that this database does not hold."


@dataclass(frozen=True, slots=True)
class Letter:
    number: int
    at: datetime
    topic: str
    key: str
    about: str
    """`submission`, `re-marking`, `job` or `unknown`."""
    replayable: bool
    """False once there is nothing left to do, as when a teacher has marked the work."""
    reason: str


def keep_letter(session: Session, key: str, letter: DeadLetter, trial: str) -> None:
    """Call it before the failure is recorded, while a job can still be found by its key."""
    topic, key, trial = (_storable(name)[:_NAME_CHARACTERS] for name in (letter.topic, key, trial))
    same = {"topic": topic, "key": key, "trial": trial}
    submission = locked_submission(session, key)
    job_id = None if submission else session.scalar(select(JobSlot.id).filter_by(awaited=key))
    if submission or job_id:
        owner = {"submission_id": submission and submission.id, "job_id": job_id}
        upsert(session, FailedEvent, same, owner, reason=_storable(letter.reason), created_at=now())
    else:
        # Its own reason might quote a student who has been erased.
        upsert(session, FailedEvent, same, {"reason": _NOBODYS})


d

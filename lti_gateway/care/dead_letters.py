"""Lists, replays and discards the events that were set aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.jobs import send_job
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Handwriting, JobSlot, Progress, Submission, Trial
from lti_gateway.storage.tables.care import FailedEvent
from lti_gateway.submissions.outbox import queue_for_marking
from stepmark.errors import BadInputError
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


def letters(database: Database, quoting: bool = False) -> Iterator[Letter]:
    """Oldest first. Without `quoting`, what a reason quotes is left out: it may be a student's."""
    with database.read() as session:
        for row in session.scalars(select(FailedEvent).order_by(FailedEvent.id)).all():
            failed = _failed_work(session, row)
            reason = row.reason if quoting else _QUOTED.sub("“…”", row.reason)
            yield Letter(row.id, row.created_at, row.topic, row.key, _about(row), failed is not None, reason)


def chosen(database: Database, numbers: Sequence[int]) -> list[Letter]:
    """All of them, if no number is given."""
    found = [letter for letter in letters(database) if not numbers or letter.number in numbers]
    if unknown := sorted(set(numbers) - {letter.number for letter in found}):
        listed = ", ".join(map(str, unknown))
        raise BadInputError(f"There is no dead letter {listed}. It may have been replayed or discarded.")
    return found


def replay(database: Database, number: int) -> bool:
    """Removes the letter, and answers whether its work was sent again. If that fails, a new letter comes."""
    with database.write() as session:
        row = session.get(FailedEvent, number)
        if row is None:
            return False
        if row.submission_id:
            locked_submission(session, row.submission_id)
        failed = _failed_work(session, row)
        match failed:
            case JobSlot():
                send_job(session, failed)
            case Trial():
                failed.queue_at, failed.failure = now(), ""
            case Submission():
                failed.progress = Progress.READING if row.topic in _OF_READING else Progress.STORED
                failed.failure = ""
                queue_for_marking(session, failed)
        session.execute(delete(FailedEvent).filter_by(id=number))
    return failed is not None


def discard(database: Database, number: int) -> None:
    """The work stays with its teacher, as work that could not be marked."""
    with database.write() as session:
        session.execute(delete(FailedEvent).filter_by(id=number))


def _failed_work(session: Session, row: FailedEvent) -> JobSlot | Trial | Submission | None:
    if row.job_id:
        slot = session.get(JobSlot, row.job_id)
        return slot if slot and slot.failure and not slot.awaited else None
    if row.submission_id is None:
        return None
    if row.trial:
        trial = session.get(Trial, (row.trial, row.submission_id))
        return trial if trial and trial.failure else None
    submission = session.get(Submission, row.submission_id)
    if submission is None or submission.progress is not Progress.FAILED:
        return None
    unread = select(Handwriting.submission_id).filter_by(submission_id=submission.id, transcript=None)
    return submission if row.topic not in _OF_READING or session.scalar(unread) else None


def _about(row: FailedEvent) -> str:
    if row.submission_id:
        return "re-marking" if row.trial else "submission"
    return "job" if row.job_id else "unknown"


def _storable(text: str) -> str:
    return text.replace("\0", "")

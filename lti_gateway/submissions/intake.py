"""Accepts work. The submission and the event that announces it are written in one transaction."""

from dataclasses import dataclass, field
from datetime import datetime

import structlog
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from lti_gateway.assignments.variants import problem_for
from lti_gateway.clock import now
from lti_gateway.gradebook.queue import queue_passback
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import (
    UNMARKED,
    Assignment,
    Draft,
    Handwriting,
    Progress,
    Question,
    Standing,
    Submission,
)
from lti_gateway.storage.tables.base import random_id
from lti_gateway.submissions.outbox import queue_for_marking
from lti_gateway.submissions.terms import terms_for
from stepmark.marking.answers import numbered_lines
from stepmark.runtime.metrics import SUBMISSIONS
from stepmark.runtime.wire import encode_problem
from stepmark.v1.events_pb2 import PhotosStored
from stepmark.wording import RefusedError

# Built once, since building them would take longer than running them.
_STANDING = (
    select(Standing)
    .where(Standing.assignment_id == bindparam("assignment_id"), Standing.user_id == bindparam("user_id"))
    .with_for_update()
)
_EARLIER = select(
    Submission.id, Submission.idempotency_key, Submission.question_id, Submission.attempt, Submission.late
).where(Submission.standing_id == bindparam("standing_id"))
_FORGET_DRAFT = delete(Draft).where(
    Draft.question_id == bindparam("question_id"),
    Draft.user_id == bindparam("user_id"),
    (Draft.text == bindparam("text")) | (Draft.saved_at <= bindparam("submitted_at")),
)

log = structlog.get_logger(__name__)


@dataclass(frozen=True, slots=True)
class Work:
    idempotency_key: str
    """The same key again gives the same submission, so a double click or a retry is one attempt."""
    text: str
    file: str = ""
    """The blob that `text` was read from, if it came as a file."""
    submitted_at: datetime = field(default_factory=now)
    attempt: int | None = None
    """Given for work that the LMS has already accepted, which no terms of ours can refuse."""
    unreadable: str = ""
    """Why there is no `text`, for work that must go straight to the teacher."""
    language: str = ""
    photos: PhotosStored | None = None
    """In place of `text`."""
    attached: bool = False
    """The `photos` go with `text`, for the teacher to look at, and are not read."""


def submit(
    database: Database, assignment: Assignment, question: Question, user_id: int, work: Work
) -> Submission:
    if not work.unreadable and work.photos is None and not numbered_lines(work.text):
        raise RefusedError("work.empty")
    problem = problem_for(question, user_id, work.language)
    with database.write() as session:
        own = {"assignment_id": assignment.id, "user_id": user_id}
        standing = session.scalar(_STANDING, own) or upsert(session, Standing, own)
        earlier = session.connection().execute(_EARLIER, {"standing_id": standing.id}).all()
        if repeated := next((one.id for one in earlier if one.idempotency_key == work.idempotency_key), None):
            return _if_same(session.get_one(Submission, repeated), question, work)
        if work.photos is not None and not (work.photos.pages or work.photos.uploads):
            raise RefusedError("handwriting.no_file")
        place = {"standing_id": standing.id, "question_id": question.id}
        last = max((one.attempt for one in earlier if one.question_id == question.id), default=0)
        terms = terms_for(assignment, standing, last)
        if work.attempt is None and (refusal := terms.refusal(work.submitted_at)):
            raise RefusedError(refusal)
        attempt, late = work.attempt or last + 1, terms.is_late(work.submitted_at)
        # Canvas learns of lateness only from a new attempt, which is free where they are not limited.
        first_late = late and terms.attempts_left is None and not any(one.late for one in earlier)
        if 0 < last < attempt:
            session.execute(update(Submission).filter_by(**place, latest=True).values(latest=False))
        submission = Submission(
            **place,
            id=random_id(),
            attempt=attempt,
            latest=attempt > last,
            announced=work.attempt is None and not (_opens_round(standing, attempt) or first_late),
            idempotency_key=work.idempotency_key,
            seen_problem_id=question.problem_id,
            problem_id=question.problem_id,
            problem_json=encode_problem(problem).json,
            answer_text=work.text,
            answer_file=work.file,
            submitted_at=work.submitted_at,
            late=late,
            late_penalty=terms.late_penalty if late else 0,
            max_score=problem.max_score,
            revision=0,
            progress=Progress.STORED,
        )
        session.add(submission)
        if work.text:
            sent = {"text": work.text, "submitted_at": work.submitted_at}
            session.connection().execute(
                _FORGET_DRAFT, {"question_id": question.id, "user_id": user_id, **sent}
            )
        _send_on(session, submission, work)
    SUBMISSIONS.inc()
    log.info("submission stored", submission_id=submission.id, attempt=submission.attempt)
    return submission


def _if_same(earlier: Submission, question: Question, work: Work) -> Submission:
    same_photos = earlier.handwritten and work.photos is not None and not work.attached
    same_answer = same_photos or earlier.answer_text == work.text
    if earlier.question_id != question.id or not same_answer:
        raise RefusedError("work.key_reused")
    return earlier


def _send_on(session: Session, submission: Submission, work: Work) -> None:
    if work.unreadable or work.photos is not None:
        session.flush()
    if work.unreadable:
        give_up(session, submission, work.unreadable)
        return
    if work.photos is not None:
        submission.handwritten, submission.progress = (
            True,
            Progress.STORED if work.attached else Progress.READING,
        )
        session.add(Handwriting(submission_id=submission.id, photos=work.photos.SerializeToString()))
    queue_for_marking(session, submission)


def _opens_round(standing: Standing, attempt: int) -> bool:
    """The LMS counts one attempt for a try at every question, so only the first of each round spends one."""
    if attempt <= standing.attempts:
        return False
    standing.attempts = attempt
    if standing.lms_attempts is not None:
        standing.lms_attempts += 1
    return True


def give_up(session: Session, submission: Submission, reason: str) -> None:
    """Hands work that could not be marked to the teacher."""
    if submission.progress in UNMARKED:
        submission.progress, submission.failure = Progress.FAILED, reason.replace("\0", "")
        queue_passback(session, submission)


def try_again(session: Session, submission: Submission) -> None:
    """Not for work that came with no readable text, which would be marked as if it were blank."""
    if submission.progress is Progress.FAILED and submission.answer_text:
        submission.progress, submission.failure = Progress.STORED, ""
        queue_for_marking(session, submission)

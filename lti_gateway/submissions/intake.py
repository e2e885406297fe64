"""Accepts work. The submission and the event that announces it are written in one transaction."""

from dataclasses import dataclass, field
from datetime import datetime

import structlog
from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.passback.queue import queue_passback
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Assignment, OutboxEvent, Progress, Standing, Submission
from lti_gateway.submissions.terms import Terms, terms_for
from lti_gateway.submissions.variants import problem_for
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.runtime.events import Topic
from stepmark.runtime.metrics import SUBMISSIONS
from stepmark.runtime.wire import encode_problem
from stepmark.v1 import marking_pb2
from stepmark.v1.events_pb2 import SubmissionStored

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


def submit(database: Database, assignment: Assignment, user_id: int, work: Work) -> Submission:
    if not work.unreadable and not numbered_lines(work.text):
        raise BadInputError("The answer is empty. Write your working, one step on each line.")
    problem = problem_for(assignment, user_id)
    with database.write() as session:
        standing = upsert(session, Standing, {"assignment_id": assignment.id, "user_id": user_id})
        same = select(Submission).filter_by(standing_id=standing.id, idempotency_key=work.idempotency_key)
        if repeated := session.scalar(same):
            if repeated.answer_text != work.text:
                raise BadInputError("A different answer was already sent from this form. Submit again.")
            return repeated
        terms = terms_for(assignment, standing)
        if work.attempt is None:
            _spend_attempt(standing, terms, work.submitted_at)
        late = terms.is_late(work.submitted_at)
        submission = Submission(
            standing_id=standing.id,
            attempt=work.attempt or standing.attempts,
            idempotency_key=work.idempotency_key,
            problem_json=encode_problem(problem).json,
            answer_text=work.text,
            answer_file=work.file,
            submitted_at=work.submitted_at,
            late=late,
            late_penalty=terms.late_penalty if late else 0,
            max_score=problem.max_score,
        )
        session.add(submission)
        session.flush()
        if work.unreadable:
            give_up(session, submission, work.unreadable)
        else:
            queue_for_marking(session, submission)
    SUBMISSIONS.inc()
    log.info("submission stored", submission_id=submission.id, attempt=submission.attempt)
    return submission


def _spend_attempt(standing: Standing, terms: Terms, moment: datetime) -> None:
    if refusal := terms.refusal(moment):
        raise BadInputError(refusal)
    standing.attempts += 1
    if standing.lms_attempts is not None:
        standing.lms_attempts += 1


def give_up(session: Session, submission: Submission, reason: str) -> None:
    """Hands work that could not be marked to the teacher."""
    if submission.progress is Progress.STORED:
        submission.progress, submission.failure = Progress.FAILED, reason.replace("\0", "")
        queue_passback(session, submission)


def queue_for_marking(session: Session, submission: Submission) -> None:
    submission.queued_at = now()
    file = submission.answer_file
    event = SubmissionStored(
        submission_id=submission.id,
        revision=submission.revision + 1,
        problem=marking_pb2.Problem(json=submission.problem_json),
        answer=marking_pb2.Answer(file=file) if file else marking_pb2.Answer(text=submission.answer_text),
    )
    session.add(OutboxEvent(topic=Topic.SUBMISSIONS, key=submission.id, value=event.SerializeToString()))

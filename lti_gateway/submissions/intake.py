"""Accepts work. The submission and the event that announces it are written in one transaction."""

from dataclasses import dataclass, field
from datetime import datetime

import structlog
from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Assignment, OutboxEvent, Standing, Submission
from lti_gateway.submissions.terms import terms_for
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


def submit(database: Database, assignment: Assignment, user_id: int, work: Work) -> Submission:
    if not numbered_lines(work.text):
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
        if refusal := terms.refusal(work.submitted_at):
            raise BadInputError(refusal)
        standing.attempts += 1
        if standing.lms_attempts is not None:
            standing.lms_attempts += 1
        late = terms.is_late(work.submitted_at)
        submission = Submission(
            standing_id=standing.id,
            attempt=standing.attempts,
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
        queue_for_marking(session, submission)
    SUBMISSIONS.inc()
    log.info("submission stored", submission_id=submission.id, attempt=submission.attempt)
    return submission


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

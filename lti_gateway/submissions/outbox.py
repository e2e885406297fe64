"""The event that asks for a submission to be read or marked."""

import json

from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.storage.tables import Handwriting, OutboxEvent, Progress, Question, Submission
from lti_gateway.submissions.handwritten import answer_of
from stepmark.problems.types import QUICK_TYPES
from stepmark.runtime.events import Topic
from stepmark.runtime.wire import encode
from stepmark.v1 import marking_pb2
from stepmark.v1.events_pb2 import SubmissionStored


def queue_for_marking(session: Session, submission: Submission) -> None:
    submission.queued_at = now()
    if submission.progress is Progress.READING:
        photos = session.get_one(Handwriting, submission.id).photos
        session.add(OutboxEvent(topic=Topic.PHOTOS, key=submission.id, value=photos))
    else:
        session.add(marking_event(session, submission, submission.problem_json))


def marking_event(
    session: Session, submission: Submission, problem_json: str, trial: str = ""
) -> OutboxEvent:
    """`trial` names the re-marking that it is for."""
    problem = json.loads(problem_json)
    learns = problem["type"] == "short_answer"
    if learns and (examples := session.get_one(Question, submission.question_id).examples_file):
        problem_json = json.dumps(problem | {"examples": [], "examples_file": examples})
    event = SubmissionStored(
        submission_id=submission.id,
        revision=submission.revision + 1,
        problem=marking_pb2.Problem(json=problem_json),
        answer=encode(answer_of(session, submission)),
        trial=trial,
    )
    quick = problem["type"] in QUICK_TYPES and not trial
    topic = Topic.SUBMISSIONS if quick else Topic.SLOW_SUBMISSIONS
    return OutboxEvent(topic=topic, key=submission.id, value=event.SerializeToString())

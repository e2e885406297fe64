"""The recorder role: writes grades, and failures to grade, into the database."""

from functools import partial

import structlog

from lti_gateway.clock import now
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Revision
from lti_gateway.submissions.intake import give_up
from lti_gateway.submissions.revisions import locked_submission, revise
from stepmark.errors import BadInputError
from stepmark.marking.grade import Grade
from stepmark.runtime.events import Broker, Event, Topic
from stepmark.runtime.events.consuming import Subscription
from stepmark.runtime.metrics import MARKING_SECONDS
from stepmark.runtime.wire import decode, parse
from stepmark.v1.events_pb2 import DeadLetter, SubmissionMarked

log = structlog.get_logger(__name__)


def recorder(database: Database, broker: Broker) -> Subscription:
    handlers = {Topic.GRADES: record_grade, Topic.DEAD_LETTERS: record_dead_letter}
    return Subscription(
        broker, "recorder", {topic: partial(handle, database) for topic, handle in handlers.items()}
    )


def record_grade(database: Database, event: Event) -> None:
    marked = parse(SubmissionMarked, event.value)
    marks = decode(Grade, marked.grade).marks
    revision = Revision(number=marked.revision, score=marks.score, grade=marked.grade.SerializeToString())
    with database.write() as session:
        submission = locked_submission(session, marked.submission_id)
        if submission is None:
            raise BadInputError("The grade is for a submission that this database does not hold.")
        recorded = revise(session, submission, revision, marks.needs_review or marks.score is None)
    if recorded:
        MARKING_SECONDS.observe((now() - submission.submitted_at).total_seconds())
    log.info("grade recorded" if recorded else "repeated grade ignored", revision=marked.revision)


def record_dead_letter(database: Database, event: Event) -> None:
    letter = parse(DeadLetter, event.value)
    with database.write() as session:
        if submission := locked_submission(session, event.key):
            give_up(session, submission, letter.reason)

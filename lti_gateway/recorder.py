"""The recorder role: writes grades, and failures to grade, into the database."""

from collections.abc import Sequence
from functools import partial

import structlog

from lti_gateway.care.dead_letters import keep_letter
from lti_gateway.counting import count_grade
from lti_gateway.handwriting.confirmation import record_transcript
from lti_gateway.jobs import finish_job
from lti_gateway.marks.remarking import record_trial
from lti_gateway.marks.revisions import locked_submission, locked_submissions, record
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Progress, Submission
from lti_gateway.submissions.intake import give_up
from stepmark.errors import BadInputError
from stepmark.marking.transcripts import Transcript
from stepmark.runtime.events import Broker, Event, Topic
from stepmark.runtime.events.consuming import Subscription
from stepmark.runtime.logs import about_submission
from stepmark.runtime.tracing import span
from stepmark.runtime.wire import decode, parse
from stepmark.v1.events_pb2 import DeadLetter, JobFinished, PhotosRead, SubmissionMarked, SubmissionStored

_BATCH = 100

log = structlog.get_logger(__name__)


def recorder(database: Database, broker: Broker) -> Subscription:
    handlers = {
        Topic.TRANSCRIPTS: record_reading,
        Topic.GRADES: record_grade,
        Topic.JOB_RESULTS: record_job,
        Topic.DEAD_LETTERS: record_dead_letter,
    }
    return Subscription(
        broker,
        "recorder",
        {topic: partial(handle, database) for topic, handle in handlers.items()},
        {Topic.GRADES: partial(record_grades, database)},
        _BATCH,
    )


def record_reading(database: Database, event: Event) -> None:
    transcript = parse(PhotosRead, event.value).transcript
    decode(Transcript, transcript)
    with database.write() as session:
        if submission := locked_submission(session, event.key):
            record_transcript(session, submission, transcript.SerializeToString())


def record_grade(database: Database, event: Event) -> None:
    record_grades(database, [event])


def record_grades(database: Database, events: Sequence[Event]) -> None:
    """In one transaction, but for those of a re-marking."""
    grades = [(event, parse(SubmissionMarked, event.value)) for event in events]
    for _, marked in grades:
        if marked.trial:
            with database.write() as session:
                record_trial(session, marked.trial, marked.submission_id, marked.grade.SerializeToString())
    grades = [(event, marked) for event, marked in grades if not marked.trial]
    recorded, seen = [], set()
    with database.write() as session, session.no_autoflush:
        submissions = locked_submissions(session, [marked.submission_id for _, marked in grades])
        for event, marked in grades:
            submission = submissions.get(marked.submission_id)
            if submission is None:
                raise BadInputError("The grade is for a submission that this database does not hold.")
            # Rows are written together at the end, unless a student's next grade may need to read them.
            if submission.standing_id in seen:
                session.flush()
            seen.add(submission.standing_id)
            with about_submission(submission.id), span("record grade", event.trace, "consumer"):
                recorded.append(
                    record(session, submission, marked.revision, marked.grade.SerializeToString())
                )
    for (_, marked), is_new in zip(grades, recorded, strict=True):
        _report(submissions[marked.submission_id], marked, is_new)


def _report(submission: Submission, marked: SubmissionMarked, is_new: bool) -> None:
    if is_new and marked.revision == 1:
        typed_at = None if submission.handwritten else submission.submitted_at
        count_grade(
            marked.grade, submission.problem_json, submission.progress is Progress.IN_REVIEW, typed_at
        )
    outcome = "grade recorded" if is_new else "repeated grade ignored"
    log.info(outcome, submission_id=submission.id, revision=marked.revision)


def record_job(database: Database, event: Event) -> None:
    with database.write() as session:
        finish_job(session, event.key, result=parse(JobFinished, event.value).result)


def record_dead_letter(database: Database, event: Event) -> None:
    letter = parse(DeadLetter, event.value)
    is_job = letter.topic in (Topic.JOBS, Topic.JOB_RESULTS)
    trial = "" if is_job else _trial_in(letter)
    with database.write() as session:
        keep_letter(session, event.key, letter, trial)
        if is_job:
            finish_job(session, event.key, failure=letter.reason)
        elif trial:
            record_trial(session, trial, event.key, letter.reason)
        elif submission := locked_submission(session, event.key):
            # A repeated event that fails must not take back a reading that has already come.
            awaited = (
                Progress.READING if letter.topic in (Topic.PHOTOS, Topic.TRANSCRIPTS) else Progress.STORED
            )
            if submission.progress is awaited:
                give_up(session, submission, letter.reason)


def _trial_in(letter: DeadLetter) -> str:
    try:
        if letter.topic == Topic.GRADES:
            return parse(SubmissionMarked, letter.value).trial
        return parse(SubmissionStored, letter.value).trial
    except BadInputError:
        return ""

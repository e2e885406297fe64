"""From a transcript to an answer that can be marked. Callers hold the lock on the standing."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Channel, Handwriting, Mode, Progress, Submission
from lti_gateway.submissions.handwritten import Paper, edited_share, paper_of
from lti_gateway.submissions.intake import give_up
from lti_gateway.submissions.outbox import queue_for_marking
from lti_gateway.submissions.terms import terms_for
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.runtime.wire import decode_problem
from stepmark.wording import Message, RefusedError, say

TIME_TO_CONFIRM = {Mode.PRACTICE: timedelta(hours=24), Mode.ASSESSMENT: timedelta(hours=1)}


def record_transcript(session: Session, submission: Submission, transcript: bytes) -> None:
    record = session.get(Handwriting, submission.id)
    if record is None or record.transcript is not None:
        return
    record.transcript = transcript
    if submission.progress is not Progress.READING:
        return
    assignment = submission.standing.assignment
    submission.progress, record.confirm_by = Progress.CONFIRMING, now() + TIME_TO_CONFIRM[assignment.mode]
    if assignment.channel is not Channel.STEPMARK:
        # Its student handed it in on the LMS's own page, and will never see ours.
        _go_on_unconfirmed(session, submission)


def confirm(session: Session, submission: Submission, lines: Sequence[tuple[str, str]]) -> None:
    """Each line is its text, and the number that it has in the transcript, if any."""
    paper = paper_of(session, submission)
    numbers = {str(number + 1) for number in range(len(paper.transcript.lines))} if paper else set()
    kept = [(" ".join(text.split()), origin) for text, origin in lines if numbered_lines(text)]
    text = "\n".join(text for text, _ in kept)
    if paper and paper.record.confirmed_at and submission.answer_text == text:
        return
    if paper is None or submission.progress is not Progress.CONFIRMING:
        raise RefusedError("handwriting.not_confirming")
    if not numbered_lines(text) and not decode_problem(submission.problem_json).takes_sketches:
        raise RefusedError("work.empty")
    record = paper.record
    record.origins = [origin if origin in numbers else "" for _, origin in kept]
    record.confirmed_at, record.edited_share = now(), edited_share(paper.transcript.text, text)
    submission.unvouched = paper.heavily_edited and _could_gain_by_rewriting(submission)
    _send_for_marking(session, submission, paper, text)


def pass_unconfirmed(database: Database) -> bool:
    """Takes the work whose time to confirm ran out longest ago, if any has."""
    overdue = select(Handwriting.submission_id).where(Handwriting.confirm_by <= now())
    with database.read() as session:
        submission_id = session.scalar(overdue.order_by(Handwriting.confirm_by).limit(1))
    if submission_id is None:
        return False
    with database.write() as session:
        submission = locked_submission(session, submission_id)
        if submission and submission.progress is Progress.CONFIRMING:
            _go_on_unconfirmed(session, submission)
        session.get_one(Handwriting, submission_id).confirm_by = None
    return True


def _could_gain_by_rewriting(submission: Submission) -> bool:
    """The upload decides lateness, so other work typed in afterwards must not pass as the photo's."""
    assignment = submission.standing.assignment
    terms = terms_for(assignment, submission.standing)
    ends = (end for end in (terms.due_at, terms.lock_at) if end)
    return assignment.mode is Mode.ASSESSMENT or any(submission.submitted_at <= end < now() for end in ends)


def _go_on_unconfirmed(session: Session, submission: Submission) -> None:
    paper = paper_of(session, submission)
    if paper is None:
        return
    paper.record.confirm_by, submission.unvouched = None, True
    try:
        lines = numbered_lines(paper.transcript.text)
    except BadInputError as error:
        give_up(session, submission, str(error))
        return
    if not lines and not decode_problem(submission.problem_json).takes_sketches:
        give_up(session, submission, say(Message("photos.nothing_read")))
        return
    paper.record.origins = [str(number + 1) for number in range(len(paper.transcript.lines))]
    _send_for_marking(session, submission, paper, paper.transcript.text)


def _send_for_marking(session: Session, submission: Submission, paper: Paper, text: str) -> None:
    submission.answer_text, submission.progress, submission.requeued = text, Progress.STORED, False
    paper.record.confirm_by = None
    queue_for_marking(session, submission)

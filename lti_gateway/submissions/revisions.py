"""Changes a submission's mark. Revisions only rise, so a late event never replaces a later mark."""

from fractions import Fraction

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.passback.queue import queue_passback
from lti_gateway.storage.tables import Progress, Revision, Standing, Submission
from lti_gateway.submissions.intake import queue_for_marking
from stepmark.errors import BadInputError
from stepmark.marking.marks import format_points


def locked_submission(session: Session, submission_id: str) -> Submission | None:
    """The submission as it is now, with its standing locked until the commit."""
    if not submission_id.isprintable():
        return None
    owner = select(Submission.standing_id).filter_by(id=submission_id).scalar_subquery()
    if session.scalar(select(Standing).where(Standing.id == owner).with_for_update()) is None:
        return None
    return session.get(Submission, submission_id, populate_existing=True)


def revise(session: Session, submission: Submission, revision: Revision, needs_review: bool) -> bool:
    """Records the mark and the passback it calls for, together. False if it has been overtaken."""
    if revision.number <= submission.revision:
        return False
    revision.submission_id = submission.id
    session.add(revision)
    submission.revision, submission.score, submission.failure = revision.number, revision.score, ""
    submission.progress = Progress.IN_REVIEW if needs_review else Progress.RELEASED
    queue_passback(session, submission)
    return True


def mark_by_hand(
    session: Session,
    submission: Submission,
    seen_revision: int,
    score: Fraction,
    marker_id: int,
    comment: str,
) -> None:
    if not 0 <= score <= submission.max_score:
        raise BadInputError(f"The mark must be from 0 to {format_points(submission.max_score)}.")
    if seen_revision != submission.revision:
        raise BadInputError("This work was marked again while you were looking. Check its new mark first.")
    revision = Revision(number=submission.revision + 1, score=score, marker_id=marker_id, comment=comment)
    revise(session, submission, revision, needs_review=False)


def try_again(session: Session, submission: Submission) -> None:
    """Not for work that came with no readable text, which would be marked as if it were blank."""
    if submission.progress is Progress.FAILED and submission.answer_text:
        submission.progress, submission.failure = Progress.STORED, ""
        queue_for_marking(session, submission)

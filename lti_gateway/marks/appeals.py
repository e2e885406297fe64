"""A student's appeal against one finding, and the teacher's answer to it."""

from collections.abc import Sequence
from datetime import timedelta
from fractions import Fraction

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.marks.history import present_mark
from lti_gateway.marks.ledger import audit
from lti_gateway.marks.rulings import account_of
from lti_gateway.storage.tables import Action, Appeal, Outcome, Progress, Submission
from stepmark.marking.grade import Grade
from stepmark.wording import RefusedError


def appeals_on(session: Session, submission: Submission) -> Sequence[Appeal]:
    return session.scalars(select(Appeal).filter_by(submission_id=submission.id).order_by(Appeal.id)).all()


def may_appeal(submission: Submission) -> bool:
    if submission.progress is not Progress.RELEASED or submission.shown_at is None:
        return False
    return now() < submission.shown_at + timedelta(days=submission.standing.assignment.appeal_days)


def lodge(
    session: Session, submission: Submission, grade_revision: int, item: str, heading: str, reason: str
) -> None:
    """Once for each finding. The caller holds the lock on the standing."""
    if not may_appeal(submission):
        raise RefusedError("work.appeals_closed")
    about = {"submission_id": submission.id, "grade_revision": grade_revision, "item": item}
    if earlier := session.scalar(select(Appeal).filter_by(**about)):
        if earlier.reason != reason:
            raise RefusedError("work.appealed_already")
        return
    standing = submission.standing
    session.add(Appeal(**about, assignment_id=standing.assignment_id, heading=heading, reason=reason))
    audit(session, submission, Action.APPEALED, submission.final_score, standing.user_id, reason)


def answer(
    session: Session, submission: Submission, appeal: Appeal, outcome: Outcome, reply: str, by: int
) -> None:
    appeal.outcome, appeal.reply, appeal.decided_by, appeal.decided_at = outcome, reply, by, now()
    action = Action.UPHELD if outcome is Outcome.UPHELD else Action.REJECTED
    audit(session, submission, action, submission.final_score, by, reply)


def carry_over(session: Session, submission: Submission, grade: Grade, number: int) -> None:
    """Before a new grade is taken, moves to it each appeal whose finding or criterion it still has."""
    appeals = appeals_on(session, submission)
    if not appeals:
        return
    present = present_mark(session, submission)
    old, new = _items(present.grade), _items(grade)
    for appeal in appeals:
        unchanged = appeal.item in old and old[appeal.item] == new.get(appeal.item)
        if unchanged and appeal.grade_revision == present.grade_revision:
            appeal.grade_revision = number


def _items(grade: Grade | None) -> dict[str, object]:
    account = account_of(grade, None, Fraction(1))
    charges = {one.key: (one.finding and one.finding.kind, one.line) for one in account.charges}
    return {"": "", **charges, **{one.key: one.criterion.name for one in account.credits}}

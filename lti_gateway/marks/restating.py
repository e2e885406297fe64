"""Brings each student's marks into line with a change to the assignment, a few students at a time.

A release, a re-mark, new weights or a new deadline is one quick write. The work that follows from it is
done here, by the request that asked and then by the scheduler, so a crash or a large class loses none.
"""

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_gateway.gradebook.queue import queue_if_changed
from lti_gateway.gradebook.totals import attempts_of
from lti_gateway.marks.history import present_mark
from lti_gateway.marks.ledger import audit
from lti_gateway.marks.remarking import apply_approved
from lti_gateway.marks.revisions import settle
from lti_gateway.marks.trust import needs_a_person
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Action, Assignment, Progress, Standing, Submission
from lti_gateway.submissions.terms import terms_for

_BATCH = 40


def restate_next(database: Database, assignment_id: int | None = None) -> bool:
    """False when there is nothing to restate."""
    wanted = select(Assignment.id, Assignment.edition).filter_by(restating=True)
    with database.read() as session:
        found = session.execute(wanted.filter_by(id=assignment_id) if assignment_id else wanted).first()
        if found is None:
            return False
        behind = select(Standing.id).filter_by(assignment_id=found.id).where(Standing.edition < found.edition)
        standings = session.scalars(behind.order_by(Standing.id).limit(_BATCH)).all()
    for standing_id in standings:
        with database.write() as session:
            standing = session.get_one(Standing, standing_id, with_for_update=True)
            standing.edition = max(standing.edition, found.edition)
            restate(session, standing)
    if len(standings) < _BATCH:
        with database.write() as session:
            finished = update(Assignment).filter_by(id=found.id, edition=found.edition)
            session.execute(finished.values(restating=False))
    return True


def restate(session: Session, standing: Standing, actor_id: int | None = None) -> None:
    changed = apply_approved(session, standing)
    assignment = standing.assignment
    terms = terms_for(assignment, standing)
    for submission in attempts_of(session, standing):
        before, submission.late = submission.final_score, terms.is_late(submission.submitted_at)
        submission.late_penalty = terms.late_penalty if submission.late else 0
        if submission.final_score != before:
            audit(session, submission, Action.LATENESS, before, actor_id)
            changed.append(submission)
        if _is_now_trusted(session, submission):
            settle(submission)
            audit(session, submission, Action.TRUSTED, submission.final_score)
            changed.append(submission)
        elif submission.progress is Progress.HELD and not assignment.holds_marks:
            settle(submission)
            changed.append(submission)
    queue_if_changed(session, standing, changed)


def _is_now_trusted(session: Session, submission: Submission) -> bool:
    if submission.progress is not Progress.IN_REVIEW or not submission.awaits_calibration:
        return False
    grade = present_mark(session, submission).grade
    return grade is not None and not needs_a_person(submission, grade.marks)

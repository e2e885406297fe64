"""Finds a submission only within the assignment that the teacher opened."""

from flask import abort
from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from lti_gateway.storage.tables import Standing, Submission
from lti_gateway.web.visits import Visit


def in_assignment(session: Session, visit: Visit, submission_id: str) -> Submission:
    ours = (
        select(Submission)
        .filter_by(id=submission_id)
        .join(Standing)
        .filter_by(assignment_id=visit.assignment.id)
    )
    with_student = ours.options(joinedload(Submission.standing).joinedload(Standing.user))
    found = session.scalar(with_student) if submission_id.isalnum() else None
    return found or abort(404, "This assignment has no such submission.")

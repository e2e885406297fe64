"""Finds things only within the assignment that the teacher opened."""

from flask import abort
from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.tables import Question, Standing, Submission
from lti_gateway.web.forms import ROW_ID
from lti_gateway.web.visits import Visit
from lti_gateway.web.words import plain

QUESTION_PATH = f"/class/questions/<{ROW_ID}:question_id>"


def in_assignment(session: Session, visit: Visit, submission_id: str) -> Submission:
    ours = (
        select(Submission)
        .filter_by(id=submission_id)
        .join(Standing)
        .filter_by(assignment_id=visit.assignment.id)
    )
    related = joinedload(Submission.standing).joinedload(Standing.user), joinedload(Submission.question)
    found = session.scalar(ours.options(*related)) if submission_id.isalnum() else None
    return found or abort(404, plain("desk.no_submission"))


def locked_in_assignment(session: Session, visit: Visit, submission_id: str) -> Submission:
    found = locked_submission(session, submission_id)
    if found is None or found.standing.assignment_id != visit.assignment.id:
        abort(404, plain("desk.no_submission"))
    return found


def question_of_type(visit: Visit, question_id: int, *types: str) -> Question:
    question = visit.question(question_id)
    return question if question.problem.type in types else abort(404, plain("desk.no_question"))

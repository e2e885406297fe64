"""Finds only what belongs to the student who is asking."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import abort, request
from sqlalchemy import Select, select
from sqlalchemy.orm import Session, contains_eager, defer

from lti_gateway.assignments.variants import problem_for
from lti_gateway.clock import now
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.tables import Question, Standing, Submission
from lti_gateway.submissions.terms import terms_for
from lti_gateway.web.visits import Visit
from lti_gateway.web.words import plain
from stepmark.problems.types import Problem


@dataclass(frozen=True, slots=True)
class OwnWork:
    standing: Standing
    submissions: Sequence[Submission]
    """Newest first."""

    def attempts_at(self, question: Question) -> list[Submission]:
        return [one for one in self.submissions if one.question_id == question.id]


def own_work(session: Session, visit: Visit) -> OwnWork:
    brief = _own(visit).options(defer(Submission.answer_text), defer(Submission.problem_json))
    return OwnWork(
        _standing(session, visit), session.scalars(brief.order_by(Submission.attempt.desc())).all()
    )


def own_submission(session: Session, visit: Visit, submission_id: str) -> Submission:
    wanted = _own(visit).where(Submission.id == submission_id)
    found = (
        session.scalar(wanted.execution_options(populate_existing=True)) if submission_id.isalnum() else None
    )
    return found or abort(404, plain("work.no_submission"))


def locked_own_submission(session: Session, visit: Visit, submission_id: str) -> Submission:
    locked = locked_submission(session, own_submission(session, visit, submission_id).id)
    return locked or abort(404, plain("work.no_submission"))


def asked_question(visit: Visit) -> Question:
    return visit.question(request.values.get("question", type=int))


def open_problem(visit: Visit, question: Question) -> Problem:
    with visit.gateway.database.read() as session:
        terms = terms_for(visit.assignment, _standing(session, visit))
    if terms.is_early(now()):
        abort(403, plain("work.not_open"))
    return problem_for(question, visit.sign_in.user_id, visit.sign_in.language)


def _standing(session: Session, visit: Visit) -> Standing:
    mine = select(Standing).filter_by(assignment_id=visit.assignment.id, user_id=visit.sign_in.user_id)
    return session.scalar(mine) or Standing(attempts=0, extra_attempts=0)


def _own(visit: Visit) -> Select[Submission]:
    own = Standing.assignment_id == visit.assignment.id, Standing.user_id == visit.sign_in.user_id
    return select(Submission).join(Standing).where(*own).options(contains_eager(Submission.standing))

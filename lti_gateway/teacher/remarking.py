"""A teacher tries a question's present version on the answers already in, and applies it."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import locked_assignment
from lti_gateway.marks.remarking import approve, discard, open_remarking, queue_trials, start
from lti_gateway.marks.restating import restate_next
from lti_gateway.storage.tables import Remarking, Role, Standing, Submission, Trial, User
from lti_gateway.teacher.lookup import QUESTION_PATH
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only, signed_in_pages

remarking = signed_in_pages("remarking", __name__)

_PATH = QUESTION_PATH + "/remark"
_LISTED = 200
_KINDS = ("down", "up", "review", "kept", "failed")


@dataclass
class Effect:
    """On each student's latest attempt and the one that counts."""

    moves: dict[str, list[Any]] = field(default_factory=lambda: {kind: [] for kind in _KINDS})
    same: int = 0


@remarking.get(_PATH)
@only(Role.TEACHER)
def show(visit: Visit, question_id: int) -> str:
    question = visit.question(question_id)
    answers = select(func.count(), func.count().filter(Submission.problem_id != question.problem_id))
    with visit.gateway.database.read() as session:
        total, outdated = session.execute(answers.where(Submission.question_id == question.id)).one()
        trial = open_remarking(session, question)
        if trial and trial.problem_id != question.problem_id:
            trial = None
        progress = select(func.count(), func.count(Trial.queue_at)).filter_by(remarking_id=trial and trial.id)
        tried, unfinished = session.execute(progress).one()
        effect = _effect(session, trial) if trial and not unfinished else None
    return render_template(
        "teacher/remark.html",
        assignment=visit.assignment,
        question=question,
        answers={"total": total, "outdated": outdated, "tried": tried, "unfinished": unfinished},
        trial=trial,
        effect=effect,
        listed=_LISTED,
    )


@remarking.post(_PATH)
@only(Role.TEACHER)
def preview(visit: Visit, question_id: int) -> ResponseReturnValue:
    question = visit.question(question_id)
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    with visit.gateway.database.write() as session:
        locked_assignment(session, visit.assignment.id)
        start(session, question)
    queue_trials(visit.gateway.database)
    return redirect(url_for(".show", question_id=question_id), 303)


@remarking.post(_PATH + "/apply")
@only(Role.TEACHER)
def apply(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, form = visit.question(question_id), request.form
    with visit.gateway.database.write() as session:
        locked_assignment(session, visit.assignment.id)
        approve(session, question, form.get("remarking", ""), "never_lower" in form, visit.sign_in.user_id)
    restate_next(visit.gateway.database, visit.assignment.id)
    return redirect(url_for(".show", question_id=question_id, applied=1), 303)


@remarking.post(_PATH + "/discard")
@only(Role.TEACHER)
def drop(visit: Visit, question_id: int) -> ResponseReturnValue:
    question = visit.question(question_id)
    with visit.gateway.database.write() as session:
        locked_assignment(session, visit.assignment.id)
        discard(session, question)
    return redirect(url_for(".show", question_id=question_id), 303)


def _effect(session: Session, trial: Remarking) -> Effect:
    present = Submission.id, Submission.attempt, Submission.score, Submission.max_score, Submission.marker_id
    tried = Trial.score.label("new_score"), Trial.max_score.label("new_max_score")
    rows = (
        select(*present, *tried, Trial.needs_review, Trial.failure, User.name, User.subject)
        .select_from(Trial)
        .join(Submission)
        .join(Standing)
        .join(User, User.id == Standing.user_id)
        .where(Trial.remarking_id == trial.id, Submission.latest | Submission.counts)
        .order_by(Submission.id)
    )
    effect = Effect()
    for row in session.execute(rows):
        if kind := _move(row):
            effect.moves[kind].append(row)
        else:
            effect.same += 1
    return effect


def _move(row: Any) -> str:
    if row.failure:
        return "failed"
    before: Fraction | None = None if row.score is None else row.score / row.max_score
    after: Fraction | None = None if row.new_score is None else row.new_score / row.new_max_score
    if row.marker_id:
        return "" if before == after else "kept"
    if after is None or row.needs_review:
        return "review"
    return "" if before == after else "up" if before is None or after > before else "down"

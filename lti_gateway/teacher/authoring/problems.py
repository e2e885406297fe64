"""The desk's Problems tab: which questions the assignment has, in what order and with what weight."""

from dataclasses import replace
from fractions import Fraction

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from lti_gateway.assignments.changes import locked_assignment
from lti_gateway.assignments.questions import Placing, arrange, placings_of
from lti_gateway.marks.restating import restate_next
from lti_gateway.storage.tables import Channel, Question, Role, Submission
from lti_gateway.teacher.authoring.arranging import arrangement_sent, fingerprint, take, take_worksheet
from lti_gateway.teacher.authoring.editor import at_once
from lti_gateway.teacher.authoring.gallery import gallery, worksheet_sent
from lti_gateway.teacher.lookup import QUESTION_PATH
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import plain, points

problems = signed_in_pages("problems", __name__)


@problems.get("/class/problems")
@only(Role.TEACHER)
def show(visit: Visit) -> str:
    assignment = visit.assignment
    outdated = func.count().filter(Submission.problem_id != Question.problem_id)
    counted = select(Question.id, func.count().label("total"), outdated.label("outdated")).join(Submission)
    with visit.gateway.database.read() as session:
        ours = counted.where(Question.assignment_id == assignment.id).group_by(Question.id)
        answers = {row.id: row for row in session.execute(ours)}
        retired = session.scalars(select(Question).filter_by(assignment_id=assignment.id, retired=True)).all()
    return render_template(
        "authoring/problems.html",
        assignment=assignment,
        answers=answers,
        retired=[question for question in retired if question.id in answers],
        seen=fingerprint(placings_of(assignment)),
        alone=assignment.channel is not Channel.STEPMARK,
    )


@problems.post("/class/problems")
@only(Role.TEACHER)
def save(visit: Visit) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        assignment = locked_assignment(session, visit.assignment.id)
        placings = [replace(one, weight=weight) for one, weight in arrangement_sent(placings_of(assignment))]
        arrange(session, assignment, placings, visit.sign_in.user_id)
    return _restated(visit)


@problems.get("/class/problems/add")
@only(Role.TEACHER)
def choose(visit: Visit) -> str:
    return gallery(visit, len(visit.assignment.questions))


@problems.post("/class/problems/add")
@only(Role.TEACHER)
def add(visit: Visit) -> ResponseReturnValue:
    _ = visit.assignment  # A Deep Linking visit has none, and is refused.
    if worksheet := worksheet_sent(visit):
        return redirect(take_worksheet(visit, worksheet), 303)
    return at_once(visit, lambda start: redirect(take(visit, start), 303))


@problems.post(QUESTION_PATH + "/put-back")
@only(Role.TEACHER)
def put_back(visit: Visit, question_id: int) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        assignment, question = (
            locked_assignment(session, visit.assignment.id),
            session.get(Question, question_id),
        )
        if question is None or question.assignment_id != assignment.id:
            abort(404, plain("desk.no_question"))
        if question.retired:
            placings = [*placings_of(assignment), Placing(question.problem_id, question.weight, question.id)]
            # It returns in front, so that moving it to the end is a change that `arrange` records.
            question.retired, question.position = False, 0
            session.flush()
            session.refresh(assignment, ["questions"])
            arrange(session, assignment, placings, visit.sign_in.user_id)
    return _restated(visit)


def _restated(visit: Visit) -> ResponseReturnValue:
    restate_next(visit.gateway.database, visit.assignment.id)
    return redirect(url_for(".show", saved=1), 303)


@problems.app_template_filter()
def exactly(weight: Fraction) -> str:
    """For a field: a weight that is sent back untouched must not have been rounded."""
    return points(weight) if (weight * 100).denominator == 1 else str(weight)

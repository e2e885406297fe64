"""Editing a question's problem, and going back to one of its earlier versions."""

from difflib import unified_diff

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from lti_gateway.assignments.library import of_same_lineage
from lti_gateway.marks.revisions import OvertakenError
from lti_gateway.storage.tables import Question, Role, StoredProblem, Submission, User
from lti_gateway.teacher.authoring.checking import editor_pages, settable_file, source_sent
from lti_gateway.teacher.authoring.editor import editor_page
from lti_gateway.teacher.authoring.gallery import Start
from lti_gateway.teacher.editing import revise
from lti_gateway.teacher.lookup import QUESTION_PATH
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only
from lti_gateway.web.words import explained, plain

versions = editor_pages("versions", __name__)

_LISTED = 50


@versions.get(QUESTION_PATH + "/edit")
@only(Role.TEACHER)
def edit(visit: Visit, question_id: int) -> str:
    question = visit.question(question_id)
    return editor_page(visit, Start(question.problem.source), question, _answers(visit, question))


@versions.post(QUESTION_PATH + "/edit")
@only(Role.TEACHER)
def save(visit: Visit, question_id: int) -> ResponseReturnValue:
    question = visit.question(question_id)
    source, seen = source_sent(), request.form.get("seen", "")
    settable_file(visit, source)
    try:
        stored = revise(visit.gateway, question, seen, source, visit.sign_in.user_id)
    except OvertakenError as error:
        return {"error": explained(error), **_meanwhile(visit, question_id, seen)}, 409
    return {"next": _onward(visit, question, stored)}


@versions.get(QUESTION_PATH + "/versions")
@only(Role.TEACHER)
def show(visit: Visit, question_id: int) -> str:
    question = visit.question(question_id)
    authored = select(StoredProblem, User.name).outerjoin(User, User.id == StoredProblem.author_id)
    ours = authored.where(of_same_lineage(question.problem, visit.sign_in.course_id))
    with visit.gateway.database.read() as session:
        rows = session.execute(ours.order_by(StoredProblem.version.desc()).limit(_LISTED + 1)).all()
    earlier = [*(problem for problem, _ in rows[1:]), None]
    listed = [
        (problem, author, _changes(before, problem) if before else [])
        for (problem, author), before in zip(rows[:_LISTED], earlier, strict=False)
    ]
    return render_template("authoring/versions.html", question=question, listed=listed)


@versions.post(QUESTION_PATH + "/versions")
@only(Role.TEACHER)
def go_back(visit: Visit, question_id: int) -> ResponseReturnValue:
    question = visit.question(question_id)
    wanted = _version(visit, question, request.form.get("version", ""))
    if wanted is None:
        abort(404, plain("authoring.no_version"))
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    stored = revise(
        visit.gateway, question, request.form.get("seen", ""), wanted.source, visit.sign_in.user_id
    )
    return redirect(_onward(visit, question, stored), 303)


def _version(visit: Visit, question: Question, problem_id: str) -> StoredProblem | None:
    ours = select(StoredProblem).where(of_same_lineage(question.problem, visit.sign_in.course_id))
    with visit.gateway.database.read() as session:
        return session.scalar(ours.filter_by(id=problem_id)) if problem_id.isalnum() else None


def _meanwhile(visit: Visit, question_id: int, seen_id: str) -> dict[str, str]:
    """What the other teacher changed, and the version to name in order to replace it knowingly."""
    with visit.gateway.database.read() as session:
        question = session.get_one(Question, question_id)
    if question.retired:
        return {}
    changes = _changes(_version(visit, question, seen_id), question.problem)
    return {"newer": question.problem_id, "html": render_template("authoring/changes.html", changes=changes)}


def _changes(before: StoredProblem | None, after: StoredProblem) -> list[str]:
    lines = unified_diff(before.source.splitlines() if before else [], after.source.splitlines(), n=1)
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


def _answers(visit: Visit, question: Question) -> int:
    with visit.gateway.database.read() as session:
        return session.scalars(select(func.count()).where(Submission.question_id == question.id)).one()


def _onward(visit: Visit, question: Question, stored: StoredProblem) -> str:
    if stored.id != question.problem_id and _answers(visit, question):
        return url_for("remarking.show", question_id=question.id)
    return url_for("problems.show", saved=1)

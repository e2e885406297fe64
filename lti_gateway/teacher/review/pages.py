"""The queue, and the page on which one answer is decided."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select, update

from lti_gateway.clock import now
from lti_gateway.marks.revisions import restore
from lti_gateway.marks.rulings import Ruling
from lti_gateway.storage.tables import Role, Submission, User
from lti_gateway.submissions.handwritten import paper_of
from lti_gateway.submissions.intake import try_again
from lti_gateway.teacher.handed_in import files_of
from lti_gateway.teacher.headings import heading_of
from lti_gateway.teacher.lookup import in_assignment, locked_in_assignment
from lti_gateway.teacher.review import queue
from lti_gateway.teacher.review.deciding import decide_alike, decide_as_sent, learn_from
from lti_gateway.teacher.review.form import Decision, others_sent
from lti_gateway.teacher.review.queue import Scope
from lti_gateway.web.forms import read_form
from lti_gateway.web.marked_work import MarkedWork, for_teacher
from lti_gateway.web.page_images import page_image
from lti_gateway.web.task import task_of
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import language
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.stages import FeedbackWriting

review = signed_in_pages("review", __name__)


@review.get("/class/review")
@only(Role.TEACHER)
def show(visit: Visit) -> str:
    place = _place() or {"scope": Scope.DOUBTFUL, "question": None}
    scopes = {scope: queue.in_scope(visit.assignment, scope, place["question"]) for scope in Scope}
    with visit.gateway.database.read() as session:
        extents = {scope: queue.extent(session, wanted) for scope, wanted in scopes.items()}
        cases, appeals = (
            queue.cases(session, scopes[place["scope"]]),
            queue.open_appeals(session, visit.assignment),
        )
    return render_template(
        "review/queue.html",
        assignment=visit.assignment,
        place=place,
        extents=extents,
        cases=cases,
        appeals=appeals,
        heading_of=heading_of,
    )


@review.get("/class/review/next")
@only(Role.TEACHER)
def onward(visit: Visit) -> ResponseReturnValue:
    return _to_next(visit, _place() or {"scope": Scope.DOUBTFUL, "question": None}, request.args.get("after"))


@review.get("/class/submissions/<submission_id>")
@only(Role.TEACHER)
def submission(visit: Visit, submission_id: str) -> str:
    place, me = _place(), visit.sign_in.user_id
    with visit.gateway.database.read() as session:
        shown = in_assignment(session, visit, submission_id)
        work = for_teacher(session, shown)
        colleague = shown.looked_at_by
        attempts = select(Submission.id, Submission.attempt, Submission.counts).filter_by(
            standing_id=shown.standing_id, question_id=shown.question_id
        )
        context = {
            "files": files_of(session, shown),
            "others": queue.alike(session, visit.assignment, shown),
            "attempts": session.execute(attempts.order_by(Submission.attempt)).all(),
            "marker": shown.marker_id and session.get(User, shown.marker_id),
            "colleague": None if colleague in (None, me) else session.get(User, colleague),
            "left": place
            and queue.extent(session, queue.in_scope(visit.assignment, place["scope"], place["question"])),
        }
    if colleague in (None, me):
        with visit.gateway.database.write() as session:
            session.execute(update(Submission).filter_by(id=shown.id).values(opened_by=me, opened_at=now()))
    work = _in_readers_language(work, visit.gateway.stages.feedback)
    task = task_of(work.problem.model_copy(update={"language": language()}), visit.gateway.stages.proof_check)
    return render_template(
        "review/submission.html", assignment=visit.assignment, task=task, work=work, place=place, **context
    )


@review.get("/class/submissions/<submission_id>/pages/<int:number>")
@only(Role.TEACHER)
def page(visit: Visit, submission_id: str, number: int) -> ResponseReturnValue:
    with visit.gateway.database.read() as session:
        paper = paper_of(session, in_assignment(session, visit, submission_id))
    return page_image(visit.gateway.blobs, paper.transcript.pages if paper else (), number)


@review.post("/class/submissions/<submission_id>/mark")
@only(Role.TEACHER)
def mark(visit: Visit, submission_id: str) -> ResponseReturnValue:
    database, me = visit.gateway.database, visit.sign_in.user_id
    with database.write() as session:
        decided = locked_in_assignment(session, visit, submission_id)
        simply_right = decided.is_simply_right
        ruling = decide_as_sent(session, decided, read_form(Decision), me)
    others = {} if simply_right and ruling != Ruling(at_fault=ruling.at_fault) else others_sent()
    settled = decide_alike(database, decided, ruling, others, me)
    learn_from(database, decided)
    outcome: dict[str, Any] = {"settled": settled + 1, "passed_over": len(others) - settled or None}
    if place := _place():
        return _to_next(visit, place | outcome, request.args.get("after"))
    return redirect(url_for(".submission", submission_id=submission_id, **outcome), 303)


@review.post("/class/submissions/<submission_id>/restore")
@only(Role.TEACHER)
def withdraw(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        locked = locked_in_assignment(session, visit, submission_id)
        restore(session, locked, read_form(Decision).revision, visit.sign_in.user_id)
    learn_from(visit.gateway.database, locked)
    return redirect(url_for(".submission", submission_id=submission_id), 303)


@review.post("/class/submissions/<submission_id>/retry")
@only(Role.TEACHER)
def retry(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        try_again(session, locked_in_assignment(session, visit, submission_id))
    return redirect(url_for(".show"), 303)


def _in_readers_language(work: MarkedWork, writer: FeedbackWriting) -> MarkedWork:
    """Feedback is stored in its student's language, which has to do while the service is down."""
    grade = work.mark.grade
    if grade is None or work.problem.language == language():
        return work
    problem = work.problem.model_copy(update={"language": language()})
    with suppress(OutageError, BadInputError):
        grade = replace(grade, feedback=writer.compose(problem, grade.check, grade.marks))
    return replace(work, mark=replace(work.mark, grade=grade))


def _place() -> dict[str, Any]:
    """Which queue the teacher is working through, if any."""
    scope = request.args.get("scope", type=Scope)
    return {"scope": scope, "question": request.args.get("question", type=int)} if scope else {}


def _to_next(visit: Visit, place: dict[str, Any], after: str | None) -> ResponseReturnValue:
    wanted = queue.in_scope(visit.assignment, place["scope"], place["question"])
    with visit.gateway.database.read() as session:
        passed = in_assignment(session, visit, after) if after else None
        following = queue.next_case(session, wanted, visit.sign_in.user_id, passed)
    if following is None:
        return redirect(url_for(".show", **place), 303)
    # What was skipped stays behind: the next decision carries on from here, not from the top.
    return redirect(url_for(".submission", submission_id=following, after=after, **place), 303)

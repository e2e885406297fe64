"""A student writes an answer, submits it, and reads its marks."""

from dataclasses import replace
from typing import Any

import structlog
from flask import abort, get_template_attribute, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import Select, select
from sqlalchemy.orm import joinedload

from lti_gateway.clock import now
from lti_gateway.secret import new_secret
from lti_gateway.storage.tables import Role, Standing, Submission
from lti_gateway.submissions.intake import Work, submit
from lti_gateway.submissions.terms import Terms, terms_for
from lti_gateway.submissions.variants import problem_for
from lti_gateway.web.marked_work import marked_work
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.task import task_of
from lti_gateway.web.typeset import mathml
from lti_gateway.web.visits import Visit, only, signed_in_pages
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.answers import numbered_lines
from stepmark.problems.types import Problem
from stepmark.text import decode
from stepmark.wording import say

student = signed_in_pages("student", __name__)

log = structlog.get_logger(__name__)


@student.get("/work")
@only(Role.STUDENT)
def work(visit: Visit) -> str:
    with visit.gateway.database.read() as session:
        attempts = session.scalars(_own_submissions(visit).order_by(Submission.attempt.desc())).all()
        wanted = request.args.get("attempt", type=int)
        shown = next((one for one in attempts if wanted in (None, one.attempt)), None)
        marked = marked_work(session, shown) if shown else None
    terms = _terms(visit)
    if terms.is_early(now()):
        return render_template("student/not_open.html", title=visit.assignment.title, opens_at=terms.opens_at)
    return render_template(
        "student/work.html",
        title=visit.assignment.title,
        task=task_of(problem_for(visit.assignment, visit.sign_in.user_id), visit.gateway.stages.proof_check),
        terms=terms,
        refusal=terms.refusal(now()),
        attempts=attempts,
        work=marked,
        idempotency_key=new_secret(),
        draft_key=f"draft-{visit.assignment.id}-{visit.sign_in.user_id}",
    )


@student.post("/preview")
@only(Role.STUDENT)
def preview(visit: Visit) -> dict[str, Any]:
    problem = _open_problem(visit)
    read = visit.gateway.stages.proof_check.preview(problem, numbered_lines(request.form.get("answer", "")))
    lines = [
        {
            "number": reading.line.number,
            "html": mathml(reading.latex) if reading.latex else "",
            "note": say(*reading.notes, language=problem.language),
            "unread": reading.unread,
        }
        for reading in read.lines
    ]
    figure = read.diagram and get_template_attribute("parts/figure.html", "figure")(read.diagram, read.lines)
    return {"lines": lines, "figure": figure}


@student.post("/hint")
@only(Role.STUDENT)
def hint(visit: Visit) -> dict[str, str]:
    problem = _open_problem(visit)
    step = visit.gateway.stages.proof_check.hint(problem, numbered_lines(request.form.get("answer", "")))
    return {"hint": say(*step, language=problem.language) or "There is no hint for this step."}


@student.post("/submissions")
@only(Role.STUDENT)
def hand_in(visit: Visit) -> ResponseReturnValue:
    spend(Rate.SUBMISSIONS, visit.sign_in.user_id)
    stored = submit(visit.gateway.database, visit.assignment, visit.sign_in.user_id, _work_sent(visit))
    if request.accept_mimetypes.best != "application/json":
        return redirect(url_for(".work", _anchor="result"), 303)
    return {
        "id": stored.id,
        "attempt": stored.attempt,
        "url": url_for(".result", submission_id=stored.id),
    }, 202


@student.get("/submissions/<submission_id>")
@only(Role.STUDENT)
def result(visit: Visit, submission_id: str) -> str:
    with visit.gateway.database.read() as session:
        wanted = _own_submissions(visit).where(Submission.id == submission_id)
        submission = session.scalar(wanted) if submission_id.isalnum() else None
        marked = marked_work(session, submission or abort(404, "You have no such submission."))
    return render_template("student/result.html", work=marked)


def _terms(visit: Visit) -> Terms:
    mine = select(Standing).filter_by(assignment_id=visit.assignment.id, user_id=visit.sign_in.user_id)
    with visit.gateway.database.read() as session:
        return terms_for(visit.assignment, session.scalar(mine) or Standing(attempts=0))


def _open_problem(visit: Visit) -> Problem:
    if _terms(visit).is_early(now()):
        abort(403, "This assignment is not open yet.")
    return problem_for(visit.assignment, visit.sign_in.user_id)


def _own_submissions(visit: Visit) -> Select[Submission]:
    own = Standing.assignment_id == visit.assignment.id, Standing.user_id == visit.sign_in.user_id
    return select(Submission).join(Standing).where(*own).options(joinedload(Submission.standing))


def _work_sent(visit: Visit) -> Work:
    key = request.form.get("idempotency_key", "")
    if not (0 < len(key) <= 100 and key.isascii() and key.isprintable()):
        raise BadInputError("The form has no valid idempotency key. Reload the page and submit again.")
    upload = request.files.get("file")
    if not upload:
        return Work(key, request.form.get("answer", ""))
    content = upload.read()
    typed = Work(key, decode(content, "The file"))
    if not numbered_lines(typed.text):
        return typed
    try:
        return replace(typed, file=visit.gateway.blobs.put(content))
    except OutageError as error:
        log.warning("upload kept as text only", cause=str(error))
        return typed

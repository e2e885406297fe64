"""What the answer form calls: the live reading, hints, the draft, and handing in."""

from dataclasses import replace
from typing import Any

import structlog
from flask import abort, get_template_attribute, redirect, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from sqlalchemy import select

from lti_gateway.assignments.variants import asks_the_same
from lti_gateway.clock import now
from lti_gateway.storage.database import upsert
from lti_gateway.storage.tables import Draft, Mode, Question, Role, Standing, StoredProblem, Submission
from lti_gateway.student.own_work import asked_question, open_problem
from lti_gateway.student.sketches import submit_with_sketches
from lti_gateway.submissions.intake import Work
from lti_gateway.web.markdown import markdown
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.typeset import mathml, prose
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import plain, said, with_commas_as_typed
from stepmark.errors import OutageError
from stepmark.marking.answers import numbered_lines
from stepmark.marking.parts.splitting import joined
from stepmark.marking.parts.truth import Truth
from stepmark.problems.multipart import PartsProblem
from stepmark.problems.types import Problem
from stepmark.text import decode
from stepmark.wording import RefusedError

answering = signed_in_pages("answering", __name__)

log = structlog.get_logger(__name__)


@answering.post("/preview")
@only(Role.STUDENT)
def preview(visit: Visit) -> dict[str, Any]:
    problem = _problem_or_part(visit)
    read = visit.gateway.stages.proof_check.preview(problem, numbered_lines(request.form.get("answer", "")))
    typeset = prose if problem.type == "proof" else mathml
    lines = [
        {
            "number": reading.line.number,
            "text": reading.line.text,
            "html": reading.latex and with_commas_as_typed(typeset(reading.latex), reading.line.text),
            "note": said(*reading.notes),
            "unread": reading.unread,
        }
        for reading in read.lines
    ]
    figure = read.diagram and get_template_attribute("parts/figure.html", "figure")(read.diagram, read.lines)
    return {"lines": lines, "figure": figure}


@answering.post("/hint")
@only(Role.STUDENT)
def hint(visit: Visit) -> dict[str, str]:
    """The teacher's own, one more at each asking, and then the checker's."""
    if visit.assignment.mode is not Mode.PRACTICE:
        abort(403, plain("work.no_hints"))
    problem = _problem_or_part(visit)
    asked = max(0, request.form.get("asked", 0, type=int))
    written = Markup().join(map(markdown, problem.hints[: asked + 1]))
    if asked < len(problem.hints):
        return {"html": written}
    step = visit.gateway.stages.proof_check.hint(problem, numbered_lines(request.form.get("answer", "")))
    last = said(*step) or plain("work.no_more_hints" if written else "work.no_hint")
    return {"html": written + Markup("<p>{}</p>").format(last)}


@answering.post("/draft")
@only(Role.STUDENT)
def save_draft(visit: Visit) -> dict[str, str]:
    text, key, user_id = _typed(), idempotency_key(), visit.sign_in.user_id
    numbered_lines(text)
    draft = {"question_id": asked_question(visit).id, "user_id": user_id}
    handed_in = select(Submission.id).filter_by(idempotency_key=key).join(Standing)
    with visit.gateway.database.write() as session:
        # A save that the submission overtook must not come back as unsent work.
        if not session.scalar(handed_in.filter_by(assignment_id=visit.assignment.id, user_id=user_id)):
            upsert(session, Draft, draft, text=text, idempotency_key=key, saved_at=now())
    return {"key": key}


@answering.post("/submissions")
@only(Role.STUDENT)
def hand_in(visit: Visit) -> ResponseReturnValue:
    spend(Rate.SUBMISSIONS, visit.sign_in.user_id)
    question = asked_question(visit)
    _refuse_if_edited(visit, question)
    stored = submit_with_sketches(visit, question, _work_sent(visit))
    if request.accept_mimetypes.best != "application/json":
        return redirect(url_for("student.work", show=stored.id, _anchor="result"), 303)
    url = url_for("results.result", submission_id=stored.id)
    return {"id": stored.id, "attempt": stored.attempt, "url": url}, 202


def _problem_or_part(visit: Visit) -> Problem:
    problem, label = open_problem(visit, asked_question(visit)), request.form.get("part")
    if not (label and isinstance(problem, PartsProblem)):
        return problem
    truth = Truth(visit.gateway.stages.proof_check, problem)
    return truth.item(truth.parts.get(label) or abort(404, plain("work.no_part")))


def _refuse_if_edited(visit: Visit, question: Question) -> None:
    """A right answer to what is on the screen must not be marked against another problem."""
    seen_id = request.form.get("version", question.problem_id)
    if seen_id == question.problem_id:
        return
    with visit.gateway.database.read() as session:
        seen = session.get(StoredProblem, seen_id) if seen_id.isalnum() else None
    if seen is None or not asks_the_same(seen, question.problem):
        raise RefusedError("work.edited_meanwhile")


def _typed() -> str:
    boxes = request.form.getlist("part_answer")
    return (joined(boxes) if boxes else request.form.get("answer", "")).replace("\r\n", "\n")


def idempotency_key() -> str:
    key = request.form.get("idempotency_key", "")
    if not (0 < len(key) <= 100 and key.isascii() and key.isprintable()):
        raise RefusedError("work.no_key")
    return key


def _work_sent(visit: Visit) -> Work:
    work = Work(idempotency_key(), _typed(), language=visit.sign_in.language)
    upload = request.files.get("file")
    if not upload:
        return work
    content = upload.read()
    work = replace(work, text=decode(content, plain("work.the_file")))
    if not numbered_lines(work.text):
        return work
    try:
        return replace(work, file=visit.gateway.blobs.put(content))
    except OutageError as error:
        log.warning("upload kept as text only", cause=str(error))
        return work

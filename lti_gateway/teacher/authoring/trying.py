"""What the editor asks while a teacher writes. Nothing here is stored."""

import json
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from lti_gateway.assignments.patience import patiently
from lti_gateway.marks.history import PresentMark
from lti_gateway.storage.tables import Disclosure, Role, Submission
from lti_gateway.teacher.authoring.checking import checked, editor_pages, own_file, source_sent
from lti_gateway.teacher.authoring.forms import FORMS
from lti_gateway.teacher.editing import EditedFile
from lti_gateway.web.marked_work import MarkedWork
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.task import task_of
from lti_gateway.web.visits import Visit, only
from lti_gateway.web.words import language, plain
from stepmark.marking.answers import Answer, numbered_lines
from stepmark.marking.stages import mark
from stepmark.problems.faults import Fault
from stepmark.problems.types import Problem
from stepmark.runtime.wire import encode_problem
from stepmark.wording import RefusedError

trying = editor_pages("trying", __name__)


def both_forms(source: str) -> dict[str, Any]:
    """The keys go as JSON text, since Flask would sort them. Raises unless a form can show them."""
    file = EditedFile.parse(source, "problem")
    if not isinstance(file.document, dict) or str(file.document.get("type")) not in FORMS:
        raise file.error([Fault("type", plain("authoring.needs_a_type", types=", ".join(FORMS)))])
    return {"source": source, "document": json.dumps(file.document)}


@trying.post("/editor/convert")
@only(Role.TEACHER)
def convert(_visit: Visit) -> ResponseReturnValue:
    return {"source": source_sent()} if "document" in request.form else both_forms(source_sent())


@trying.post("/editor/preview")
@only(Role.TEACHER)
def preview(visit: Visit) -> ResponseReturnValue:
    file = own_file(visit, source_sent())
    task = task_of(_variant(file), visit.gateway.stages.proof_check)
    return {"html": render_template("authoring/preview.html", task=task), "has_variants": file.has_variants}


@trying.post("/editor/check")
@only(Role.TEACHER)
def check(visit: Visit) -> ResponseReturnValue:
    vetted = checked(visit, source_sent())
    return {"html": render_template("authoring/checked.html", vetted=vetted)}


@trying.post("/editor/try")
@only(Role.TEACHER)
def try_answer(visit: Visit) -> ResponseReturnValue:
    spend(Rate.SUBMISSIONS, visit.sign_in.user_id)
    file, stages = own_file(visit, source_sent()), visit.gateway.stages
    problem, answer = _variant(file), request.form.get("answer", "")
    if not numbered_lines(answer):
        raise RefusedError("authoring.no_answer")
    problem_json = encode_problem(problem).json
    if faults := patiently((id(stages), problem_json), lambda: stages.proof_check.validate(problem)).faults:
        raise file.error(faults)
    grade = patiently((id(stages), problem_json, answer), lambda: mark(stages, problem, Answer(answer)))
    never_stored = Submission(
        answer_text=answer,
        problem_json=problem_json,
        score=grade.marks.score,
        max_score=grade.marks.max_score,
        late_penalty=0,
    )
    work = MarkedWork(never_stored, PresentMark(grade, 0, None), Disclosure.SOLUTION)
    return {"html": render_template("authoring/tried.html", work=work, marks=grade.marks)}


def _variant(file: EditedFile) -> Problem:
    return file.variant(request.form.get("seed", "0")).model_copy(update={"language": language()})

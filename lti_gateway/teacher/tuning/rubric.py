"""The rubric that was derived for a proof, for the teacher to read, edit and make their own."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from lti_gateway.assignments.library import parsed
from lti_gateway.jobs import job_state, start_job
from lti_gateway.storage.tables import Question, Role
from lti_gateway.teacher.editing import set_keys
from lti_gateway.teacher.lookup import QUESTION_PATH, question_of_type
from lti_gateway.web.forms import Comment, read_form, rows_sent
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only, signed_in_pages
from stepmark.marking.jobs import DeriveRubric
from stepmark.problems.common import Points
from stepmark.problems.proof import MAX_CRITERIA, ProofProblem
from stepmark.wording import RefusedError

rubric = signed_in_pages("rubric", __name__)

_PATH = QUESTION_PATH + "/rubric"


class _Item(BaseModel):
    name: Comment = Field(title="tuning.item_name")
    points: Points = Field(title="review.points")
    text: Comment = Field(default="", title="tuning.item_text")


@rubric.get(_PATH)
@only(Role.TEACHER)
def show(visit: Visit, question_id: int) -> str:
    question, gateway = question_of_type(visit, question_id, "proof"), visit.gateway
    job = job_state(gateway.database, gateway.blobs, question.id, DeriveRubric)
    version, derived = job.result or ("", None)
    return render_template(
        "tuning/rubric.html",
        question=question,
        problem=_problem(question),
        written=parsed(question.problem.source).document.get("criteria", []),
        job=job,
        derived=derived if version == question.problem_id else None,
    )


@rubric.post(_PATH + "/derive")
@only(Role.TEACHER)
def derive(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, gateway = question_of_type(visit, question_id, "proof"), visit.gateway
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    start_job(
        gateway.database, gateway.blobs, question.id, DeriveRubric(question.problem_id, _problem(question))
    )
    return redirect(url_for(".show", question_id=question_id), 303)


@rubric.post(_PATH)
@only(Role.TEACHER)
def save(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, me = question_of_type(visit, question_id, "proof"), visit.sign_in.user_id
    spend(Rate.PROBLEMS, me)
    written = {one.get("name"): one for one in parsed(question.problem.source).document.get("criteria", [])}
    items = [] if "derived" in request.form else _items_sent()
    criteria = [written.get(one.name, {}) | one.model_dump(mode="json") for one in items]
    total = sum(one.points for one in items) or question.problem.max_score
    keys = {"criteria": criteria or None, "max_score": str(total)}
    set_keys(visit.gateway, question, request.form.get("version", ""), keys, me)
    return redirect(url_for(".show", question_id=question_id, saved=1), 303)


def _problem(question: Question) -> ProofProblem:
    return ProofProblem.model_validate(parsed(question.problem.source).variant("0"))


def _items_sent() -> list[_Item]:
    items = [read_form(_Item, row) for row in rows_sent(_Item) if row]
    if not 1 <= len(items) <= MAX_CRITERIA:
        raise RefusedError("tuning.item_count", most=MAX_CRITERIA)
    return items

"""How well a model's marks agree with the teacher's, and when they are released without review."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field
from sqlalchemy import update

from lti_gateway.assignments.changes import changed_settings, note_change
from lti_gateway.assignments.library import parsed
from lti_gateway.clock import now
from lti_gateway.jobs import job_state
from lti_gateway.learning.calibrating import comparison
from lti_gateway.storage.tables import Action, Question, Role, Trust
from lti_gateway.teacher.editing import set_keys
from lti_gateway.teacher.lookup import QUESTION_PATH, question_of_type
from lti_gateway.web.forms import read_form
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only, signed_in_pages
from stepmark.marking.jobs import PlanLearning
from stepmark.marking.learning import FEWEST_TO_CALIBRATE

suggestions = signed_in_pages("suggestions", __name__)

_PATH = QUESTION_PATH + "/suggestions"


class TrustForm(BaseModel):
    trust: Trust = Field(title="tuning.trust")
    agreement_needed: float = Field(ge=0.1, le=1, title="tuning.agreement_needed")
    audit_percent: int = Field(ge=0, le=100, title="tuning.audit_percent")


class AccuracyForm(BaseModel):
    accuracy: float = Field(ge=0.5, le=1, title="tuning.accuracy")


@suggestions.get(_PATH)
@only(Role.TEACHER)
def show(visit: Visit, question_id: int) -> str:
    question, gateway = question_of_type(visit, question_id, "proof", "short_answer"), visit.gateway
    with gateway.database.read() as session:
        compared = comparison(session, question)
    return render_template(
        "tuning/suggestions.html",
        question=question,
        problem=parsed(question.problem.source).variant("0"),
        scorer=compared.scorer,
        gate=compared.gate(question),
        agreement=compared.agreement,
        job=job_state(gateway.database, gateway.blobs, question.id, PlanLearning),
        fewest=FEWEST_TO_CALIBRATE,
    )


@suggestions.post(_PATH)
@only(Role.TEACHER)
def set_trust(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, form = question_of_type(visit, question_id, "proof", "short_answer"), read_form(TrustForm)
    chosen = {
        "trust": form.trust,
        "agreement_needed": form.agreement_needed,
        "audit_share": form.audit_percent / 100,
    }
    changes = changed_settings({name: getattr(question, name) for name in chosen}, chosen)
    detail = "; ".join([f"{question.position}. {question.problem.title}", *changes])
    with visit.gateway.database.write() as session:
        note_change(session, visit.assignment.id, Action.TRUST, visit.sign_in.user_id, detail)
        # The gate stays shut until it has been held to the new threshold.
        measured = {"trusted_scorer": "", "relearn_at": now()}
        session.execute(update(Question).filter_by(id=question.id).values(**chosen, **measured))
    return redirect(url_for(".show", question_id=question_id, saved=1), 303)


@suggestions.post(_PATH + "/accuracy")
@only(Role.TEACHER)
def set_accuracy(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, me = question_of_type(visit, question_id, "short_answer"), visit.sign_in.user_id
    spend(Rate.PROBLEMS, me)
    accuracy = {"release_accuracy": f"{read_form(AccuracyForm).accuracy:g}"}
    set_keys(visit.gateway, question, request.form.get("version", ""), accuracy, me)
    return redirect(url_for(".show", question_id=question_id, edited=1), 303)

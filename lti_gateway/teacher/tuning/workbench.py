"""The patterns that explain a class's mistakes, and the teacher's own rules made from them."""

from collections.abc import Iterator, Sequence
from typing import Any

from flask import abort, get_template_attribute, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from lti_gateway.assignments.library import parsed
from lti_gateway.assignments.patience import patiently
from lti_gateway.jobs import job_state, start_job
from lti_gateway.storage.tables import Question, Role
from lti_gateway.teacher.editing import set_keys
from lti_gateway.teacher.lookup import QUESTION_PATH, question_of_type
from lti_gateway.teacher.tuning.material import programs_of, steps_of
from lti_gateway.web.forms import Comment, read_form
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import plain
from stepmark.marking.checks import Span
from stepmark.marking.jobs import Job, MinePrograms, MineSteps
from stepmark.problems.common import Points
from stepmark.wording import RefusedError

workbench = signed_in_pages("workbench", __name__)

_PATH = QUESTION_PATH + "/patterns"


class _Patterns(BaseModel):
    present: Comment = Field(default="", title="workbench.present")
    absent: Comment = Field(default="", title="workbench.absent")

    def listed(self) -> dict[str, list[str]]:
        """One on each line."""
        both = {"present": self.present, "absent": self.absent}
        found = {
            key: [line.strip() for line in text.splitlines() if line.strip()] for key, text in both.items()
        }
        if not any(found.values()):
            raise RefusedError("workbench.no_pattern")
        return found


class _Rule(_Patterns):
    name: Comment = Field(default="", title="workbench.name")
    hint: Comment = Field(title="workbench.hint")
    deduction: Points | None = Field(default=None, title="review.points_off")


class _Selection(BaseModel):
    start: int = Field(ge=0, le=1_000_000)
    end: int = Field(ge=0, le=1_000_000)


@workbench.app_template_global()
def highlighted(text: str, spans: Sequence[Span]) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it matched."""
    at = 0
    for span in spans:
        yield from ((text[at : span.start], False), (text[span.start : span.end], True))
        at = span.end
    yield text[at:], False


@workbench.get(_PATH)
@only(Role.TEACHER)
def show(visit: Visit, question_id: int) -> str:
    question, gateway = question_of_type(visit, question_id, "program", "algebra"), visit.gateway
    kind: type[Job[Any]] = MinePrograms if question.problem.type == "program" else MineSteps
    job = job_state(gateway.database, gateway.blobs, question.id, kind)
    return render_template(
        f"tuning/{question.problem.type}_patterns.html", question=question, job=job, rules=_rules(question)
    )


@workbench.post(_PATH + "/mine")
@only(Role.TEACHER)
def mine(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, gateway = question_of_type(visit, question_id, "program", "algebra"), visit.gateway
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    with gateway.database.read() as session:
        programs = programs_of(session, question) if question.problem.type == "program" else ()
        steps = steps_of(session, question) if question.problem.type == "algebra" else ()
    if not (programs or steps):
        raise RefusedError("workbench.nothing_to_mine")
    start_job(
        gateway.database, gateway.blobs, question.id, MinePrograms(programs) if programs else MineSteps(steps)
    )
    return redirect(url_for(".show", question_id=question_id), 303)


@workbench.post(_PATH + "/try")
@only(Role.TEACHER)
def try_rule(visit: Visit, question_id: int) -> str:
    question, feedback = question_of_type(visit, question_id, "program"), visit.gateway.stages.feedback
    spend(Rate.PATTERNS, visit.sign_in.user_id)
    patterns = read_form(_Patterns).listed()
    with visit.gateway.database.read() as session:
        programs = programs_of(session, question)
    rule = patiently((programs, str(patterns)), lambda: feedback.try_rule(programs, **patterns))
    wrong = sum(not program.correct for program in programs)
    return str(
        get_template_attribute("tuning/program_rule.html", "coverage")(rule, wrong, len(programs) - wrong)
    )


@workbench.post(_PATH + "/from-code")
@only(Role.TEACHER)
def pattern_from(visit: Visit, question_id: int) -> dict[str, str]:
    question_of_type(visit, question_id, "program")
    spend(Rate.PATTERNS, visit.sign_in.user_id)
    selection, code = read_form(_Selection), request.form.get("code", "").replace("\r\n", "\n")
    if selection.start >= selection.end:
        raise RefusedError("workbench.nothing_selected")
    return {
        "pattern": visit.gateway.stages.feedback.make_pattern(
            code, Span(selection.start, selection.end)
        ).pattern
    }


@workbench.post(_PATH + "/rules")
@only(Role.TEACHER)
def save_rule(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, me = question_of_type(visit, question_id, "program"), visit.sign_in.user_id
    spend(Rate.PROBLEMS, me)
    rules = _rules(question)
    place = request.form.get("place", len(rules), type=int)
    if not 0 <= place <= len(rules):
        abort(404, plain("workbench.no_rule"))
    rules[place : place + 1] = [] if "remove" in request.form else [_rule_sent(rules[place : place + 1])]
    set_keys(visit.gateway, question, request.form.get("version", ""), {"rules": rules or None}, me)
    return redirect(url_for(".show", question_id=question_id, saved=1), 303)


def _rules(question: Question) -> list[dict[str, Any]]:
    return list(parsed(question.problem.source).document.get("rules", []))


def _rule_sent(replaced: list[dict[str, Any]]) -> dict[str, Any]:
    form = read_form(_Rule)
    deduction = str(form.deduction) if form.deduction else ""
    sent = {"name": form.name, **form.listed(), "hint": form.hint, "deduction": deduction}
    return {key: value for key, value in ((replaced or [{}])[0] | sent).items() if value}

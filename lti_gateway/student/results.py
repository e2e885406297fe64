"""A student reads the marks of an attempt, and appeals against one."""

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, Field

from lti_gateway.marks.appeals import lodge
from lti_gateway.storage.tables import Role
from lti_gateway.student.own_work import locked_own_submission, own_submission
from lti_gateway.web.forms import Comment, read_form
from lti_gateway.web.marked_work import MarkedWork, for_student
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import criterion_name, plain
from stepmark.wording import RefusedError

results = signed_in_pages("results", __name__)


class AppealForm(BaseModel):
    grade_revision: int
    item: str = ""
    reason: Comment = Field(title="work.appeal_reason")


@results.get("/submissions/<submission_id>")
@only(Role.STUDENT)
def result(visit: Visit, submission_id: str) -> str:
    with visit.gateway.database.read() as session:
        marked = for_student(session, own_submission(session, visit, submission_id))
    return render_template("student/result.html", work=marked, assignment=visit.assignment)


@results.post("/submissions/<submission_id>/appeals")
@only(Role.STUDENT)
def appeal(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        submission = locked_own_submission(session, visit, submission_id)
        form, work = read_form(AppealForm), for_student(session, submission)
        if form.grade_revision != work.mark.grade_revision:
            raise RefusedError("work.marked_again")
        lodge(session, submission, form.grade_revision, form.item, _heading(work, form.item), form.reason)
    return redirect(url_for("student.work", show=submission_id, _anchor="result"), 303)


def _heading(work: MarkedWork, item: str) -> str:
    """Kept with the appeal, since a re-mark may take the finding away."""
    headings = {"": plain("work.whole_mark")}
    headings |= {one.key: criterion_name(one.criterion.name) for one in work.account.credits}
    for charge in work.account.charges:
        heading = charge.heading or charge.text
        headings[charge.key] = (
            plain("work.at_line", heading=heading, line=charge.line) if charge.line else heading
        )
    return headings.get(item) or abort(404, plain("work.no_finding"))

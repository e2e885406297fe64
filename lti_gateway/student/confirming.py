"""A student compares each line that was read with their own handwriting, before any verdict is shown."""

from itertools import zip_longest

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from lti_gateway.handwriting.confirmation import confirm
from lti_gateway.storage.tables import Progress, Role
from lti_gateway.student.own_work import locked_own_submission, own_submission
from lti_gateway.submissions.handwritten import paper_of
from lti_gateway.web.page_images import page_image
from lti_gateway.web.visits import Visit, only, signed_in_pages

confirming = signed_in_pages("confirming", __name__)


@confirming.get("/submissions/<submission_id>/lines")
@only(Role.STUDENT)
def show(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.read() as session:
        submission = own_submission(session, visit, submission_id)
        paper = paper_of(session, submission)
    if paper is None or submission.progress not in (Progress.READING, Progress.CONFIRMING):
        return redirect(url_for("student.work", show=submission.id), 303)
    return render_template("student/confirm.html", submission=submission, paper=paper)


@confirming.post("/submissions/<submission_id>/lines")
@only(Role.STUDENT)
def accept(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        submission = locked_own_submission(session, visit, submission_id)
        lines = zip_longest(request.form.getlist("line"), request.form.getlist("origin"), fillvalue="")
        confirm(session, submission, list(lines))
    return redirect(url_for("student.work", show=submission_id, _anchor="result"), 303)


@confirming.get("/submissions/<submission_id>/pages/<int:number>")
@only(Role.STUDENT)
def page(visit: Visit, submission_id: str, number: int) -> ResponseReturnValue:
    with visit.gateway.database.read() as session:
        paper = paper_of(session, own_submission(session, visit, submission_id))
    return page_image(visit.gateway.blobs, paper.transcript.pages if paper else (), number)

"""What the teacher's pages add for work handed in on the LMS's own page."""

from collections.abc import Sequence
from io import BytesIO

from flask import abort, redirect, send_file, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.secret import hashed, new_secret
from lti_gateway.storage.tables import (
    Assignment,
    Channel,
    HandIn,
    Role,
    SignIn,
    Submission,
)
from lti_gateway.teacher.lookup import in_assignment
from lti_gateway.web.cookies import give_cookie
from lti_gateway.web.forms import ROW_ID
from lti_gateway.web.visits import SIGN_IN_COOKIE, SIGN_IN_LIFETIME, Visit, only, signed_in_pages
from lti_gateway.web.words import plain

handed_in = signed_in_pages("handed_in", __name__)


@handed_in.post(f"/class/assignments/<{ROW_ID}:assignment_id>")
@only(Role.TEACHER)
def switch(visit: Visit, assignment_id: int) -> ResponseReturnValue:
    """A Moodle assignment launches nothing, so its class is reached from any activity in its course."""
    old, token = visit.sign_in, new_secret()
    cookie = old.cookie_hash and new_secret()
    with visit.gateway.database.write() as session:
        if assignment_id not in [one.id for one in beside(session, visit.assignment)]:
            abort(404, plain("desk.no_such_assignment"))
        kept = {
            name: getattr(old, name)
            for name in ("user_id", "course_id", "role", "origins", "language", "expires_at")
        }
        hashes = {"token_hash": hashed(token), "cookie_hash": cookie and hashed(cookie)}
        session.add(SignIn(assignment_id=assignment_id, **hashes, **kept))
    response = redirect(url_for("overview.show", token=token), 303)
    if cookie:
        give_cookie(response, SIGN_IN_COOKIE, cookie, f"/s/{token}/", SIGN_IN_LIFETIME)
    return response


@handed_in.get("/class/submissions/<submission_id>/files/<int:number>")
@only(Role.TEACHER)
def file(visit: Visit, submission_id: str, number: int) -> ResponseReturnValue:
    with visit.gateway.database.read() as session:
        files = files_of(session, in_assignment(session, visit, submission_id))
    name, key = files[number] if number < len(files) else abort(404, plain("desk.no_file"))
    # Never shown in place: a student's HTML must not run as one of our pages.
    content = BytesIO(visit.gateway.blobs.get(key))
    name = "".join(filter(str.isprintable, name)) or "file"
    response = send_file(content, "application/octet-stream", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def files_of(session: Session, submission: Submission) -> list[list[str]]:
    same = select(HandIn.files).filter_by(standing_id=submission.standing_id, attempt=submission.attempt)
    return session.scalar(same) or []


def beside(session: Session, assignment: Assignment) -> Sequence[Assignment]:
    """The course's other assignments that are handed in on Moodle's own page."""
    linked = select(Assignment).filter_by(course_id=assignment.course_id, channel=Channel.MOODLE)
    return session.scalars(linked.where(Assignment.id != assignment.id).order_by(Assignment.title)).all()

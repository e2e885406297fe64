"""The list of students, and one student's page."""

from math import ceil

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select
from sqlalchemy.orm import Session, joinedload

from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.gradebook.queue import send_again
from lti_gateway.gradebook.totals import attempts_of
from lti_gateway.storage.tables import Change, Role, Standing
from lti_gateway.submissions.terms import lms_penalises_lateness, terms_for
from lti_gateway.teacher.insight.class_list import (
    Listed,
    Show,
    answers_of,
    by_mark,
    by_name,
    delivery_of,
    shares_in,
)
from lti_gateway.teacher.insight.extensions import Extension, extend
from lti_gateway.teacher.insight.trail import trail_of
from lti_gateway.web.forms import ROW_ID, read_form
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import plain

students = signed_in_pages("students", __name__)

PAGE_SIZE = 50
_STUDENT = f"/class/students/<{ROW_ID}:standing_id>"
_CHANGES_SHOWN = 20
_LONGEST_SEARCH = 200


@students.get("/class/students")
@only(Role.TEACHER)
def show(visit: Visit) -> str:
    """`sort` is `name`, `total` or the id of a question, with a minus before it for falling order."""
    search, sort = request.args.get("search", "")[:_LONGEST_SEARCH], request.args.get("sort", "name")
    shown = request.args.get("show", Show.EVERYONE, type=Show)
    with visit.gateway.database.read() as session:
        listed = _sorted(session, visit, by_name(session, visit.assignment, shown, search), sort)
        pages = max(1, ceil(len(listed) / PAGE_SIZE))
        page = min(max(1, request.args.get("page", 1, type=int)), pages)
        here = listed[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        answers = answers_of(session, visit.assignment, [one.standing.id for one in here])
    return render_template(
        "insight/students.html",
        assignment=visit.assignment,
        view={"search": search or None, "show": shown, "sort": sort},
        choices=Show,
        found=len(listed),
        page=page,
        pages=pages,
        listed=here,
        answers=answers,
        delivery_of=delivery_of,
        obstacles=Obstacle.__members__,
    )


@students.get(_STUDENT)
@only(Role.TEACHER)
def student(visit: Visit, standing_id: int) -> str:
    assignment = visit.assignment
    with visit.gateway.database.read() as session:
        standing = standing_in(session, visit, standing_id)
        answers = answers_of(session, assignment, [standing.id])[standing.id]
        attempts = attempts_of(session, standing)
        trail = trail_of(session, assignment, Change.standing_id == standing.id, _CHANGES_SHOWN)
    return render_template(
        "insight/student.html",
        assignment=assignment,
        standing=standing,
        attempts=attempts,
        state=delivery_of(standing, answers),
        terms=terms_for(assignment, standing),
        lms_penalises=lms_penalises_lateness(assignment),
        trail=trail,
        obstacles=Obstacle.__members__,
    )


@students.post(_STUDENT + "/extension")
@only(Role.TEACHER)
def extension(visit: Visit, standing_id: int) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        standing = standing_in(session, visit, standing_id, locked=True)
        extend(session, standing, read_form(Extension), visit.sign_in.user_id)
    return redirect(url_for(".student", standing_id=standing_id, saved=1), 303)


@students.post(_STUDENT + "/send")
@only(Role.TEACHER)
def send(visit: Visit, standing_id: int) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        send_again(session, standing_in(session, visit, standing_id, locked=True))
    return redirect(url_for(".student", standing_id=standing_id), 303)


def standing_in(session: Session, visit: Visit, standing_id: int, locked: bool = False) -> Standing:
    ours = select(Standing).filter_by(id=standing_id, assignment_id=visit.assignment.id)
    found = session.scalar(ours.with_for_update() if locked else ours.options(joinedload(Standing.user)))
    return found or abort(404, plain("insight.no_student"))


def _sorted(session: Session, visit: Visit, listed: list[Listed], sort: str) -> list[Listed]:
    falling, column = sort.startswith("-"), sort.removeprefix("-")
    if column == "total":
        return by_mark(listed, {one.standing.id: one.standing.total for one in listed}, falling)
    for question in visit.assignment.questions:
        if column == str(question.id):
            return by_mark(listed, shares_in(session, question), falling)
    return listed[::-1] if falling else listed

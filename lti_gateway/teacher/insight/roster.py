"""Who has not submitted, which only the LMS can say."""

from contextlib import closing

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select, update

from lti_gateway.lti.connector import PlatformError
from lti_gateway.lti.outbound import AddressRefusedError
from lti_gateway.lti.roster import Member, students
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Channel, Course, Membership, Role, Standing, User
from lti_gateway.teacher.names import name_of, sort_key
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import explained, plain
from stepmark.wording import RefusedError

roster = signed_in_pages("roster", __name__)


@roster.get("/class/missing")
@only(Role.TEACHER)
def missing(visit: Visit) -> str:
    """A part of the overview, loaded apart because it waits for the LMS."""
    try:
        members = _enrolled(visit)
    except RefusedError as error:
        return render_template("insight/missing.html", trouble=explained(error))
    submitted = select(User.subject).join(Standing).filter_by(assignment_id=visit.assignment.id)
    with visit.gateway.database.read() as session:
        handed_in = set(session.scalars(submitted.where(Standing.attempts > 0)))
    absent = [
        (name_of(one.name or "", one.user_id), one.user_id) for one in members if one.user_id not in handed_in
    ]
    absent.sort(key=lambda one: sort_key(one[0]))
    return render_template("insight/missing.html", trouble="", absent=absent, assignment=visit.assignment)


@roster.post("/class/missing")
@only(Role.TEACHER)
def open_student(visit: Visit) -> ResponseReturnValue:
    """Leads to the page of a student who may never have opened the activity, to give them an extension."""
    if visit.assignment.hide_names:
        # It would say which code is whose.
        abort(404, plain("insight.names_hidden"))
    wanted = (one for one in _enrolled(visit) if one.user_id == request.form.get("member"))
    member = next(wanted, None) or abort(404, plain("insight.no_student"))
    with visit.gateway.database.write() as session:
        known_as = {"platform_id": visit.sign_in.course.platform_id, "subject": member.user_id}
        user = upsert(session, User, known_as, initial={"name": member.name or ""})
        standing = upsert(session, Standing, {"assignment_id": visit.assignment.id, "user_id": user.id})
    return redirect(url_for("students.student", standing_id=standing.id), 303)


def _enrolled(visit: Visit) -> list[Member]:
    spend(Rate.ROSTERS, visit.sign_in.user_id)
    course, assignment = visit.sign_in.course, visit.assignment
    if not course.roster_url:
        raise RefusedError("insight.no_roster")
    try:
        with closing(visit.gateway.connect(course.platform)) as connector:
            link = assignment.resource_link_id if assignment.channel is Channel.STEPMARK else None
            members = students(connector, course.roster_url, link)
    except (PlatformError, AddressRefusedError) as error:
        raise RefusedError("insight.roster_unread", cause=error) from None
    _learn_names(visit.gateway.database, course, members)
    # Moodle's roster lists non-editing teachers as students; their launches tell the truth.
    teaching = select(User.subject).join(Membership).filter_by(course_id=course.id, role=Role.TEACHER)
    with visit.gateway.database.read() as session:
        staff = {*session.scalars(teaching), str(course.platform.service_user)}
    return [member for member in members if member.user_id not in staff]


def _learn_names(database: Database, course: Course, members: list[Member]) -> None:
    """Neither Canvas's notices nor Moodle's list of submissions gives a student's name."""
    nameless = {"platform_id": course.platform_id, "name": ""}
    with database.read() as session:
        subjects = set(session.scalars(select(User.subject).filter_by(**nameless)))
    if named := [member for member in members if member.name and member.user_id in subjects]:
        with database.write() as session:
            for member in sorted(named, key=lambda one: one.user_id):
                session.execute(
                    update(User).filter_by(**nameless, subject=member.user_id).values(name=member.name)
                )

"""Turns a verified launch into a sign-in, recording the user, course and assignment that it names."""

from dataclasses import dataclass
from urllib.parse import parse_qs, urlsplit

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.assignments.questions import bind
from lti_gateway.clock import now
from lti_gateway.gradebook.queue import send_to_new_column
from lti_gateway.lti.claims import PROBLEM_PARAMETER, Launch
from lti_gateway.lti.deep_linking import pending_request
from lti_gateway.lti.outbound import origin, platform_origins
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.native.canvas.processor import processed_assignment
from lti_gateway.secret import hashed, new_secret
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import (
    Assignment,
    Course,
    Membership,
    Platform,
    ProblemSet,
    Role,
    SignIn,
    Standing,
    Submission,
    User,
)
from lti_gateway.web.visits import SIGN_IN_LIFETIME


@dataclass(frozen=True, slots=True)
class Admission:
    token: str
    sign_in: SignIn
    submission: Submission | None
    """The work that a launch from SpeedGrader or from a report asks for."""


def admit(database: Database, platform: Platform, launch: Launch, cookie: str | None) -> Admission:
    deep_link = pending_request(launch)
    if launch.context is None:
        raise LaunchRefusedError(Refusal.NO_COURSE)
    if launch.role is None:
        raise LaunchRefusedError(Refusal.NO_ROLE)
    if deep_link and launch.role is not Role.TEACHER:
        raise LaunchRefusedError(Refusal.NOT_A_TEACHER)
    with database.write() as session:
        known_as = {"platform_id": platform.id, "subject": launch.subject}
        user = upsert(session, User, known_as, name=launch.name or "", language=launch.language)
        course_key = {"platform_id": platform.id, "context_id": launch.context.id}
        course = upsert(session, Course, course_key, title=launch.context.title or "")
        course.roster_url = launch.roster.context_memberships_url or course.roster_url
        upsert(session, Membership, {"course_id": course.id, "user_id": user.id}, role=launch.role)
        new_column = _names_new_column(session, course, launch)
        assignment_id, asked_for = (None, None) if deep_link else _destination(session, course, launch)
    token = new_secret()
    sign_in = SignIn(
        token_hash=hashed(token),
        cookie_hash=cookie and hashed(cookie),
        user_id=user.id,
        course_id=course.id,
        role=launch.role,
        assignment_id=assignment_id,
        deep_link=deep_link,
        origins=_origins(platform, launch),
        language=launch.language,
        expires_at=now() + SIGN_IN_LIFETIME,
    )
    # A transaction of its own: passback locks a standing before its assignment.
    with database.write() as session:
        session.add(sign_in)
        if assignment_id and new_column and not asked_for:
            send_to_new_column(session, assignment_id)
        if assignment_id and launch.role is Role.STUDENT and not (asked_for or launch.is_for_processor):
            _record_terms(session, assignment_id, user, launch)
    return Admission(token, sign_in, asked_for)


def _names_new_column(session: Session, course: Course, launch: Launch) -> bool:
    if not (launch.resource_link and launch.grades.lineitem):
        return False
    link = select(Assignment.id).filter_by(course_id=course.id, resource_link_id=launch.resource_link.id)
    return bool(session.scalar(link.where(Assignment.line_item_url.is_distinct_from(launch.grades.lineitem))))


def _destination(session: Session, course: Course, launch: Launch) -> tuple[int, Submission | None]:
    if launch.is_for_processor:
        assignment = processed_assignment(session, course, launch)
        reported = select(Submission).join(Standing).filter_by(assignment_id=assignment.id)
        key = launch.submission.id if launch.submission else None
        return assignment.id, session.scalar(reported.where(Submission.idempotency_key == key))
    if asked_for := _submission_asked_for(session, course, launch):
        return asked_for.standing.assignment_id, asked_for
    return _assignment(session, course, launch).id, None


def _submission_asked_for(session: Session, course: Course, launch: Launch) -> Submission | None:
    wanted = parse_qs(urlsplit(launch.target_link_uri or "").query).get("submission", [""])[0]
    in_course = select(Submission).join(Standing).join(Assignment).where(Assignment.course_id == course.id)
    return session.scalar(in_course.where(Submission.id == wanted)) if wanted.isalnum() else None


def _assignment(session: Session, course: Course, launch: Launch) -> Assignment:
    """Bound by the launch's own course and link, so that a copy starts with none of the original's work."""
    problem_set = session.get(ProblemSet, launch.parameter(PROBLEM_PARAMETER) or "")
    if problem_set is None or problem_set.platform_id != course.platform_id or launch.resource_link is None:
        raise LaunchRefusedError(Refusal.NO_PROBLEM)
    key = {"course_id": course.id, "resource_link_id": launch.resource_link.id}
    assignment = upsert(session, Assignment, key, title=launch.resource_link.title or "")
    bind(session, assignment, problem_set)
    if launch.grades.lineitem:
        assignment.line_item_url, assignment.grade_scopes = launch.grades.lineitem, launch.grades.scope
    return assignment


def _record_terms(session: Session, assignment_id: int, user: User, launch: Launch) -> None:
    upsert(
        session,
        Standing,
        {"assignment_id": assignment_id, "user_id": user.id},
        lms_opens_at=launch.moment("stepmark_opens_at"),
        lms_due_at=launch.moment("stepmark_due_at") or launch.moment("stepmark_end_at"),
        lms_lock_at=launch.moment("stepmark_lock_at"),
        lms_max_attempts=launch.count("stepmark_max_attempts"),
        lms_attempts=launch.count("stepmark_attempts"),
    )


def _origins(platform: Platform, launch: Launch) -> list[str]:
    """Who may frame this sign-in's pages. The signed return addresses give a school's own domain."""
    returns = [launch.presentation.return_url, launch.deep_link and launch.deep_link.deep_link_return_url]
    return sorted({*platform_origins(platform), *(origin(url) for url in returns if url)} - {""})

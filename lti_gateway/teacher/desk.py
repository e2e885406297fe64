"""A teacher sees the class's work, settles what the checker could not, and watches grades arrive."""

from contextlib import closing
from datetime import UTC, datetime
from typing import Annotated, TypeVar

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import AwareDatetime, BaseModel, Field, ValidationError
from sqlalchemy import select, update
from sqlalchemy.orm import Session, contains_eager, defer

from lti_gateway.lti.claims import Text
from lti_gateway.lti.connector import PlatformError
from lti_gateway.lti.outbound import AddressRefusedError
from lti_gateway.lti.roster import students
from lti_gateway.passback.obstacles import Obstacle
from lti_gateway.passback.queue import send_again
from lti_gateway.storage.tables import (
    Assignment,
    Channel,
    Membership,
    Progress,
    Role,
    Standing,
    Submission,
    User,
)
from lti_gateway.submissions.revisions import locked_submission, mark_by_hand, try_again
from lti_gateway.submissions.terms import lms_penalises_lateness
from lti_gateway.submissions.variants import problem_for
from lti_gateway.teacher.handed_in import beside, files_of, learn_names, stuck_hand_ins
from lti_gateway.teacher.lookup import in_assignment
from lti_gateway.web.marked_work import marked_work
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.task import task_of
from lti_gateway.web.visits import Visit, only, signed_in_pages
from stepmark.errors import BadInputError
from stepmark.problems.common import Points
from stepmark.runtime.wire import decode_problem

desk = signed_in_pages("desk", __name__)

Form = TypeVar("Form", bound=BaseModel)
Moment = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class TermsForm(BaseModel):
    due_at: Moment | None = Field(default=None, title="Due")
    lock_at: Moment | None = Field(default=None, title="Closes")
    max_attempts: int | None = Field(default=None, ge=1, le=1000, title="Attempts")
    late_penalty: int = Field(default=0, ge=0, le=100, title="Late penalty")


class MarkForm(BaseModel):
    score: Points = Field(title="Mark")
    revision: int
    comment: Annotated[Text, Field(max_length=5000)] = Field(default="", title="Comment")


@desk.get("/class")
@only(Role.TEACHER)
def overview(visit: Visit) -> str:
    bulky = defer(Submission.answer_text), defer(Submission.problem_json)
    everyone = (
        select(Submission)
        .join(Standing)
        .where(Standing.assignment_id == visit.assignment.id)
        .options(contains_eager(Submission.standing).joinedload(Standing.user), *bulky)
        .order_by(Submission.attempt)
    )
    attempts: dict[Standing, list[Submission]] = {}
    with visit.gateway.database.read() as session:
        for one in session.scalars(everyone):
            attempts.setdefault(one.standing, []).append(one)
        stuck, neighbours = stuck_hand_ins(session, visit.assignment), beside(session, visit.assignment)
    waiting = (Progress.IN_REVIEW, Progress.FAILED)
    return render_template(
        "teacher/overview.html",
        assignment=visit.assignment,
        task=task_of(problem_for(visit.assignment, visit.sign_in.user_id), visit.gateway.stages.proof_check),
        attempts=sorted(attempts.items(), key=lambda pair: pair[0].user.name.casefold()),
        to_review=[own[-1] for own in attempts.values() if own[-1].progress in waiting],
        stuck=stuck,
        neighbours=neighbours,
        obstacles=Obstacle.__members__,
        lms_penalises=lms_penalises_lateness(visit.assignment),
    )


@desk.get("/class/missing")
@only(Role.TEACHER)
def missing(visit: Visit) -> str:
    """A part of the overview, loaded apart because it waits for the LMS."""
    spend(Rate.ROSTERS, visit.sign_in.user_id)
    course, assignment = visit.sign_in.course, visit.assignment
    if not course.roster_url:
        trouble = "The LMS does not share its roster. An administrator can allow that in the tool's settings."
        return render_template("teacher/missing.html", members=[], trouble=trouble)
    try:
        with closing(visit.gateway.connect(course.platform)) as connector:
            link = assignment.resource_link_id if assignment.channel is Channel.STEPMARK else None
            members = students(connector, course.roster_url, link)
    except (PlatformError, AddressRefusedError) as error:
        return render_template(
            "teacher/missing.html", members=[], trouble=f"The roster could not be read. {error}"
        )
    learn_names(visit.gateway.database, course, members)
    submitted = (
        select(User.subject)
        .join(Standing)
        .filter_by(assignment_id=assignment.id)
        .where(Standing.attempts > 0)
    )
    # Moodle's roster lists non-editing teachers as students; their launches tell the truth.
    staff = select(User.subject).join(Membership).filter_by(course_id=course.id, role=Role.TEACHER)
    with visit.gateway.database.read() as session:
        accounted_for = set(session.scalars(submitted.union(staff)))
    accounted_for.add(str(course.platform.service_user))
    absent = [member for member in members if member.user_id not in accounted_for]
    return render_template("teacher/missing.html", members=absent, trouble="")


@desk.post("/class/terms")
@only(Role.TEACHER)
def set_terms(visit: Visit) -> ResponseReturnValue:
    terms = _form(TermsForm)
    if terms.due_at and terms.lock_at and terms.lock_at < terms.due_at:
        raise BadInputError("The assignment cannot close before it is due.")
    with visit.gateway.database.write() as session:
        session.execute(update(Assignment).filter_by(id=visit.assignment.id).values(terms.model_dump()))
    return redirect(url_for(".overview", saved=1), 303)


@desk.post("/class/students/<int(max=2147483647):standing_id>/send")
@only(Role.TEACHER)
def send(visit: Visit, standing_id: int) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        ours = select(Standing).filter_by(id=standing_id, assignment_id=visit.assignment.id).with_for_update()
        send_again(session, session.scalar(ours) or abort(404, "This assignment has no such student."))
    return redirect(url_for(".overview"), 303)


@desk.get("/class/submissions/<submission_id>")
@only(Role.TEACHER)
def submission(visit: Visit, submission_id: str) -> str:
    with visit.gateway.database.read() as session:
        marked = marked_work(session, in_assignment(session, visit, submission_id))
        files = files_of(session, marked.submission)
    task = task_of(decode_problem(marked.submission.problem_json), visit.gateway.stages.proof_check)
    return render_template(
        "teacher/submission.html", title=visit.assignment.title, task=task, work=marked, files=files
    )


@desk.post("/class/submissions/<submission_id>/mark")
@only(Role.TEACHER)
def mark(visit: Visit, submission_id: str) -> ResponseReturnValue:
    form = _form(MarkForm)
    with visit.gateway.database.write() as session:
        locked = _locked(session, visit, submission_id)
        mark_by_hand(session, locked, form.revision, form.score, visit.sign_in.user_id, form.comment)
    return redirect(url_for(".overview"), 303)


@desk.post("/class/submissions/<submission_id>/retry")
@only(Role.TEACHER)
def retry(visit: Visit, submission_id: str) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        try_again(session, _locked(session, visit, submission_id))
    return redirect(url_for(".overview"), 303)


def _locked(session: Session, visit: Visit, submission_id: str) -> Submission:
    return locked_submission(session, in_assignment(session, visit, submission_id).id) or abort(404)


def _form(kind: type[Form]) -> Form:
    try:
        return kind.model_validate({name: value for name, value in request.form.items() if value.strip()})
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        raise BadInputError(f"{kind.model_fields[name].title or name}: {cause}.") from None

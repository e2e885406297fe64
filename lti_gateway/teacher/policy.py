"""A teacher sets the assignment's policy, and releases held marks."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from lti_gateway.assignments.changes import locked_assignment, note_change
from lti_gateway.assignments.policy import Policy, set_policy
from lti_gateway.clock import now
from lti_gateway.marks.restating import restate_next
from lti_gateway.storage.tables import Action, Channel, Counting, Progress, Role, Submission
from lti_gateway.submissions.terms import lms_penalises_lateness
from lti_gateway.teacher.review.queue import Scope, in_scope
from lti_gateway.web.forms import read_form
from lti_gateway.web.visits import Visit, only, signed_in_pages

policy = signed_in_pages("policy", __name__)


@policy.get("/class/policy")
@only(Role.TEACHER)
def show(visit: Visit) -> str:
    assignment, counted = visit.assignment, select(func.count()).select_from(Submission)
    ours = Submission.question_id.in_([question.id for question in assignment.questions])
    with visit.gateway.database.read() as session:
        held = session.scalar(counted.where(ours, Submission.counts, Submission.progress == Progress.HELD))
        waiting = session.scalar(counted.where(in_scope(assignment, Scope.DOUBTFUL)))
    return render_template(
        "teacher/policy.html",
        assignment=assignment,
        held=held,
        waiting=waiting,
        lms_penalises=lms_penalises_lateness(assignment),
    )


@policy.post("/class/policy")
@only(Role.TEACHER)
def save(visit: Visit) -> ResponseReturnValue:
    chosen = read_form(Policy)
    if visit.assignment.channel is Channel.MOODLE:
        # A grade belongs to one of Moodle's attempts, and Moodle takes the last.
        chosen = chosen.model_copy(update={"counting": Counting.LAST})
    with visit.gateway.database.write() as session:
        set_policy(session, locked_assignment(session, visit.assignment.id), chosen, visit.sign_in.user_id)
    restate_next(visit.gateway.database, visit.assignment.id)
    return redirect(url_for(".show", saved=1), 303)


@policy.post("/class/release")
@only(Role.TEACHER)
def release(visit: Visit) -> ResponseReturnValue:
    with visit.gateway.database.write() as session:
        assignment = locked_assignment(session, visit.assignment.id)
        if assignment.holds_marks:
            assignment.released_at = now()
            note_change(session, assignment.id, Action.RELEASED, visit.sign_in.user_id, "")
    restate_next(visit.gateway.database, visit.assignment.id)
    return redirect(url_for(".show"), 303)

"""Adds a problem to the assignment in hand, and reads the list that orders and weighs its problems."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from flask import request, url_for
from pydantic import BaseModel, Field
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import locked_assignment
from lti_gateway.assignments.library import store_problem
from lti_gateway.assignments.questions import Placing, arrange, placings_of
from lti_gateway.assignments.worksheets import Worksheet
from lti_gateway.marks.restating import restate_next
from lti_gateway.marks.revisions import OvertakenError
from lti_gateway.secret import hashed
from lti_gateway.storage.tables import StoredProblem
from lti_gateway.teacher.authoring.gallery import Start
from lti_gateway.teacher.authoring.selection import Selection
from lti_gateway.web.forms import read_form
from lti_gateway.web.visits import Visit
from stepmark.problems.common import Points
from stepmark.wording import RefusedError

Entry = TypeVar("Entry")


class _Weight(BaseModel):
    weight: Points = Field(title="authoring.weight")


def stored(session: Session, visit: Visit, start: Start, after: StoredProblem | None = None) -> StoredProblem:
    """The library's own problem if it is unchanged. The caller has vetted the source."""
    if start.stored and start.stored.source == start.source:
        return start.stored
    sign_in = visit.sign_in
    return store_problem(
        session, start.source, sign_in.course.platform_id, sign_in.course_id, sign_in.user_id, after
    )


def take(visit: Visit, *starts: Start, replacing: bool = False, title: str = "") -> str:
    """Returns the page that lists them. With `replacing`, each is the next version of its `stored`."""
    database = visit.gateway.database
    if visit.sign_in.deep_link:
        selection = Selection.of(visit)
        selection.title = selection.title or title
        with database.write() as session:
            for start in starts:
                before = start.stored if replacing else None
                selection.add(visit, stored(session, visit, start, before), before)
            selection.keep(session, visit)
        return url_for("choosing.assignment")
    with database.write() as session:
        assignment = locked_assignment(session, visit.assignment.id)
        problems = [stored(session, visit, start) for start in starts]
        placings = [*placings_of(assignment), *(Placing(one.id, one.max_score) for one in problems)]
        arrange(session, assignment, placings, visit.sign_in.user_id)
    restate_next(database, visit.assignment.id)
    return url_for("problems.show", saved=1)


def take_worksheet(visit: Visit, worksheet: Worksheet) -> str:
    """Its problems come with Stepmark, whose tests vet them, so the teacher need not wait for that."""
    return take(visit, *map(Start, worksheet.sources), title=worksheet.title)


def fingerprint(entries: Sequence[object]) -> str:
    return hashed(repr(entries))


def arrangement_sent(entries: Sequence[Entry]) -> list[tuple[Entry, Fraction]]:
    """Those that stay, in their new order, each with its weight. The form names them by their old places."""
    form, waiting = request.form, {str(place): entry for place, entry in enumerate(entries)}
    if form.get("seen") != fingerprint(entries) or sorted(form.getlist("place")) != sorted(waiting):
        raise OvertakenError("authoring.rearranged")
    kept = [
        (waiting[place], read_form(_Weight, {"weight": form.get(f"weight-{place}", "")}).weight)
        for place in form.getlist("place")
        if place not in form.getlist("remove")
    ]
    if not all(weight for _, weight in kept):
        raise RefusedError("policy.weightless")
    return kept

"""What a teacher can start from: a blank, the course's library, an example or a file."""

from dataclasses import dataclass
from functools import lru_cache

from flask import abort, render_template, request
from sqlalchemy import select

from lti_gateway.assignments.library import course_library, in_course
from lti_gateway.assignments.worksheets import Worksheet
from lti_gateway.storage.tables import StoredProblem
from lti_gateway.teacher.authoring.checking import hands_in_elsewhere
from lti_gateway.teacher.authoring.forms import BLANKS, FORMS
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit
from lti_gateway.web.words import plain
from stepmark.problems.files import ProblemFile
from stepmark.problems.types import Problem
from stepmark.text import decode
from stepmark.wording import RefusedError


@dataclass(frozen=True, slots=True)
class Offer:
    field: str
    """`example` or `problem`: under which name it is asked for."""
    value: str
    problem: Problem
    has_variants: bool


@dataclass(frozen=True, slots=True)
class Start:
    source: str
    name: str = "problem"
    stored: StoredProblem | None = None


def gallery(visit: Visit, chosen: int = 0, refusal: str = "") -> str:
    """`chosen` is how many problems the assignment that is being put together has so far."""
    with visit.gateway.database.read() as session:
        stored = course_library(session, visit.sign_in.course_id)
    fixed_numbers = hands_in_elsewhere(visit)
    shelves = {
        "library": [_offer("problem", one.id, one.source) for one in stored],
        "examples": [_offer("example", name, text) for name, text in visit.gateway.examples.items()],
    }
    if fixed_numbers:
        shelves = {name: [one for one in offers if not one.has_variants] for name, offers in shelves.items()}
    worksheets = [
        (name, sheet.title, [_offer("example", *named) for named in _problems_of(name, sheet).items()])
        for name, sheet in visit.gateway.worksheets.items()
    ]
    return render_template(
        "authoring/gallery.html",
        shelves=shelves,
        worksheets=[] if fixed_numbers else worksheets,
        blanks=list(BLANKS),
        types=list(FORMS),
        alone=fixed_numbers,
        chosen=chosen,
        refusal=refusal,
    )


def start_sent(visit: Visit) -> Start:
    sent = request.form if request.method == "POST" else request.args
    if example := sent.get("example"):
        return Start(_examples(visit).get(example) or abort(404, plain("authoring.no_example")), example)
    if problem_id := sent.get("problem"):
        stored = from_library(visit, problem_id)
        return Start(stored.source, stored=stored)
    if upload := request.files.get("file"):
        name = upload.filename or "problem"
        return Start(decode(upload.read(), name).replace("\r\n", "\n"), name)
    if "source" in request.form:
        return Start(request.form["source"].replace("\r\n", "\n"))
    return Start(BLANKS.get(sent.get("type", ""), BLANKS["algebra"]))


def worksheet_sent(visit: Visit) -> Worksheet | None:
    if "worksheet" not in request.form:
        return None
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    if hands_in_elsewhere(visit):
        raise RefusedError("authoring.one_problem_here")
    worksheet = visit.gateway.worksheets.get(request.form["worksheet"])
    return worksheet or abort(404, plain("authoring.no_example"))


def _examples(visit: Visit) -> dict[str, str]:
    examples = dict(visit.gateway.examples)
    for name, sheet in visit.gateway.worksheets.items():
        examples |= _problems_of(name, sheet)
    return examples


def _problems_of(name: str, sheet: Worksheet) -> dict[str, str]:
    return {f"{name}/{place}": source for place, source in enumerate(sheet.sources, start=1)}


def from_library(visit: Visit, problem_id: str) -> StoredProblem:
    ours = select(StoredProblem).filter_by(id=problem_id).where(in_course(visit.sign_in.course_id))
    with visit.gateway.database.read() as session:
        found = session.scalar(ours) if problem_id.isalnum() else None
    return found or abort(404, plain("authoring.not_in_library"))


@lru_cache(maxsize=2048)
def _offer(field: str, value: str, source: str) -> Offer:
    file = ProblemFile.parse(source, value)
    return Offer(field, value, file.variant("0"), file.has_variants)

"""A short answer's marked examples. Many are kept as a blob, which only its own course may name."""

import re
from collections.abc import Sequence

from sqlalchemy import select

from lti_gateway.assignments.library import in_course, parsed
from lti_gateway.assignments.writing import rewritten, with_listed_examples
from lti_gateway.storage.tables import StoredProblem
from lti_gateway.web.visits import Visit
from lti_gateway.web.words import plain
from stepmark.errors import BadInputError
from stepmark.problems.examples import load_examples, write_examples
from stepmark.problems.faults import Fault
from stepmark.problems.files import ProblemFile
from stepmark.problems.short_answer import Example, ShortAnswerProblem

# Listed examples can be edited in the form, but are copied into every submission.
_MOST_LISTED = 30
_MOST_LISTED_BYTES = 15_000


def refuse_foreign_sheet(visit: Visit, file: ProblemFile) -> None:
    document = file.document if isinstance(file.document, dict) else {}
    if "examples_file" in document:
        raise file.error([Fault("examples_file", plain("authoring.name_under_examples"))])
    named = document.get("examples")
    if isinstance(named, str) and not _is_ours(visit, named):
        raise file.error([Fault("examples", plain("authoring.sheet_not_here", name=named[:80]))])


def checked_examples(visit: Visit, file: ProblemFile) -> tuple[Example, ...]:
    """Their marks must still fit the criteria."""
    problem = file.variant("0")
    if not isinstance(problem, ShortAnswerProblem):
        return ()
    try:
        return load_examples(problem, visit.gateway.blobs.get)
    except BadInputError as error:
        place, _, cause = str(error).partition(": ")
        key = place if place.startswith("examples.") else "examples"
        raise file.error([Fault(key, cause or place)]) from None


def with_examples(visit: Visit, source: str, examples: Sequence[Example]) -> str:
    content, blobs = write_examples(examples), visit.gateway.blobs
    if len(examples) <= _MOST_LISTED and len(content) <= _MOST_LISTED_BYTES:
        return with_listed_examples(source, examples)
    key = blobs.put(content)
    blobs.remember(_receipt(visit, key), b"uploaded", lasting=True)
    return rewritten(source, parsed(source).document | {"examples": key})


def _is_ours(visit: Visit, key: str) -> bool:
    """Uploaded in this course, or named by a problem of its library, as after a course copy."""
    if not re.fullmatch(r"[0-9a-f]{64}", key):
        return False
    if visit.gateway.blobs.recall(_receipt(visit, key), lasting=True):
        return True
    mentions = select(StoredProblem.source).where(StoredProblem.source.contains(key))
    with visit.gateway.database.read() as session:
        sources = session.scalars(mentions.where(in_course(visit.sign_in.course_id))).all()
    return any(parsed(source).examples_file == key for source in sources)


def _receipt(visit: Visit, key: str) -> str:
    return f"examples {key} of course {visit.sign_in.course_id}"

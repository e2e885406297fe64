"""Which variant of a question a user gets."""

from functools import lru_cache
from typing import Any

from lti_gateway.assignments.library import parsed
from lti_gateway.storage.tables import Question, StoredProblem
from stepmark.errors import BadInputError
from stepmark.problems.files import ProblemFile
from stepmark.problems.types import Problem

_DRAWING = ("parameters", "require")
_MARKING = {
    "answer", "criteria", "examples", "hints", "max_score", "references", "release_accuracy", "rubric_design",
    "rules", "sample_answer", "samples", "scheme", "solution", "title", "workflow",
}  # fmt: skip


def problem_for(question: Question, user_id: int, language: str = "") -> Problem:
    """The same at every launch and attempt, and different in a copied course."""
    source = question.problem.source
    return _drawn(source, _seed(question.id, user_id) if parsed(source).has_variants else "", language)


def problem_again(
    new: StoredProblem, seen: StoredProblem, question_id: int, user_id: int, language: str
) -> Problem:
    """The new version, with the numbers that the student saw even if it would draw others."""
    drawing = {key: value for key, value in parsed(seen.source).document.items() if key in _DRAWING}
    rest = {key: value for key, value in parsed(new.source).document.items() if key not in _DRAWING}
    if parsed(new.source).has_variants and not drawing:
        raise BadInputError("The new version has `parameters`, and this attempt was made without any.")
    file = ProblemFile("problem", rest | drawing)
    return _in_language(file.variant(_seed(question_id, user_id)), language)


def _seed(question_id: int, user_id: int) -> str:
    return f"{question_id}:{user_id}"


# Room for a year group, so that in a rush a variant is not drawn again between its page and its submission.
@lru_cache(maxsize=16_384)
def _drawn(source: str, seed: str, language: str) -> Problem:
    return _in_language(parsed(source).variant(seed), language)


def _in_language(problem: Problem, language: str) -> Problem:
    return problem.model_copy(update={"language": language}) if language else problem


def asks_the_same(one: StoredProblem, other: StoredProblem) -> bool:
    """Whether two versions differ only in how answers are marked."""
    return _asked(parsed(one.source).document) == _asked(parsed(other.source).document)


def _asked(document: dict[str, Any]) -> dict[str, Any]:
    asked = {key: value for key, value in document.items() if key not in _MARKING}
    return asked | {"items": list(map(_asked, asked["items"]))} if document["type"] == "parts" else asked

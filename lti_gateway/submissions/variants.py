"""Which variant of an assignment's problem a user gets."""

from functools import lru_cache

from lti_gateway.storage.tables import Assignment
from stepmark.problems.files import ProblemFile
from stepmark.problems.types import Problem


def problem_for(assignment: Assignment, user_id: int) -> Problem:
    """The same at every launch and attempt, and different in a copied course."""
    file = _parsed(assignment.problem.source)
    return _drawn(assignment.problem.source, f"{assignment.id}:{user_id}" if file.has_variants else "")


@lru_cache(maxsize=256)
def _parsed(source: str) -> ProblemFile:
    return ProblemFile.parse(source, "problem")


@lru_cache(maxsize=2048)
def _drawn(source: str, seed: str) -> Problem:
    return _parsed(source).variant(seed)

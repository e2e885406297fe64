"""The scoring stage. Each type of problem has a module of its name, with a `score` function."""

from importlib import import_module

from stepmark.marking.checks import Check, Verdict
from stepmark.marking.marks import Marks
from stepmark.problems.types import Problem

_SETTLED = (Verdict.VALID, Verdict.INVALID, Verdict.UNSUPPORTED)


class RubricScoringService:
    def score(self, problem: Problem, check: Check) -> Marks:
        if check.needs_review and not any(line.verdict in _SETTLED for line in check.lines):
            return Marks(score=None, max_score=problem.max_score, needs_review=True)
        marks: Marks = import_module(f"services.rubric_scoring.{problem.type}").score(problem, check)
        return marks

"""Marks an answer the way the two services do together."""

from dataclasses import dataclass

from services.proof_check import algebra
from services.rubric_scoring.algebra import score
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import Check
from stepmark.marking.marks import Marks
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import say


@dataclass
class Marked:
    check: Check
    marks: Marks

    @property
    def verdicts(self):
        return [line.verdict for line in self.check.lines]

    @property
    def charged(self):
        return [deduction.finding.kind for deduction in self.marks.deductions if deduction.points]

    @property
    def explanation(self):
        return say(*self.check.findings[0].explanation)


def problem(task, start, **keys):
    if "subject" in keys:
        keys["for"] = keys.pop("subject")
    return AlgebraProblem.model_validate({"type": "algebra", "task": task, "start": start, **keys})


def mark(question, *lines):
    check = algebra.check(question, numbered_lines("\n".join(lines)))
    return Marked(check, score(question, check))

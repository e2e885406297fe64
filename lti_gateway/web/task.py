"""A problem as a page states it."""

from dataclasses import dataclass

from stepmark.errors import BadInputError, OutageError
from stepmark.marking.checks import Line, Preview, Reading
from stepmark.marking.stages import ProofCheck
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.types import Problem


@dataclass(frozen=True, slots=True)
class Task:
    problem: Problem
    statements: list[tuple[str, Reading]]
    """Each with its label, such as "Given"."""
    preview: Preview


def task_of(problem: Problem, proof_check: ProofCheck) -> Task:
    """While proof-check is down, the statements are shown as the teacher typed them."""
    written = _written(problem)
    try:
        preview = proof_check.preview(problem, ())
    except (OutageError, BadInputError):
        preview = Preview((), ())
    readings = preview.task[: len(written)]
    if len(readings) < len(written):
        readings = tuple(Reading(Line(0, text)) for _, text in written)
    return Task(
        problem, [(label, reading) for (label, _), reading in zip(written, readings, strict=True)], preview
    )


def _written(problem: Problem) -> list[tuple[str, str]]:
    if isinstance(problem, AlgebraProblem):
        return [(problem.task.capitalize(), problem.start)]
    goals = [problem.prove] if problem.prove else [item.prove for item in problem.items]
    return [*(("Given", given) for given in problem.given), *(("Prove", goal) for goal in goals)]

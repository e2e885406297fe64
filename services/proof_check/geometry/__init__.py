"""Checks two-column geometry proofs, and calculations in a figure."""

from collections.abc import Sequence

from services.proof_check.geometry import find_task
from services.proof_check.geometry.calculating.survey import survey
from services.proof_check.geometry.guidance import found_proof, next_step
from services.proof_check.geometry.pictures import diagram, reading_of, task_reading
from services.proof_check.geometry.preparation import prepare
from services.proof_check.geometry.proof import checked_proof
from services.proof_check.geometry.reading import read_answer
from services.proof_check.subject import Admit, admit_all
from services.proof_check.unusable import UnusableError
from stepmark.marking.checks import Check, Line, Preview
from stepmark.maths.geometry.theorems import theorems
from stepmark.problems.faults import Validation
from stepmark.problems.geometry import GeometryProblem
from stepmark.wording import Message

__all__ = ["check", "hint", "preview", "validate"]


def check(problem: GeometryProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    if problem.sought:
        return find_task.check(survey(prepare(problem)), lines, admit)
    return checked_proof(prepare(problem), lines, admit)


def preview(problem: GeometryProblem, lines: Sequence[Line]) -> Preview:
    prepared, language = prepare(problem), problem.language
    offered = (theorem for key, theorem in theorems().items() if key not in {"goal", *prepared.forbidden})
    completions = tuple(sorted(theorem.title(language) for theorem in offered))
    if problem.sought:
        return find_task.preview(survey(prepared), lines, completions)
    rows, scene = read_answer(prepared, lines)
    stated = zip((*problem.given, *problem.goals), (*prepared.givens, *prepared.goals), strict=True)
    return Preview(
        task=tuple(task_reading(text, claims, scene.layout, language) for text, claims in stated),
        lines=tuple(reading_of(row, scene.layout, language) for row in rows),
        diagram=diagram(scene.layout, scene.layout.figure),
        completions=completions,
    )


def validate(problem: GeometryProblem) -> Validation:
    try:
        if problem.sought:
            return find_task.validate(survey(prepare(problem)))
        return Validation(found_solution=found_proof(prepare(problem)))
    except UnusableError as error:
        return Validation(error.faults)


def hint(problem: GeometryProblem, lines: Sequence[Line]) -> tuple[Message, ...]:
    if problem.sought:
        return find_task.hint(survey(prepare(problem)), lines)
    return next_step(prepare(problem), lines)

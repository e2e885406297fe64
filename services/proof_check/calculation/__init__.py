"""Checks word problems and free working, with units, statistics and probability."""

from collections.abc import Sequence

from services.proof_check.calculation.checking import check
from services.proof_check.calculation.keys import setting_of
from services.proof_check.calculation.reading import preview
from services.proof_check.calculation.results import true_results
from services.proof_check.unusable import UnusableError
from stepmark.marking.checks import Line
from stepmark.problems.calculation import CalculationProblem
from stepmark.problems.faults import Validation
from stepmark.wording import Message

__all__ = ["check", "hint", "preview", "validate"]


def validate(problem: CalculationProblem) -> Validation:
    try:
        return Validation(results=tuple(true_results(setting_of(problem))))
    except UnusableError as error:
        return Validation(error.faults)


def hint(problem: CalculationProblem, lines: Sequence[Line]) -> tuple[Message, ...]:  # noqa: ARG001
    """There is no telling which route a student has in mind."""
    return ()

"""Checks algebra and calculus line by line."""

import re
from collections.abc import Sequence
from importlib import import_module
from typing import cast

from services.proof_check.algebra import checking, reading, validation
from services.proof_check.subject import Admit, Subject, admit_all
from services.proof_check.unusable import UnusableError
from stepmark.marking.checks import Check, Line, Preview
from stepmark.maths.errors import UndecidedError
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.faults import Fault, Validation
from stepmark.wording import Message, say

_MAY_DIFFERENTIATE = re.compile(r"['′’]|/ ?d|\{d")


def _specialist(problem: AlgebraProblem) -> "Subject[AlgebraProblem] | None":
    """For the tasks that are no chain of equivalent formulas. Each is imported on first use."""
    if problem.form in ("ratio", "unit_ratio"):
        return cast("Subject[AlgebraProblem]", import_module(f"{__name__}.ratios"))
    if problem.task == "solve" and _MAY_DIFFERENTIATE.search(problem.start):
        differential = import_module(f"{__name__}.differential")
        return cast("Subject[AlgebraProblem]", differential) if differential.names_in(problem) else None
    return None


def check(problem: AlgebraProblem, lines: Sequence[Line], admit: Admit = admit_all) -> Check:
    specialist = _specialist(problem)
    return (specialist.check if specialist else checking.check)(problem, lines, admit)


def preview(problem: AlgebraProblem, lines: Sequence[Line]) -> Preview:
    specialist = _specialist(problem)
    return (specialist.preview if specialist else reading.preview)(problem, lines)


def validate(problem: AlgebraProblem) -> Validation:
    try:
        specialist = _specialist(problem)
        if specialist and problem.criteria:
            raise UnusableError(
                "criteria", "A ratio or a differential equation is marked by `scheme`. Remove these."
            )
        return (specialist.validate if specialist else validation.validate)(problem)
    except UnusableError as error:
        return Validation(error.faults)
    except UndecidedError as error:
        reason = "" if error.message.key == "algebra.undecided" else f" {say(error.message)}"
        return Validation(
            (Fault("start", f"This has no value that the checker can work out. Check it.{reason}"),)
        )


def hint(problem: AlgebraProblem, lines: Sequence[Line]) -> tuple[Message, ...]:  # noqa: ARG001
    """Algebra gives no hints."""
    return ()

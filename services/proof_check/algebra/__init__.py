"""Checks algebra and calculus line by line."""

from collections.abc import Sequence

from services.proof_check.algebra.checking import check
from services.proof_check.algebra.reading import preview
from services.proof_check.algebra.validation import validate
from stepmark.marking.checks import Line
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import Message

__all__ = ["check", "hint", "preview", "validate"]


def hint(problem: AlgebraProblem, lines: Sequence[Line]) -> tuple[Message, ...]:  # noqa: ARG001
    """Algebra gives no hints."""
    return ()

"""Whether an answer shows working, and whether that working can be followed number by number."""

from collections.abc import Set
from fractions import Fraction
from itertools import combinations

from services.proof_check.calculation.closeness import (
    is_written_out,
)
from services.proof_check.calculation.equations import is_definition
from services.proof_check.calculation.ledger import Ledger
from services.proof_check.calculation.setting import Setting
from stepmark.maths.tree import is_equation, walk

_MOST_PAIRED = 20


def _at_hand(setting: Setting) -> set[Fraction]:
    """The question's numbers, and what a student makes of them in the head."""
    known = setting.numbers | {value for truth in setting.truths for value in truth.values}
    pairs = combinations(sorted(setting.numbers)[:_MOST_PAIRED], 2)
    return {
        *(value * Fraction(10) ** shift for value in known for shift in range(-3, 4)),
        *(found for value in known for found in (1 + value / 100, 1 - value / 100, 100 + value, 100 - value)),
        *(found for value in known for found in (1 - value, value / 2, value**2, value**3)),
        *(found for low, high in pairs for found in (high + low, high - low, high * low)),
    }


def has_working(ledger: Ledger, accused: Set[int]) -> bool:
    """Whether any calculation or equation draws on the question."""
    equations = [one.node for one in ledger.statements if one.node.op == "relation" and not one.is_value]
    stated = {one.line for one in ledger.results if is_written_out(one.written) and not one.is_worked}
    numbers = [part for line, part in ledger.used if line not in stated - ledger.confirmed] + [
        part for node in equations for part in walk(node) if part.op == "number"
    ]
    if ledger.shares or (not ledger.setting.numbers and (numbers or equations)):
        return True
    follows_on = any(ledger.rests_on[line] - {0} for line in ledger.confirmed - accused)
    return follows_on or not _at_hand(ledger.setting).isdisjoint(part.value for part in numbers)


def is_traced(ledger: Ledger, since: int) -> bool:
    """Whether every number used after that line comes from the question or from a result."""
    if any(
        one.line == since and is_equation(one.node) and is_definition(one.node) for one in ledger.statements
    ):
        return False  # What is found from a wrong formula cannot be put right by its numbers.
    known = {*ledger.setting.numbers, *(abs(result.value) for result in ledger.results), 1, 2, 100}
    return all(part.value in known for line, part in ledger.used if line > since)

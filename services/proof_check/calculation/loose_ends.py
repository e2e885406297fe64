"""The lines beside a right answer that do not fit it, and are left to the teacher."""

from collections.abc import Sequence
from fractions import Fraction

from services.proof_check.calculation.answers import Given
from services.proof_check.calculation.closeness import (
    decimal_of,
    is_written_out,
    near,
)
from services.proof_check.calculation.ledger import Ledger, Statement
from services.proof_check.calculation.matching import CARRIED_ROUNDING
from services.proof_check.calculation.setups import (
    false_equations,
    false_formulas,
    false_values,
    is_next_whole,
)
from stepmark.maths.tree import is_equation, walk


def unplaced(ledger: Ledger, given: Sequence[Given]) -> set[int]:
    """Beside a right answer: the lines that are false of the true values, or that lead nowhere."""
    lines = {finding.line or 0 for finding in (*false_formulas(ledger), *false_equations(ledger))}
    lines |= {
        finding.line or 0 for finding in false_values(ledger) if not _is_superseded(ledger, finding.line or 0)
    }
    for statement in ledger.statements:
        node = statement.node
        if (
            statement.is_assumed
            and is_equation(node)
            and len(node.letters) == 1
            and node.args[0].op != "symbol"
        ):
            roots = ledger.knowledge.roots(node)
            if roots and not any(_leads_on(ledger, statement, root, given) for root in roots):
                lines.add(statement.line)
    return lines


def _is_superseded(ledger: Ledger, line: int) -> bool:
    """`area` may name one shape's area and then another's."""
    own = [result for result in ledger.results if result.line == line]
    return any(result.is_worked or not is_written_out(result.written) for result in own)


def _leads_on(ledger: Ledger, statement: Statement, root: Fraction, given: Sequence[Given]) -> bool:
    """Whether the root is true, is used later, or is one step in the head from something true."""
    setting, letters = ledger.setting, statement.node.letters
    if not root or any(
        len(fact.equation.letters) > 1 or fact.is_bound for fact in ledger.knowledge.around(letters)
    ):
        return True
    if any(statement.line in ledger.rests_on.get(one.line or 0, ()) for one in given):
        return True
    others = (
        one.node
        for one in ledger.statements
        if one.line > statement.line and letters.isdisjoint(one.node.letters)
    )
    used = [part for line, part in ledger.used if line > statement.line] + [
        part for node in others for part in walk(node)
    ]
    if any(digits.stands_for(abs(root)) for digits in map(decimal_of, used) if digits):
        return True
    true = [value for truth in setting.truths for value in setting.in_any_unit(truth)]
    if any(near(root, value, CARRIED_ROUNDING) or is_next_whole(root, value) for value in true):
        return True
    at_hand = {*setting.numbers, root, *map(Fraction, (1, 2, 60, 100))} - {0}
    reached = (found for n in at_hand for found in (root + n, root - n, n - root, root * n, root / n))
    return any(near(found, value, CARRIED_ROUNDING / 10) for found in reached for value in true)

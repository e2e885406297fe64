"""Traces a wrong value back to the line in which it was set up."""

from collections.abc import Iterator
from itertools import islice, permutations

from services.proof_check.calculation import trail
from services.proof_check.calculation.closeness import decimal_of, same
from services.proof_check.calculation.equations import follows
from services.proof_check.calculation.knowledge import World
from services.proof_check.calculation.ledger import Ledger, Result, Statement
from services.proof_check.calculation.matching import is_true, match
from services.proof_check.calculation.setting import are_alike
from stepmark.maths.tree import Node, is_equation, walk

_MOST_MEANINGS = 120


def origin(ledger: Ledger, result: Result) -> tuple[int, bool]:
    """The line, and whether that line itself gives the value the result's name."""
    first = first_form(ledger, result)
    first = result if _is_mistaken_for(ledger, first, result) else first
    earlier = _grounds(ledger, first.line)
    set_ups = [
        one
        for one in ledger.statements
        if one.is_set_up and (one.line in earlier or _gives(ledger, one, first))
    ]
    false = (one for one in set_ups if not _may_be_true(ledger, one.node))
    line = next(false, set_ups[0]).line if set_ups else first.line
    earliest = trail.source(ledger, line)
    is_named = first is result or (bool(first.letter) and first.letter == result.letter)
    return earliest, is_named and earliest == first.line and not set_ups and _is_fresh(ledger, first)


def _is_mistaken_for(ledger: Ledger, earlier: Result, answer: Result) -> bool:
    """Whether it is right as something else, or is a root whose sign is dropped."""
    setting = ledger.setting
    if len(earlier.rivals) > 1 and earlier.value * answer.value < 0:
        return True
    named = (truth for truth in setting.truths if setting.is_called(truth.name, earlier.letter, earlier.said))
    return any(is_true(setting, earlier, one) for one in named) or any(
        match(setting, earlier, target) for target in setting.targets
    )


def _is_fresh(ledger: Ledger, result: Result) -> bool:
    """Whether it takes up no earlier result but those known to be true."""
    setting = ledger.setting
    return all(
        any(is_true(setting, one, truth) for truth in setting.truths)
        for one in _taken_up(ledger, result.line)
    )


def formula_origin(ledger: Ledger, formula: Statement) -> int:
    """The first equation in the same letters from which it follows."""
    earlier = _grounds(ledger, formula.line)
    alike = (
        one for one in ledger.statements if one.line in earlier and one.node.letters == formula.node.letters
    )
    return next(alike, formula).line


def first_form(ledger: Ledger, result: Result) -> Result:
    """Before it was rounded, converted or put into a sentence."""
    return next(
        one
        for one in ledger.results
        if one is result or (one.line < result.line and is_restated(one, result))
    )


def is_restated(earlier: Result, later: Result, *, signed: bool = False) -> bool:
    values = [earlier.value]
    if earlier.unit and later.unit and are_alike(earlier.unit, later.unit):
        values.append(earlier.value * earlier.unit.size / later.unit.size)
    values += () if signed else [-value for value in values]
    digits = None if signed else decimal_of(later.written)
    return any(same(value, later.value) or (digits and digits.stands_for(value)) for value in values)


def _grounds(ledger: Ledger, line: int) -> set[int]:
    found = {line}
    for later in range(line, 0, -1):
        found |= ledger.rests_on.get(later, set()) if later in found else set()
    return found - {line}


def _gives(ledger: Ledger, set_up: Statement, result: Result) -> bool:
    """Whether `width = 9` is a root of an earlier equation in w."""
    node = set_up.node
    if set_up.line >= result.line or node.letters != {result.letter[:1]} or not is_equation(node):
        return False
    return any(same(root, result.value) for root in ledger.knowledge.roots(node))


def _may_be_true(ledger: Ledger, node: Node) -> bool:
    """With its letters standing for any of the true values."""
    if not is_equation(node):
        return True
    truths = [truth for truth in ledger.setting.truths if truth.values]
    named = {truth.name: truth.values[0] for truth in truths}
    values = dict.fromkeys(value for truth in truths for value in truth.values)
    meanings = islice(permutations(values, len(node.letters)), _MOST_MEANINGS)
    points = [dict(zip(sorted(node.letters), one, strict=True)) for one in meanings]
    points = [named] if len(node.letters) > 1 and node.letters <= named.keys() else points
    return not points or follows(World.at(points), node)


def _numbers(node: Node) -> set[object]:
    return {part.value for part in walk(node) if part.op == "number"}


def _taken_up(ledger: Ledger, line: int) -> Iterator[Result]:
    """The earlier results that the line calculates with."""
    used = {part.value for at, part in ledger.used if at == line}
    for one in ledger.results:
        is_own = one.is_worked and one.value not in ledger.setting.numbers
        if one.line < line and is_own and used and _numbers(one.written) <= used:
            yield one

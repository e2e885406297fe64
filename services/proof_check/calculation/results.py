"""The final values, as a later part of a question carries them on."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from services.proof_check.calculation.closeness import is_short, near
from services.proof_check.calculation.ledger import Ledger
from services.proof_check.calculation.origins import first_form
from services.proof_check.calculation.outcome import Outcome
from services.proof_check.calculation.quantities import is_percent
from services.proof_check.calculation.setting import Setting, are_alike
from stepmark.maths.notation import plain
from stepmark.maths.tree import Node, is_equation
from stepmark.maths.units import Unit
from stepmark.problems.carrying import Result

_MOST_ROUNDING = Fraction(1, 10)


def true_results(setting: Setting) -> Iterator[Result]:
    for target in setting.targets:
        yield Result(
            target.name,
            _formula(target.formula) if target.formula else _quantity(target.values[0], target.unit),
        )


def reached(ledger: Ledger, found: Outcome) -> Iterator[Result]:
    if any(finding.kind == "unfinished" for finding in found.findings):
        found = Outcome([one for one in found.given if one.match])
    for target, result, match, statement, _ in found.given:
        if statement:
            yield Result(target.name, _formula(statement.node), statement.line)
        elif result:
            is_mislabelled = bool(match and match.unit == "wrong_unit")
            scale = _scale(result.unit, target.unit, is_mislabelled=is_mislabelled)
            yield Result(target.name, _quantity(result.value * scale, target.unit), result.line)
            unrounded = abs(first_form(ledger, result).value) * (-1 if result.value < 0 else 1)
            if not match and unrounded != result.value and near(unrounded, result.value, _MOST_ROUNDING):
                yield Result(target.name, _quantity(unrounded * scale, target.unit), result.line)


def _scale(own: Unit | None, wanted: Unit | None, *, is_mislabelled: bool) -> Fraction:
    """By what the student's number is multiplied to be in the teacher's unit."""
    if own and wanted and are_alike(own, wanted) and not is_mislabelled:
        return own.size / wanted.size
    return Fraction(1, 100) if is_percent(own) and not wanted else Fraction(1)


def _formula(node: Node) -> str:
    return plain(node.args[1] if is_equation(node) and node.args[0].op == "symbol" else node)


def _quantity(value: Fraction, unit: Unit | None) -> str:
    is_fraction = not is_short(value) and value.denominator < 10_000
    digits = str(value) if is_fraction or value.denominator == 1 else f"{Decimal(f'{float(value):.15g}'):f}"
    if unit and unit.text in "£$" and value >= 0 and not is_fraction:
        return unit.text + digits
    return f"{digits} {unit.text}" if unit else digits

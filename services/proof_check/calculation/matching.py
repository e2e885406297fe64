"""Whether a result is a value that was asked for, and what is lacking in its unit, accuracy or form."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from services.proof_check.calculation.closeness import (
    Digits,
    decimal_of,
    is_short,
    is_written_out,
    near,
    same,
)
from services.proof_check.calculation.knowledge import Repairs
from services.proof_check.calculation.ledger import Result
from services.proof_check.calculation.setting import Setting, Target, Truth, are_alike
from stepmark.maths.rounding import Accuracy
from stepmark.maths.tree import Node, size, walk
from stepmark.maths.units import Unit

CARRIED_ROUNDING = Fraction(1, 100)
"""How far rounding on the way may take the answer from the true value."""
_MOST_DRIFT = Fraction(15, 100)
_UNTRACED = Fraction(1, 300)
_TIDY_SIZE = 12
_EXPECTED_COUNT = re.compile(r"(?i)(?:how many|wie viele)[^.?]*(?:expect|erwart)|expected number")


class Match(NamedTuple):
    """The wording of each fault, or nothing."""

    unit: str = ""
    rounding: str = ""
    form: str = ""


def match(setting: Setting, result: Result, target: Target) -> Match | None:
    found = [
        Match(unit_fault, rounding, "" if is_finished(result.written) else "arithmetic_left")
        for factor, unit_fault in _scales(setting, result.unit, target.unit)
        for wanted in _wanted(setting, result, target, factor)
        if (rounding := _rounding_fault(setting, result, wanted)) is not None
    ]
    best = min(found, key=lambda one: (bool(one.unit), bool(one.rounding)), default=None)
    # A value that a slip has moved may look like a rough rounding.
    return None if best and best.rounding and repairs_for(setting, result, target) else best


def repairs_for(setting: Setting, result: Result, target: Target | Truth) -> Repairs | None:
    """The slips without which the result would have been right."""
    wanted = [
        value * factor for factor, _ in _scales(setting, result.unit, target.unit) for value in target.values
    ]
    is_whole = result.value.denominator == 1
    for variant in result.variants[1:]:
        if variant.repairs and any(
            near(variant.value, value, CARRIED_ROUNDING / 2)
            or (
                is_whole
                and value.denominator == 1
                and not is_short(variant.value)
                and abs(variant.value - value) < 1
            )
            for value in wanted
        ):
            return variant.repairs
    return None


def is_true(setting: Setting, result: Result, truth: Truth) -> bool:
    return match(setting, result, Target(truth.name, truth.values, truth.unit)) is not None


def _scales(setting: Setting, unit: Unit | None, wanted: Unit | None) -> Iterator[tuple[Fraction, str]]:
    """By what the true number is multiplied to be the student's, and what is then wrong with the unit."""
    is_percent = bool(unit and unit.is_named("percent"))
    if wanted is None:
        yield from [(Fraction(100), "")] * is_percent
        yield Fraction(1), ""
        return
    if unit and are_alike(unit, wanted):
        is_other = unit.factors != wanted.factors and unit.size != wanted.size
        yield (
            wanted.size / unit.size if is_other else Fraction(1),
            "unit_asked" * (is_other and setting.problem.units == "same"),
        )
    fault = "wrong_unit" if unit else "missing_unit"
    yield Fraction(1), "" if not unit and wanted.is_named("degree", "percent", "radian") else fault
    if not unit or unit.factors == wanted.factors:
        # The number is that of another unit, and has not been converted.
        fault = "not_converted" if unit else fault
        yield from ((1 / factor, fault) for factor in setting.scales(wanted) if factor != 1)
        yield from [(Fraction(100), fault)] * wanted.is_named("sterling", "euro", "dollar")
    if not unit:
        yield from [(Fraction(1, 100), "unit_asked")] * wanted.is_named("percent")


def _wanted(setting: Setting, result: Result, target: Target, factor: Fraction) -> Iterator[Fraction]:
    yield from (value * factor for value in target.values)
    digits = target.digits
    if digits and (setting.accuracy or (digits.has_point and digits.figures > 2)):
        # The teacher's number is itself rounded, and the student's working has the digits that it lacks.
        for variant in result.variants:
            value = variant.value / factor
            is_long = not is_short(value) or len(str(value.numerator)) > digits.figures + 1
            rounds = (
                setting.accuracy.rounded(value) == digits.value
                if setting.accuracy
                else is_long and digits.rounds(value)
            )
            if rounds and not variant.repairs:
                yield variant.value


def _rounding_fault(setting: Setting, result: Result, wanted: Fraction) -> str | None:
    """None if the result is another number altogether."""
    accuracy, value, digits = setting.accuracy, result.value, decimal_of(result.written)
    asked = "" if not accuracy else "figures_wanted" if accuracy.significant else "places_wanted"
    if same(value, wanted) or (accuracy and value == accuracy.rounded(wanted)):
        return asked if accuracy and not same(accuracy.rounded(wanted), value) else ""
    is_carried = near(value, wanted, _MOST_DRIFT) and any(
        _is_unrounded(one.value, wanted) for one in result.variants if not one.repairs
    )
    is_fair = is_carried and near(value, wanted, CARRIED_ROUNDING)
    if not digits:
        return asked if is_fair or abs(value - wanted) < result.step else None
    is_rounded = digits.rounds(wanted) or digits.rounds_with_zeros(wanted, 2 if not is_short(wanted) else 3)
    if not is_carried and not (
        (is_rounded and digits.figures > 1)
        or (digits.cuts_off(wanted) and digits.figures > 2 and not is_short(wanted))
    ):
        return None
    if setting.problem.accuracy == "exact":
        return "exact_wanted"
    if accuracy:
        return (
            ""
            if is_fair and accuracy.rounded(value) == value and _has_all_digits(digits, accuracy)
            else asked
        )
    if (
        is_rounded
        and not (result.unit or digits.has_point)
        and _EXPECTED_COUNT.search(setting.problem.question)
    ):
        return ""
    needs_no_rounding = Accuracy(3, significant=True).rounded(wanted) == wanted
    is_close = is_rounded or (is_fair and not digits.cuts_off(wanted)) or (is_fair and digits.figures > 3)
    return (
        ""
        if is_close and digits.figures > 1 + needs_no_rounding and not (needs_no_rounding and is_rounded)
        else "too_rough"
    )


def _is_unrounded(value: Fraction, wanted: Fraction) -> bool:
    """A value that was rounded in the head on the way cannot be traced, but leaves the result very near."""
    return near(value, wanted, Fraction(1, 10**9) if is_short(value) or is_short(wanted) else _UNTRACED)


def _has_all_digits(digits: Digits, accuracy: Accuracy) -> bool:
    return (
        digits.figures >= accuracy.digits
        if accuracy.significant
        else digits.last_place * 10**accuracy.digits <= 1
    )


def is_finished(node: Node) -> bool:
    """A number, or a short exact form such as 12π or 3√2 + 1."""
    if is_written_out(node):
        return True
    irrational = [
        part for part in walk(node) if part.op == "constant" or part.name in ("sqrt", "ln", "root", "log")
    ]
    undone = (
        part.op in ("add", "mul", "pow")
        and sum(not (arg.ops & {"constant", "call"}) for arg in part.args) > 1
        for part in walk(node)
    )
    return bool(irrational) and size(node) <= _TIDY_SIZE and not any(undone)

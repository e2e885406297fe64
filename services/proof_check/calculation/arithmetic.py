"""Judges a chain of numbers, such as `3 × 40 cm = 120 cm = 1.2 m`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from services.proof_check.calculation.amounts import Amount, conversions, stands_for
from services.proof_check.calculation.closeness import decimal_of, same, spoken
from services.proof_check.calculation.knowledge import Variant, as_node
from services.proof_check.calculation.ledger import Certainty, Ledger, merged, note, repaired, scaled
from services.proof_check.calculation.meanings import is_function
from services.proof_check.calculation.quantities import (
    Measure,
    MismatchError,
    bare,
    measured,
    numeric,
    units_in,
    without_units,
)
from stepmark.maths.notation import plain
from stepmark.maths.tree import ONE, add, call, mul, walk
from stepmark.wording import Message

_TABLE_STEP = Fraction(11, 100_000)
"""Tables differ by one in the fourth place."""


class Worked(NamedTuple):
    first: Amount
    opening: Amount
    """Where the last calculation begins, if several are run together."""
    last: Amount
    """With the variants of the whole calculation."""


def worked_through(ledger: Ledger, chain: Sequence[Amount], signs: str, *, is_square: bool = False) -> Worked:
    first = opening = carried = chain[0]
    for index, (after, sign) in enumerate(zip(chain[1:], signs, strict=True), start=2):
        before = carried
        factor = _agreement(ledger, before, after, roughly=sign == "≈")
        if factor is not None:
            ledger.confirm()
            own = after.variants[:1] if after.is_number else after.variants
            carried = after._replace(variants=merged(own, scaled(before.variants, factor)))
        elif before.written != before.meant and any(same(one.value, before.value) for one in after.variants):
            # A name keeps its true value, while the student rightly goes on with an earlier wrong one.
            ledger.confirm()
            carried = after
        elif _runs_on(before, after, goes_on=index < len(chain)) or (is_square and _is_root(before, after)):
            ledger.pool.append(before.variants)
            first = before if opening is chain[0] else first
            opening = carried = after
        else:
            slip = _slip(ledger, before, after)
            _note_wrong_factor(ledger, before, after, slip)
            own = after.variants[:1] if after.is_number else after.variants
            carried = after._replace(variants=merged(own, repaired(_in_scale(before, after), slip)))
    return Worked(carried if opening is chain[0] else first, opening, carried)


def _agreement(ledger: Ledger, before: Amount, after: Amount, *, roughly: bool) -> Fraction | None:
    """The factor between the two sides' numbers if they agree, which is 1 unless the unit changes."""

    def agrees(value: Fraction) -> bool:
        by_table = (
            before.has_tables
            and after.is_number
            and abs(value - after.value) <= _TABLE_STEP
            and abs(value) > 10 * _TABLE_STEP
        )
        return by_table or stands_for(ledger, after, value, roughly=roughly, exact=before.meant)

    own = [variant.value for variant in before.variants if not variant.repairs]
    for factor in _factors(ledger, before, after):
        if any(agrees(value * factor) for value in own):
            return factor
    if before.is_number and not after.is_number and stands_for(ledger, before, after.value, roughly=roughly):
        return Fraction(1)
    if any(agrees(value) for value in _as_calculators_have_it(before)):
        return after.value / before.value if before.value else Fraction(1)
    return _despite_units(ledger, before, after) if any(map(agrees, own)) else None


def _measure(amount: Amount) -> Measure | None:
    try:
        return (
            measured(amount.meant)
            if any(not unit.is_named("percent") for unit in units_in(amount.meant))
            else None
        )
    except MismatchError:
        return None


def _factors(ledger: Ledger, before: Amount, after: Amount) -> Iterator[Fraction]:
    left, right = _measure(before), _measure(after)
    if left and right and left.dimension == right.dimension and left.value and right.value:
        yield (
            (left.value / before.value) / (right.value / after.value)
            if before.value and after.value
            else Fraction(1)
        )
        # In `1.2 m × 100 = 120 cm` the conversion is written out.
        if _has_plain_factor(before) or not left.dimension:
            yield Fraction(1)
        return
    if left and right and before.is_number and after.is_number:
        return
    if not _adds_unlike(before):
        yield from conversions(ledger, after.unit)
        if before.unit and not after.unit:
            yield from (1 / factor for factor in conversions(ledger, before.unit))
        if "[%]" in {part.name for part in (*walk(before.meant), *walk(after.meant))}:
            yield from (Fraction(100), Fraction(1, 100))
    if left and before.value and not right:
        yield from (
            left.value / before.value / unit.size
            for unit in ledger.setting.habits.units
            if unit.dimension == left.dimension
        )
        yield left.value / before.value


def _has_plain_factor(amount: Amount) -> bool:
    inner = amount.meant.args[0] if amount.unit else amount.meant
    return (
        not amount.is_number and inner.op in ("mul", "div") and any(not units_in(arg) for arg in inner.args)
    )


def _adds_unlike(amount: Amount) -> bool:
    try:
        measured(amount.meant)
    except MismatchError:
        return True
    return False


def _despite_units(ledger: Ledger, before: Amount, after: Amount) -> Fraction:
    """The numbers agree, and the units do not."""
    units = ", ".join(dict.fromkeys(unit.text for unit in (*units_in(before.meant), *units_in(after.meant))))
    left = _measure(before)
    if left and after.unit and left.dimension == after.unit.dimension:
        said = note(
            "units_differ",
            before=spoken(left.value / after.unit.size, after.unit, like=bare(after.written)),
            after=spoken(after.value, after.unit, like=bare(after.written)),
        )
        ledger.slip("unit", Certainty.CERTAIN, [said], after.written, [left.value / after.unit.size])
    else:
        ledger.slip("unit", Certainty.CERTAIN, [note("unlike_units", units=units)], before.written)
    return Fraction(1)


def _as_calculators_have_it(amount: Amount) -> Iterator[Fraction]:
    """`80 + 15%` is 80 and 15% of it."""
    node = bare(amount.meant)
    if node.op == "add" and len(node.args) == 2:
        base, change = node.args
        if (change.args[0] if change.op == "neg" else change).name == "percent" and base.name != "percent":
            yield from filter(None, [numeric(mul(base, add(ONE, change)))])


def _runs_on(before: Amount, after: Amount, *, goes_on: bool) -> bool:
    """`3 × 4 = 12 + 5 = 17`, where each `=` means "makes"."""
    if decimal_of(bare(after.meant)) or (after.is_number and not goes_on) or before.has_tables:
        return False
    parts = [part for part in walk(bare(after.meant))[1:] if not part.letters]
    values = ((decimal_of(part), numeric(part)) for part in parts)
    found = any(
        digits.stands_for(before.value) if digits else value is not None and same(value, before.value)
        for digits, value in values
    )
    return found and (goes_on or not before.is_number or after.meant.name == "sqrt")


def _is_root(before: Amount, after: Amount) -> bool:
    """`c² = 25 = 5`."""
    root, digits = numeric(call("sqrt", as_node(before.value))), decimal_of(bare(after.meant))
    return bool(root and digits and digits.stands_for(root))


def _in_scale(before: Amount, after: Amount) -> list[Variant]:
    """The left side's variants in the unit of the right side."""
    left = _measure(before)
    if (
        left
        and after.unit
        and left.dimension == after.unit.dimension
        and before.value
        and not _has_plain_factor(before)
    ):
        return scaled(before.variants, left.value / before.value / after.unit.size)
    as_share = after.unit and after.unit.is_named("percent") and abs(before.value) * 10 < abs(after.value)
    return scaled(before.variants, Fraction(100 if as_share else 1))


def _note_wrong_factor(ledger: Ledger, before: Amount, after: Amount, slip: int) -> None:
    """After `100 cm³ = 1 litre` it is the 100 that the student goes on with."""
    true = _in_scale(before, after)[0].value
    if before.is_number and before.unit and after.value == 1 and true:
        ledger.pool.append((Variant(before.value), Variant(before.value / true, frozenset({slip}))))


def _slip(ledger: Ledger, before: Amount, after: Amount) -> int:
    should_be = _in_scale(before, after)[0].value
    left, right = (spoken(value, after.unit, like=bare(after.written)) for value in (should_be, after.value))
    said = Message("algebra.sides_differ", {"left": left, "right": right})
    named = [
        part
        for part in (*walk(before.written), *walk(after.written))
        if part.name.startswith("P(") or part.name == "P" or is_function(part)
    ]
    is_standard = all(part.name == "P" and part.letters <= {"Z", "z"} for part in named)
    # `P(X ≥ 2) = 1 - P(X ≤ 2)` misreads the question. It is no slip of the pen.
    is_method = (
        before.written in named
        and not after.is_number
        and not is_standard
        and not is_function(before.written)
    )
    wanted = (value for target in ledger.setting.targets for value in target.values)
    if before.written in named and before.value in wanted:
        # The left side's value would give the answer away.
        said = note("value_differs", name=plain(without_units(before.written)), value=right)
    certainty = Certainty.CERTAIN if is_standard else Certainty.LIKELY
    kind = "wrong_setup" if is_method else "wrong_step"
    slip = ledger.slip(kind, certainty, [said], after.written, [should_be])
    ledger.slips[slip].may_follow_on = not is_standard
    return slip

"""Tells a rounded value from a wrong one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Self

from stepmark.maths.calculus import resolved
from stepmark.maths.evaluation import Evaluator, digits_for, value_at
from stepmark.maths.numbers import (
    Point,
    Value,
    as_fraction,
    inexact,
    is_exact,
    is_moderate,
    is_real,
    recognised,
)
from stepmark.maths.sampling import Domain, sample_points
from stepmark.maths.solutions import Comparison, holds
from stepmark.maths.systems import cases
from stepmark.maths.tree import (
    Node,
    add,
    number,
    only_equations,
    relations,
    replace,
    sub,
    unsigned,
    walk,
)

_SLACK = 1 + Fraction(1, 10**9)


@dataclass(frozen=True, slots=True)
class Accuracy:
    digits: int
    significant: bool

    @classmethod
    def named(cls, name: str) -> Self | None:
        """From `3sf` or `2dp`; None for `exact`."""
        return None if name == "exact" else cls(int(name[:-2]), name.endswith("sf"))

    def rounded(self, value: Value) -> Fraction:
        """Halves go away from zero, as at school."""
        exact = as_fraction(recognised(value))
        places = self.digits - (_magnitude(abs(exact)) + 1 if self.significant and exact else 0)
        unit = Fraction(10) ** -places
        return math.floor(abs(exact) / unit + Fraction(1, 2)) * unit * (-1 if exact < 0 else 1)


def _magnitude(value: Fraction) -> int:
    guess = math.floor(math.log10(value.numerator) - math.log10(value.denominator))
    return next(power for power in (guess + 1, guess, guess - 1) if Fraction(10) ** power <= value)


def loose_numbers(after: Node, before: Node, *, whole: bool) -> list[Node]:
    """The numbers that may have been rounded: new decimals and, if `whole`, a whole number standing alone."""
    numbers = [part for part in walk(after) if part.op == "number"]
    sides = [side for part in relations(after) for side in part.args] or [after]
    alone = [unsigned(side) for side in sides]
    found = (part for part in numbers if _may_be_rounded(part, alone=part in alone, whole=whole))
    old = {part for part in walk(before) if part.op == "number"}
    return [part for part in dict.fromkeys(found) if part not in old or part in alone]


def _may_be_rounded(written: Node, *, alone: bool, whole: bool) -> bool:
    """Inside a calculation, a short decimal like 0.5 is taken to be exact."""
    if "." not in written.name:
        return whole and alone and bool(written.value)
    return alone or len(written.name.partition(".")[2]) > 1 or len(written.name.lstrip("0.")) > 3


def _half_unit(written: Node) -> Node:
    whole, _, decimals = written.name.partition(".")
    zeros = 0 if decimals or len(whole) < 3 else len(whole) - len(whole.rstrip("0"))
    return number(5 * 10 ** (zeros - 1)) if zeros else Node("number", name=f"0.{'0' * len(decimals)}5")


def _within_rounding(gap: Node, exact: Value, loose: Sequence[Node], point: Point, domain: Domain) -> bool:
    """Whether moving each loose number by half a unit of its last digit can bring `gap` to `exact`."""
    nudged = [replace(gap, n, add(n, _half_unit(n))) for n in loose]
    middle, *moved = (value_at(node, point, imaginary=domain.imaginary) for node in (gap, *nudged))
    if middle is None or any(value is None for value in moved):
        return False
    values: list[Value] = [middle, exact, _SLACK, *moved]
    centre, target, slack, *ends = values if all(map(is_exact, values)) else map(inexact, values)
    return bool(abs(centre - target) <= sum(abs(end - centre) for end in ends) * slack)


def rounds_expression(before: Node, after: Node, loose: Sequence[Node], domain: Domain) -> bool:
    before, after = resolved(before), resolved(after)
    evaluator = Evaluator(digits_for(before), imaginary=domain.imaginary)
    points = islice(sample_points(sorted(add(before, after).letters), domain), 6)
    values = [
        (point, value) for point in points if (value := evaluator.value_or_none(before, point)) is not None
    ]
    return bool(values) and all(
        _within_rounding(after, value, loose, point, domain) for point, value in values
    )


def holds_roughly(statement: Node, point: Point, loose: Sequence[Node], domain: Domain) -> bool:
    return any(
        all(holds(part, point, domain) or _nearly_balances(part, point, loose, domain) for part in case)
        for case in cases(statement)
    )


def _nearly_balances(part: Node, point: Point, loose: Sequence[Node], domain: Domain) -> bool:
    return part.op == "relation" and _within_rounding(sub(*part.args), Fraction(0), loose, point, domain)


def rounds_statement(
    after: Node, compared: Comparison, loose: Sequence[Node], domain: Domain
) -> Comparison | None:
    """The comparison with rounding forgiven; None if `after` has a worse fault than a lost solution."""
    if not only_equations(after):
        explained = all(
            any(_nearly_balances(part, point, loose, domain) for part in relations(after))
            for point in (*compared.lost, *compared.gained)
        )
        return Comparison(proved=False) if explained and not compared.meaningless else None
    matched = [point for point in compared.lost if holds_roughly(after, point, loose, domain)]
    if not 0 < len(compared.gained) <= len(matched):
        return None
    return Comparison([point for point in compared.lost if point not in matched], (), matched, proved=False)


def is_roundable(value: Value) -> bool:
    return value is not None and is_real(value) and is_moderate(value)

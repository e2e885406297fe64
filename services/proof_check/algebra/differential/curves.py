"""Tests one line of a solution against another, at points on the curves that it describes."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from services.proof_check.algebra.differential.equation import Equation, solved_for
from services.proof_check.algebra.evidence import note, spoken
from stepmark.maths.calculus import derivative, resolved
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import value_at
from stepmark.maths.matrices.spaces import rank
from stepmark.maths.numbers import Point, Value, is_real, shown
from stepmark.maths.tree import IMAGINARY, ZERO, Node, add, branches, has, relation, substitute, walk
from stepmark.maths.zeros import turning_places
from stepmark.wording import Message

_PLACES = (
    Fraction(1, 2),
    Fraction(2),
    Fraction(7, 10),
    Fraction(3),
    Fraction(-2, 3),
    Fraction(1, 7),
    Fraction(12),
)
_OTHERS = (Fraction(2), Fraction(3, 5), Fraction(-3), Fraction(7), Fraction(150), Fraction(-1, 3))
_ENOUGH = 4
_NEGLIGIBLE = 1e-25


class Miss(NamedTuple):
    point: Point
    gap: Value

    def said(self, key: str, without: str = "") -> Message:
        point = {name: value for name, value in self.point.items() if name != without}
        return note(key, at=spoken(point), gap=shown(abs(self.gap)))


def value(node: Node, point: Point) -> Value | None:
    return value_at(node, point, imaginary=IMAGINARY in walk(node))


def _is_zero(found: Value) -> bool:
    return bool(abs(found) < _NEGLIGIBLE)


def bases(equation: Equation, letters: frozenset[str]) -> Iterator[dict[str, Value]]:
    """Values for the variable and the letters, friendly and positive ones first."""
    for shift in range(len(_OTHERS)):
        for turn, place in enumerate(_PLACES[shift % 2 :: 2]):
            point = {
                name: _OTHERS[(shift + turn + index * (turn + 1)) % len(_OTHERS)] + Fraction(index, 11)
                for index, name in enumerate(sorted(letters))
            }
            if equation.domain.allows(point := {**point, equation.variable: place}):
                yield point


def _slope_relation(equation: Equation, gap: Node) -> Node:
    """The line as a relation with a derivative in it."""
    return gap if equation.order_of(gap) and not has(gap, "integral") else equation.total_derivative(gap)


def _points_on(equation: Equation, gap: Node, extra: frozenset[str]) -> Iterator[Point]:
    """Of a first-order equation: x, y, y' and the constants, where the line and its derivative both hold."""
    function, rate = equation.function, equation.rate(1)
    for branch in branches(gap):
        sloped = _slope_relation(equation, branch)
        slope = solved_for(sloped, rate)
        constants = slope.letters - equation.letters
        is_free = sloped is branch or (
            has(branch, "integral") and not constants and _is_sum_of_integrals(branch)
        )
        curve = branch if is_free else resolved(branch, symbolically=True)
        found = 0
        for base in bases(equation, (add(branch, slope).letters | extra | {function}) - {rate}):
            for point in [base] if is_free else islice(_onto(equation, curve, base), 2):
                if (steepness := value(slope, point)) is not None:
                    found += 1
                    yield {**point, rate: steepness}
            if found >= 3 * _ENOUGH:
                break


def _is_sum_of_integrals(gap: Node) -> bool:
    return (
        gap.op == "integral"
        or not has(gap, "integral")
        or (gap.op in ("add", "neg") and all(map(_is_sum_of_integrals, gap.args)))
    )


def _onto(equation: Equation, curve: Node, base: Point) -> Iterator[Point]:
    """Moves y, or else a constant, until the point lies on the curve."""
    letters = [equation.function, *sorted(curve.letters - equation.letters)]
    for letter in letters:
        with suppress(UndecidedError):
            if (found := value(solved_for(curve, letter), base)) is not None:
                yield {**base, letter: found}
            return
    for place in turning_places(relation(curve, "=", ZERO), equation.function, base).values:
        if (
            is_real(place)
            and (left := value(curve, point := {**base, equation.function: place})) is not None
            and _is_zero(left)
        ):
            yield point


def first_order_miss(equation: Equation, gap: Node, reference: Node) -> Miss | None:
    """Where a curve of the line fails the reference, a differential equation or a family of curves."""
    sloped = _slope_relation(equation, reference)
    constants = sorted(sloped.letters - equation.letters)
    if constants and len(constants) == 1 and not equation.order_of(reference):
        with suppress(UndecidedError):
            sloped = substitute(sloped, {constants[0]: solved_for(reference, constants[0])})
    agreed = 0
    for point in _points_on(equation, gap, sloped.letters):
        found = value(branches(sloped)[0], point)
        if found is not None and not _is_zero(found):
            return Miss(point, found)
        if (agreed := agreed + (found is not None)) >= _ENOUGH * len(branches(gap)):
            break
    if not agreed:
        raise UndecidedError
    return None


def identity_miss(equation: Equation, gap: Node) -> Miss | None:
    """Where an expression that should always be zero is not."""
    tried = (
        (point, value(branch, point)) for point in bases(equation, gap.letters) for branch in branches(gap)
    )
    defined = list(islice(((point, found) for point, found in tried if found is not None), _ENOUGH))
    if not defined:
        raise UndecidedError
    return next((Miss(point, found) for point, found in defined if not _is_zero(found)), None)


def freedom(equation: Equation, solution: Node) -> int:
    """How many independent constants y = solution has."""
    constants = sorted(solution.letters - equation.letters)
    solution = resolved(branches(solution)[0], symbolically=True)
    rates = [derivative(solution, name) for name in constants]
    for base in bases(equation, solution.letters):
        rows = [
            tuple(value(rate, {**base, equation.variable: place + base[equation.variable]}) for rate in rates)
            for place in (Fraction(k, 9) for k in range(len(constants) + 1))
        ]
        if all(None not in row for row in rows):
            return rank(rows) if constants else 0
    raise UndecidedError

"""The value of an expression, or the truth of a statement, at a point."""

from fractions import Fraction
from itertools import pairwise

from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.functions import Arithmetic
from stepmark.maths.linear import linear_value
from stepmark.maths.numbers import DIGITS, Point, Value, is_exact, is_real, recognised
from stepmark.maths.tree import Node, branches, walk

MAX_STEPS = 60_000
MAX_TERMS = 2000
INTEGRAL_DIGITS = 24
"""Numerical integration is too slow for more."""
_ORDERS = {"<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1)}


class _TwoValuedError(UndecidedError):
    """An expression with ± has no one value."""


class Evaluator:
    """`steps` counts the nodes visited inside sums and integrals, the only work that size does not bound."""

    def __init__(self, digits: int = DIGITS, *, imaginary: bool = False) -> None:
        self.arithmetic = Arithmetic(digits, imaginary=imaginary)
        self._steps = 0

    def value_or_none(self, node: Node, point: Point) -> Value | None:
        try:
            return self.value(node, point)
        except UndefinedError:
            return None

    def value(self, node: Node, point: Point) -> Value:
        arithmetic = self.arithmetic
        match node.op:
            case "number":
                return node.value
            case "symbol" if node.name in point:
                return point[node.name]
            case "neg":
                return -self.value(node.args[0], point)
            case "add" | "mixed":
                return arithmetic.add([self.value(arg, point) for arg in node.args])
            case "mul":
                return arithmetic.multiply([self.value(arg, point) for arg in node.args])
            case "div":
                return arithmetic.divide(self.value(node.args[0], point), self.value(node.args[1], point))
            case "pow":
                base, exponent = (self.value(arg, point) for arg in node.args)
                # (-8)^(1/3) is -2, but (-8)^x is left undefined between the whole numbers.
                return arithmetic.power(base, exponent, odd_roots=not node.args[1].letters)
            case "call":
                return arithmetic.apply(node.name, [self.value(arg, point) for arg in node.args])
        return self._rarer(node, point)

    def _rarer(self, node: Node, point: Point) -> Value:
        match node:
            case Node("constant", name=name):
                mp = self.arithmetic.mp
                return +{"π": mp.pi, "e": mp.e, "i": mp.j, "∞": mp.inf}[name]
            case Node("plus_minus"):
                raise _TwoValuedError
            case Node("sum" | "product"):
                return self._series(node, point)
            case Node("integral", (_, _, _, _)):
                return self._integral(node, point)
        raise UndecidedError

    def _spend(self, body: Node, times: int) -> None:
        self._steps += times * len(walk(body))
        if self._steps > MAX_STEPS:
            raise UndecidedError("algebra.too_much_work", limit=f"{MAX_STEPS:,}")

    def _series(self, node: Node, point: Point) -> Value:
        body, counter, *bounds = node.args
        low, high = (recognised(self.value(bound, point)) for bound in bounds)
        if not all(is_exact(bound) and bound.denominator == 1 for bound in (low, high)) or high < low:
            raise UndefinedError
        if high - low >= MAX_TERMS:
            raise UndecidedError("algebra.too_much_work", limit=f"{MAX_TERMS:,}")
        self._spend(body, int(high - low) + 1)
        terms = [
            self.value(body, {**point, counter.name: Fraction(k)}) for k in range(int(low), int(high) + 1)
        ]
        return self.arithmetic.add(terms) if node.op == "sum" else self.arithmetic.multiply(terms)

    def _integral(self, node: Node, point: Point) -> Value:
        body, variable, *bounds = node.args
        ends = [self.arithmetic.lift(self.value(bound, point)) for bound in bounds]
        mp, size = self.arithmetic.mp, 0

        def height(at: Value) -> Value:
            nonlocal size
            self._spend(body, 1)
            found = self.arithmetic.lift(self.value(body, {**point, variable.name: at}))
            size = max(size, min(abs(found), 1))
            return found

        try:
            area, error = mp.quad(height, ends, error=True, maxdegree=6)
        except (UndefinedError, ZeroDivisionError):
            raise UndecidedError from None
        size = max(size, abs(area))
        if error * 10 ** (self.arithmetic.digits - 4) > size or abs(area) > 10**12:
            raise UndecidedError
        return self.arithmetic.add([area, size, -size])

    def holds(self, statement: Node, point: Point) -> bool | None:
        """None where the statement has no meaning."""
        match statement.op:
            case "truth":
                return statement.name == "true"
            case "not":
                inner = self.holds(statement.args[0], point)
                return None if inner is None else not inner
            case "and":
                truths = [self.holds(part, point) for part in statement.args]
                return None if None in truths else all(truths)
            case "or":
                return _any([self.holds(part, point) for part in statement.args])
        try:
            return self._related(statement, point)
        except _TwoValuedError:
            return _any([self._related(branch, point) for branch in branches(statement)])

    def _related(self, relation: Node, point: Point) -> bool | None:
        try:
            if relation.name == "∈":
                element = recognised(self.value(relation.args[0], point))
                return is_exact(element) and element.denominator == 1
            values = [self.value(side, point) for side in relation.args]
            gaps = [Fraction(0) if a == b else self.arithmetic.add([a, -b]) for a, b in pairwise(values)]
        except UndefinedError:
            return None
        if relation.name not in _ORDERS:
            return any(gaps) == (relation.name == "≠")
        if not all(map(is_real, values)):
            return None
        return (gaps[0] > 0) - (gaps[0] < 0) in _ORDERS[relation.name]


def _any(truths: list[bool | None]) -> bool | None:
    return True if True in truths else False if False in truths else None


def digits_for(*nodes: Node) -> int:
    integrates = any("integral" in node.ops for node in nodes)
    return INTEGRAL_DIGITS if integrates else DIGITS


def value_at(node: Node, point: Point, *, imaginary: bool) -> Value | None:
    value = linear_value(node, point)
    return Evaluator(imaginary=imaginary).value_or_none(node, point) if value is None else value


def constant_value(node: Node, *, imaginary: bool = False) -> Value | None:
    """None for an expression that has letters or no value, or whose value is out of reach."""
    if node.letters:
        return None
    try:
        return linear_value(node, {}) or Evaluator(digits_for(node), imaginary=imaginary).value_or_none(
            node, {}
        )
    except UndecidedError:
        return None

"""Short cuts in whole-number arithmetic for lines that are linear in one letter: the commonest by far."""

from fractions import Fraction
from typing import TypeAlias

from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.numbers import Point, is_exact
from stepmark.maths.polynomials import Quotient, Ring, are_identical, as_quotient
from stepmark.maths.tree import Node, is_equation, remembered, sub

Form: TypeAlias = tuple[int, int, int]
"""a, b and d of (ax + b)/d."""

_LINEAR_OPS = frozenset({"number", "symbol", "add", "neg", "mul", "div"})
_MAX_BITS = 4000


class _NotLinearError(Exception):
    """The expression needs the polynomials."""


def _form(node: Node) -> Form:
    op = node.op
    if op == "number":
        whole, _, decimals = node.name.partition(".")
        return 0, int(whole + decimals), 10 ** len(decimals)
    if op == "symbol":
        return 1, 0, 1
    a, b, d = _form(node.args[0])
    if op == "neg":
        return -a, -b, d
    for arg in node.args[1:]:
        p, q, r = _form(arg)
        if op == "add":
            a, b, d = a * r + p * d, b * r + q * d, d * r
        elif op == "mul" and not (a and p):
            a, b, d = a * q + p * b, b * q, d * r
        elif op == "div" and q and not p:
            a, b, d = a * r, b * r, d * q
        else:
            raise _NotLinearError
    return a, b, d


@remembered
def _linear_form(node: Node) -> Form | None:
    """Of an expression, or of the left side of a relation less its right side."""
    if len(node.letters) > 1:
        return None
    if node.op == "relation":
        left, right = map(_linear_form, node.args)
        if not left or not right:
            return None
        (a, b, d), (p, q, r) = left, right
        return a * r - p * d, b * r - q * d, d * r
    try:
        return _form(node) if node.ops <= _LINEAR_OPS else None
    except _NotLinearError:
        return None


def _ratio_at(node: Node, point: Point) -> tuple[int, int] | None:
    form = _linear_form(node)
    if not form or not node.letters:
        return form and form[1:]
    (letter,) = node.letters
    if not is_exact(point.get(letter)):
        return None
    top, bottom = point[letter].as_integer_ratio()
    return form[0] * top + form[1] * bottom, form[2] * bottom


def linear_value(node: Node, point: Point) -> Fraction | None:
    """None unless the expression is linear and the point exact."""
    ratio = _ratio_at(node, point)
    return Fraction(*ratio) if ratio else None


def linear_truth(statement: Node, point: Point) -> bool | None:
    """None unless the statement is a linear equation and the point exact."""
    gap = _ratio_at(statement, point) if is_equation(statement) else None
    return not gap[0] if gap else None


def are_alike(first: Node, second: Node) -> bool:
    """`are_identical`, with a short cut."""
    old, new = _linear_form(first), _linear_form(second)
    if not old or not new or len(first.letters | second.letters) > 1:
        return are_identical(first, second)
    return old[0] * new[2] == new[0] * old[2] and old[1] * new[2] == new[1] * old[2]


@remembered
def multiplied_out(node: Node) -> Quotient | None:
    """An expression, or the gap between a relation's sides, up to a number common to top and bottom."""
    form = _linear_form(node)
    if not form or max(map(int.bit_length, form)) > _MAX_BITS:
        return as_quotient(sub(*node.args) if node.op == "relation" else node)
    slope, offset, bottom = form
    found = Quotient({(): offset} if offset else {}, {(): bottom})
    if slope:
        found.top[((min(node.letters), 1),)] = slope
    return found


@remembered
def linear_roots(statement: Node) -> list[Fraction] | None:
    """All solutions of an equation in one letter that is linear, perhaps once divided by it; else None."""
    if not is_equation(statement) or len(statement.letters) > 1:
        return None
    if not (form := _linear_form(statement)):
        return _rational_roots(statement)
    slope, offset, _ = form
    return [Fraction(-offset, slope)] if slope else [] if offset else None


def _rational_roots(equation: Node) -> list[Fraction] | None:
    ring = Ring()
    try:
        top = ring.difference(*equation.args).top
    except (UndecidedError, UndefinedError):
        return None
    if ring.atoms or not top or any(len(divisor) > 1 for divisor in ring.divisors):
        return None
    powers = {monomial[0][1] if monomial else 0: coefficient for monomial, coefficient in top.items()}
    low, high = min(powers), max(powers)
    if high - low > 1:
        return None
    zero = [Fraction(0)] if low and not ring.divisors else []
    return [*zero, Fraction(-powers[low], powers[high])] if high > low else zero

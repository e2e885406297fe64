"""Compares two linear equations in one letter by whole-number arithmetic alone: the commonest step by far."""

from fractions import Fraction

from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.polynomials import Polynomial, Ring
from stepmark.maths.tree import Node


class _NotLinearError(Exception):
    """The expression needs the polynomials."""


def _form(node: Node, letters: set[str]) -> tuple[int, int, int]:
    """a, b and d of (ax + b)/d."""
    op = node.op
    if op == "number":
        whole, _, decimals = node.name.partition(".")
        return 0, int(whole + decimals), 10 ** len(decimals)
    if op == "symbol":
        letters.add(node.name)
        return 1, 0, 1
    if op not in ("add", "neg", "mul", "div"):
        raise _NotLinearError
    a, b, d = _form(node.args[0], letters)
    if op == "neg":
        return -a, -b, d
    for arg in node.args[1:]:
        p, q, r = _form(arg, letters)
        if op == "add":
            a, b, d = a * r + p * d, b * r + q * d, d * r
        elif op == "mul" and not (a and p):
            a, b, d = a * q + p * b, b * q, d * r
        elif op == "div" and q and not p:
            a, b, d = a * r, b * r, d * q
        else:
            raise _NotLinearError
    return a, b, d


def linear_roots(statement: Node, letters: set[str]) -> list[Fraction] | None:
    """All solutions of an equation that is linear, perhaps once divided by its letter; else None.

    Its letters are added to `letters`, and the answer holds only if there is just one.
    """
    if statement.op != "relation" or statement.name != "=":
        return None
    try:
        (a, b, d), (p, q, r) = _form(statement.args[0], letters), _form(statement.args[1], letters)
    except _NotLinearError:
        return _rational_roots(statement, letters)
    slope, offset = a * r - p * d, b * r - q * d
    return [Fraction(-offset, slope)] if slope else [] if offset else None


def _rational_roots(equation: Node, letters: set[str]) -> list[Fraction] | None:
    ring = Ring()
    try:
        top = ring.difference(*equation.args).top
    except (UndecidedError, UndefinedError):
        return None
    parts: list[Polynomial] = [top, *ring.divisors]
    letters.update(name for part in parts for monomial in part for name, _ in monomial)
    if ring.atoms or not top or len(letters) != 1 or any(len(divisor) > 1 for divisor in ring.divisors):
        return None
    powers = {monomial[0][1] if monomial else 0: coefficient for monomial, coefficient in top.items()}
    low, high = min(powers), max(powers)
    if high - low > 1:
        return None
    zero = [Fraction(0)] if low and not ring.divisors else []
    return [*zero, Fraction(-powers[low], powers[high])] if high > low else zero

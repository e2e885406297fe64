"""The roots of a polynomial in one letter, given by its coefficients from the constant upwards."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypeAlias

from stepmark.maths.errors import UndecidedError
from stepmark.maths.functions import Arithmetic, bits
from stepmark.maths.numbers import DIGITS, Value, context, inexact, is_exact, is_real, recognised
from stepmark.maths.polynomials import MAX_DEGREE

Coefficients: TypeAlias = list[Fraction]

_MAX_SOLVED_DEGREE = 16
_MAX_BITS = 4000


def _trimmed(coefficients: Sequence[Value]) -> list[Value]:
    kept = list(coefficients)
    while kept and not kept[-1]:
        kept.pop()
    return kept


def _derivative(coefficients: Sequence[Value]) -> list[Value]:
    return [degree * coefficient for degree, coefficient in enumerate(coefficients)][1:]


def _divided(top: Coefficients, bottom: Coefficients) -> tuple[Coefficients, Coefficients]:
    quotient, rest = [], list(top)
    for shift in range(len(top) - len(bottom), -1, -1):
        quotient.append(factor := rest.pop() / bottom[-1])
        if bits(factor) > _MAX_BITS:
            raise UndecidedError
        for degree, coefficient in enumerate(bottom[:-1]):
            rest[shift + degree] -= factor * coefficient
    return quotient[::-1], _trimmed(rest)


def common_factor(first: Coefficients, second: Coefficients) -> Coefficients:
    while second:
        second = [coefficient / second[-1] for coefficient in second]
        first, second = second, _divided(first, second)[1]
    return first


def roots(coefficients: Sequence[Value], *, imaginary: bool = False) -> list[Value]:
    """Every root once. With inexact coefficients, some numbers that are not roots as well."""
    rest = _trimmed(coefficients)
    found: list[Value] = [Fraction(0)] if len(rest) > 1 and not rest[0] else []
    while rest and not rest[0]:
        del rest[0]
    if len(rest) > MAX_DEGREE + 1:
        raise UndecidedError
    if len(rest) > 3 and all(map(is_exact, rest)):
        rest = _divided(rest, common_factor(rest, _derivative(rest)))[0]
    elif len(rest) > 3:
        # A repeated root is found accurately only as a root of the derivative.
        found += roots(_derivative(rest), imaginary=imaginary)
    if len(rest) > 1:
        found += _by_formula(rest, imaginary) if len(rest) <= 3 else _numerically(rest)
    return [recognised(root) for root in found if imaginary or is_real(root)]


def _by_formula(coefficients: list[Value], imaginary: bool) -> list[Value]:
    exact = Arithmetic(DIGITS, imaginary=True)
    if len(coefficients) == 2:
        return [exact.divide(-coefficients[0], coefficients[1])]
    c, b, a = coefficients
    discriminant = exact.add([exact.multiply([b, b]), exact.multiply([Fraction(-4), a, c])])
    if not imaginary and is_real(discriminant) and discriminant < 0:
        return []
    root = exact.power(discriminant, Fraction(1, 2))
    return [exact.divide(exact.add([-b, signed]), 2 * a) for signed in ((-root, root) if root else (root,))]


def _numerically(coefficients: list[Value]) -> list[Value]:
    if len(coefficients) > _MAX_SOLVED_DEGREE + 1:
        raise UndecidedError
    mp = context()
    try:
        found: list[Value] = mp.polyroots(
            [inexact(c) for c in coefficients[::-1]], maxsteps=150, extraprec=120
        )
    except mp.NoConvergence:
        raise UndecidedError from None
    return found

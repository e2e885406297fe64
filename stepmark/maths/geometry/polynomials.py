"""Polynomials with whole coefficients over the measures of a figure."""

from collections import Counter
from collections.abc import Iterable
from math import gcd, isqrt, prod
from typing import NamedTuple, TypeAlias

MAX_TERMS = 400


class Measure(NamedTuple):
    """A `length`, `angle`, `arc`, `area` or `perimeter`; or a named `unknown`, `root` or `pi`."""

    kind: str
    points: tuple[str, ...]


Monomial: TypeAlias = tuple[Measure, ...]
Term: TypeAlias = tuple[Monomial, int]
Polynomial: TypeAlias = dict[Monomial, int]

CONSTANTS = frozenset({"root", "pi"})
SYMBOLS = CONSTANTS | {"unknown"}


class TooLargeError(ArithmeticError):
    """A polynomial outgrew anything that a school proof needs."""


def collect(terms: Iterable[Term]) -> Polynomial:
    total: Polynomial = {}
    for monomial, coefficient in terms:
        total[monomial] = total.get(monomial, 0) + coefficient
    return {monomial: coefficient for monomial, coefficient in total.items() if coefficient}


def scaled(terms: Iterable[Term], factor: int) -> list[Term]:
    return [(monomial, coefficient * factor) for monomial, coefficient in terms]


def subtract(left: Polynomial, right: Polynomial) -> Polynomial:
    return collect([*left.items(), *scaled(right.items(), -1)])


def multiply(left: Polynomial, right: Polynomial) -> Polynomial:
    if len(left) * len(right) > 10 * MAX_TERMS:
        raise TooLargeError
    product = collect(_times(first, second) for first in left.items() for second in right.items())
    if len(product) > MAX_TERMS:
        raise TooLargeError
    return product


def _times(first: Term, second: Term) -> Term:
    factors, coefficient = first[0] + second[0], first[1] * second[1]
    radicands = [int(factor.points[0]) for factor in factors if factor.kind == "root"]
    if len(radicands) > 1:
        root, whole = square_root(prod(radicands))
        factors = root + tuple(factor for factor in factors if factor.kind != "root")
        coefficient *= whole
    return tuple(sorted(factors)), coefficient


def square_root(number: int) -> Term:
    """√12 is 2√3."""
    if number > 10**9:
        raise TooLargeError
    whole = max((k for k in range(1, isqrt(number) + 1) if number % (k * k) == 0), default=0)
    rest = number // whole**2 if whole else 1
    return ((Measure("root", (str(rest),)),) if rest > 1 else ()), whole


def without(monomial: Monomial, factors: Iterable[Measure]) -> Monomial:
    remaining = list(monomial)
    for factor in factors:
        remaining.remove(factor)
    return tuple(remaining)


def primitive(polynomial: Polynomial) -> Polynomial:
    """Divided by the positive factors that all its terms share, which keeps both its zeros and its sign."""
    if not polynomial:
        return polynomial
    divisor = gcd(*polynomial.values())
    first, *others = polynomial
    shared = [factor for factor in first if factor.kind != "unknown" and all(factor in m for m in others)]
    if not shared or not others:
        return {monomial: coefficient // divisor for monomial, coefficient in polynomial.items()}
    common = Counter(shared)
    for monomial in others:
        common &= Counter(monomial)
    return {without(m, common.elements()): c // divisor for m, c in polynomial.items()}

"""Expressions as quotients of polynomials with whole coefficients, on which identities are exact.

Whatever is not rational (`sin x`, `√2`, `π`) stands in them as one more letter, an atom.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.tree import Node, add, literal, mul, number, power, shape, symbol

Monomial: TypeAlias = tuple[tuple[str, int], ...]
Polynomial: TypeAlias = dict[Monomial, int]

MAX_DEGREE = 64
_MAX_PRODUCTS = 20_000
_MAX_BITS = 8000
_ONE: Polynomial = {(): 1}


class Quotient(NamedTuple):
    """Nothing is cancelled, so `bottom` is zero wherever a denominator of the expression was."""

    top: Polynomial
    bottom: Polynomial


def plus(first: Polynomial, second: Polynomial, factor: int = 1) -> Polynomial:
    total = dict(first)
    for monomial, coefficient in second.items():
        if summed := total.get(monomial, 0) + factor * coefficient:
            total[monomial] = summed
        else:
            total.pop(monomial, None)
    return total


def times(first: Polynomial, second: Polynomial) -> Polynomial:
    if first is _ONE or second is _ONE:
        return second if first is _ONE else first
    if len(first) * len(second) > _MAX_PRODUCTS:
        raise UndecidedError
    product: Polynomial = {}
    for left, a in first.items():
        for right, b in second.items():
            monomial = _joined(left, right) if left and right else left or right
            product[monomial] = product.get(monomial, 0) + a * b
    if any(coefficient.bit_length() > _MAX_BITS for coefficient in product.values()):
        raise UndecidedError
    return {monomial: coefficient for monomial, coefficient in product.items() if coefficient}


def _joined(left: Monomial, right: Monomial) -> Monomial:
    powers = dict(left)
    for atom, exponent in right:
        powers[atom] = powers.get(atom, 0) + exponent
    return tuple(sorted(powers.items()))


def atoms_of(polynomial: Polynomial) -> set[str]:
    return {atom for monomial in polynomial for atom, _ in monomial}


def by_powers(polynomial: Polynomial, atom: str) -> dict[int, Polynomial]:
    """The coefficient of each power of one atom."""
    grouped: dict[int, Polynomial] = {}
    for monomial, coefficient in polynomial.items():
        rest = tuple(part for part in monomial if part[0] != atom)
        grouped.setdefault(dict(monomial).get(atom, 0), {})[rest] = coefficient
    return grouped


def are_proportional(first: Polynomial, second: Polynomial) -> int:
    """The sign of the constant that turns one into the other, or 0 if none does."""
    if first.keys() != second.keys():
        return 0
    if not first:
        return 1
    a, b = next((coefficient, second[monomial]) for monomial, coefficient in first.items())
    if any(coefficient * b != second[monomial] * a for monomial, coefficient in first.items()):
        return 0
    return 1 if (a > 0) == (b > 0) else -1


def content(coefficients: Iterable[int]) -> int:
    return math.gcd(*coefficients)


@dataclass(slots=True)
class Ring:
    """Converts expressions, and remembers what each atom stands for."""

    atoms: dict[str, Node] = field(default_factory=dict)
    divisors: list[Polynomial] = field(default_factory=list)
    """The denominators that had a letter in them."""

    def quotient(self, node: Node) -> Quotient:
        match node.op:
            case "number":
                whole, _, decimals = node.name.partition(".")
                top = int(whole + decimals)
                return Quotient({(): top} if top else {}, {(): 10 ** len(decimals)} if decimals else _ONE)
            case "symbol":
                return Quotient({((node.name, 1),): 1}, _ONE)
            case "neg":
                above, below = self.quotient(node.args[0])
                return Quotient({monomial: -coefficient for monomial, coefficient in above.items()}, below)
            case "add" | "mixed" | "mul":
                combine = _product if node.op == "mul" else _sum
                total = self.quotient(node.args[0])
                for arg in node.args[1:]:
                    total = combine(total, self.quotient(arg))
                return total
            case "div":
                return _product(self.quotient(node.args[0]), self._inverse(self.quotient(node.args[1])))
            case "pow" if (exponent := literal(node.args[1])) and exponent.denominator == 1:
                return self._power(self.quotient(node.args[0]), int(exponent))
        key = f"<{shape(node)}>"
        self.atoms[key] = node
        return Quotient({((key, 1),): 1}, _ONE)

    def difference(self, left: Node, right: Node) -> Quotient:
        return _sum(self.quotient(left), self.quotient(right), -1)

    def atom(self, key: str) -> Node:
        return self.atoms.get(key) or symbol(key)

    def atoms_with(self, polynomial: Polynomial, variable: str) -> list[str]:
        return sorted(key for key in atoms_of(polynomial) if variable in self.atom(key).letters)

    def expression(self, polynomial: Polynomial) -> Node:
        def term(monomial: Monomial, coefficient: int) -> Node:
            powers = (self.atom(key) if n == 1 else power(self.atom(key), number(n)) for key, n in monomial)
            return mul(*([] if coefficient == 1 else [number(coefficient)]), *powers)

        return add(*(term(*item) for item in polynomial.items()))

    def _inverse(self, quotient: Quotient) -> Quotient:
        if not quotient.top:
            raise UndefinedError
        if any(quotient.top):
            self.divisors.append(quotient.top)
        return Quotient(quotient.bottom, quotient.top)

    def _power(self, base: Quotient, exponent: int) -> Quotient:
        highest = max((n for part in base for monomial in part for _, n in monomial), default=0)
        if abs(exponent) * highest > MAX_DEGREE or abs(exponent) > _MAX_BITS:
            raise UndecidedError
        base = self._inverse(base) if exponent < 0 else base
        result = base
        for digit in f"{abs(exponent):b}"[1:]:
            result = _product(result, result)
            result = _product(result, base) if digit == "1" else result
        return result


def _sum(first: Quotient, second: Quotient, sign: int = 1) -> Quotient:
    if first.bottom == second.bottom:
        return Quotient(plus(first.top, second.top, sign), first.bottom)
    top = plus(times(first.top, second.bottom), times(second.top, first.bottom), sign)
    return Quotient(top, times(first.bottom, second.bottom))


def _product(first: Quotient, second: Quotient) -> Quotient:
    return Quotient(times(first.top, second.top), times(first.bottom, second.bottom))


def as_quotient(node: Node, ring: Ring | None = None) -> Quotient | None:
    """None for an expression that divides by zero or is too large to multiply out."""
    try:
        return (ring or Ring()).quotient(node)
    except (UndecidedError, UndefinedError):
        return None


def are_identical(first: Node, second: Node) -> bool:
    """True is a proof that the two are equal wherever both are defined; False proves nothing."""
    try:
        return not Ring().difference(first, second).top
    except (UndecidedError, UndefinedError):
        return False


def slope_and_offset(gap: Node, letter: str) -> tuple[Node, Node] | None:
    """Its numerator as slope · letter + offset; None unless the letter occurs linearly."""
    ring = Ring()
    quotient = as_quotient(gap, ring)
    if quotient is None or ring.atoms_with(quotient.top, letter) != [letter]:
        return None
    grouped = by_powers(quotient.top, letter)
    return (ring.expression(grouped[1]), ring.expression(grouped.get(0, {}))) if max(grouped) == 1 else None

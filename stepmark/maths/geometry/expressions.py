"""Reads equations and inequalities in standard symbols, such as `AB/CD = 2x + 1 = EF`."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce

from lark import Lark, LarkError, Token, Transformer, v_args

from stepmark.maths.geometry.facts import POINT, Fact, split_points
from stepmark.maths.geometry.polynomials import (
    Measure,
    Polynomial,
    TooLargeError,
    collect,
    multiply,
    scaled,
    square_root,
)

MAX_POWER = 4
MAX_CHAIN = 8

_MEASURE_SIGNS = {"∠": "angle", "⌒": "arc", "⌓": "major_arc", "⌣": "far_arc", "▨": "area", "⬡": "perimeter"}
"""⌣ABC is the arc from A to C that avoids B."""

_GRAMMAR = rf"""
chain: ratio (SIGN ratio)+
ratio: sum (":" sum)*
?sum: product | sum "+" product -> add | sum "-" product -> subtract | "-" product -> negate
?product: run | product "*" run -> times | product "/" run -> over
?run: power | NUMBER -> number | NUMBER "^" NUMBER -> number_power | run power -> times
?power: atom | atom "^" NUMBER -> power
?atom: MEASURE -> measure | UNKNOWN -> unknown | "π" -> pi | "(" sum ")"
     | "√" NUMBER -> number_root | "√" "(" sum ")" -> root
SIGN: /[=<>≤≥]/
MEASURE: /[∠⌒⌓⌣▨⬡]?({POINT})+|∠(\d+|[a-zα-ω])/
UNKNOWN: /[a-zα-ορ-ω](?![a-z])/
NUMBER: /\d{{1,12}}(\.\d{{1,12}})?(?!\d)/
%ignore /[ °]/
"""


class ExpressionError(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Quotient:
    top: Polynomial
    bottom: Polynomial
    under_root: bool = False
    """It stands for its own square root, which only a whole side may do."""

    def times(self, other: "Quotient") -> "Quotient":
        if self.under_root or other.under_root:
            raise ExpressionError
        return Quotient(multiply(self.top, other.top), multiply(self.bottom, other.bottom))

    def over(self, other: "Quotient") -> "Quotient":
        if not other.top:
            raise ExpressionError
        return self.times(Quotient(other.bottom, other.top, other.under_root))

    def squared(self) -> "Quotient":
        return Quotient(self.top, self.bottom) if self.under_root else self.times(self)


@dataclass(frozen=True, slots=True)
class Chain:
    """`sides` has one more entry than `signs`. A side has several parts when it is a ratio, a : b : c."""

    sides: tuple[tuple[Quotient, ...], ...]
    signs: tuple[str, ...]


def _whole(polynomial: Polynomial) -> Quotient:
    return Quotient(polynomial, {(): 1})


@v_args(inline=True)
class _Builder(Transformer[Token, Chain]):
    def chain(self, *parts: tuple[Quotient, ...] | Token) -> Chain:
        sides = tuple(part for part in parts if isinstance(part, tuple))
        if len(sides) > MAX_CHAIN:
            raise TooLargeError
        return Chain(sides, tuple(str(part) for part in parts[1::2]))

    def ratio(self, *parts: Quotient) -> tuple[Quotient, ...]:
        return (parts[0].over(parts[1]),) if len(parts) == 2 else parts

    def add(self, left: Quotient, right: Quotient) -> Quotient:
        if left.under_root or right.under_root:
            raise ExpressionError
        if left.bottom == right.bottom:
            return Quotient(collect([*left.top.items(), *right.top.items()]), left.bottom)
        terms = [*multiply(left.top, right.bottom).items(), *multiply(right.top, left.bottom).items()]
        return Quotient(collect(terms), multiply(left.bottom, right.bottom))

    def subtract(self, left: Quotient, right: Quotient) -> Quotient:
        return self.add(left, self.negate(right))

    def negate(self, value: Quotient) -> Quotient:
        return value.times(_whole({(): -1}))

    def times(self, left: Quotient, right: Quotient) -> Quotient:
        return left.times(right)

    def over(self, left: Quotient, right: Quotient) -> Quotient:
        return left.over(right)

    def number(self, digits: Token) -> Quotient:
        value = Fraction(str(digits))
        return Quotient(collect([((), value.numerator)]), {(): value.denominator})

    def power(self, base: Quotient, exponent: Token) -> Quotient:
        if not exponent.isdigit() or not 1 <= int(exponent) <= MAX_POWER:
            raise ExpressionError
        power = reduce(Quotient.times, [base] * int(exponent))
        terms = [*power.top.items(), *power.bottom.items()]
        if any(len(monomial) > 2 * MAX_POWER or abs(c) > 10**50 for monomial, c in terms):
            raise TooLargeError
        return power

    def number_power(self, digits: Token, exponent: Token) -> Quotient:
        return self.power(self.number(digits), exponent)

    def number_root(self, digits: Token) -> Quotient:
        return self.root(self.number(digits))

    def root(self, value: Quotient) -> Quotient:
        if value.under_root:
            raise ExpressionError
        if set(value.top) != {()} or set(value.bottom) != {()}:
            return Quotient(value.top, value.bottom, under_root=True)
        radicand = value.top[()] * value.bottom[()]
        if radicand < 0:
            raise ExpressionError
        return Quotient(collect([square_root(radicand)]), {(): abs(value.bottom[()])})

    def measure(self, written: Token) -> Quotient:
        points = split_points(written) or (written[1:],)
        return _whole({(Measure(_MEASURE_SIGNS.get(written[0], "length"), points),): 1})

    def unknown(self, letter: Token) -> Quotient:
        return _whole({(Measure("unknown", (str(letter),)),): 1})

    def pi(self) -> Quotient:
        return _whole({(Measure("pi", ()),): 1})


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="chain", parser="lalr", transformer=_Builder())


def read_chain(text: str) -> Chain:
    # Writing side by side binds tightest (AB/2CD), except after a fraction of numbers (1/2 AB).
    text = re.sub(r"(?<![\w.^√/])(\d+ ?/ ?\d+) ?(?=[A-Za-zα-ω∠⌒▨⬡(√])", r"(\1)", text)
    try:
        chain = _parser().parse(text)
    except (LarkError, TooLargeError):
        raise ExpressionError from None
    if not isinstance(chain, Chain):
        raise ExpressionError
    return chain


def compare(left: Quotient, sign: str, right: Quotient) -> Fact:
    """Cross-multiplied, with the terms of the two sides still apart."""
    if sign in "<≤":
        left, sign, right = right, {"<": ">", "≤": "≥"}[sign], left
    if left.under_root or right.under_root:
        left, right = left.squared(), right.squared()
    if sign != "=" and any(c < 0 for side in (left, right) for c in side.bottom.values()):
        raise ExpressionError
    try:
        first, second = multiply(left.top, right.bottom), multiply(right.top, left.bottom)
    except TooLargeError:
        raise ExpressionError from None
    return Fact(sign, terms=(*first.items(), *scaled(second.items(), -1)))


@cache
def pattern(text: str) -> Fact:
    """The short form in which theorems and definitions are written: `midpoint M AB`, or `AM = MB`."""
    if named := re.fullmatch(r"([a-z_]+) ([A-Z ]+)", text):
        return Fact(named[1], split_points(named[2]))
    chain = read_chain(text)
    return compare(chain.sides[0][0], chain.signs[0], chain.sides[1][0])

"""Finds the numbers and formulas in prose, and compares them by value."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError, UnreadError
from stepmark.maths.evaluation import constant_value
from stepmark.maths.notation import Conventions, read
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import Node, substitute

_MOST_IN_A_TEXT = 60
_DIGITS = r"\d{1,15}(?:[.,]\d{1,15})?"
_NUMBER = re.compile(
    rf"(?<![\w^.,])(?P<sign>[-−](?=\d))?(?P<digits>{_DIGITS})(?!\d)"
    rf"(?P<rest>\s?/\s?{_DIGITS}|\s?[*·×x]\s?10\^\(?[-−]?\d\d?\)?|e[-−]?\d\d?\b)?"
    r"(?P<percent>\s?(?:%|[Pp]rozent|per ?cent))?"
)
# Letters, alone or two together, with operators between them.
_ATOM = rf"[(√]{{0,3}}(?:{_DIGITS} ?)?(?:[^\W\d_²³]{{1,2}}|{_DIGITS})[²³)]{{0,3}}"
_SIDE = rf"-?{_ATOM}(?: ?[-+−*·×/^] ?{_ATOM}){{0,12}}"
_FORMULA = re.compile(rf"\$([^$]{{3,200}})\$|(?<![\w/*^])({_SIDE} ?= ?{_SIDE})(?!\w)")
_CONVENTIONS = Conventions(decimal_comma=True)


@dataclass(frozen=True, slots=True)
class Number:
    values: tuple[tuple[Fraction, Fraction], ...]
    """Each way to read it, with how far it may have been rounded."""
    is_result: bool
    """Whether it stands last after an equals sign."""
    is_count: bool
    """A small whole number, as in "names 2 causes"."""

    def matches(self, other: "Number | Formula") -> bool:
        return isinstance(other, Number) and any(
            abs(mine - theirs) <= max(my_rounding, their_rounding)
            for mine, my_rounding in self.values
            for theirs, their_rounding in other.values
        )


@dataclass(frozen=True, slots=True)
class Formula:
    left: Node
    right: Node

    def matches(self, other: "Number | Formula") -> bool:
        """In any arrangement, so that `I = P/U` is `P = U·I`."""
        return isinstance(other, Formula) and (self._implies(other) or other._implies(self))

    def _implies(self, other: "Formula") -> bool:
        if self.left.op != "symbol":
            return are_equal(self.left, other.left, Domain()) and are_equal(self.right, other.right, Domain())
        if self.left.letters | self.right.letters != other.left.letters | other.right.letters:
            return False
        left, right = (substitute(side, {self.left.name: self.right}) for side in (other.left, other.right))
        return are_equal(left, right, Domain())


def results_in(text: str) -> list[Number | Formula]:
    return [*islice(_numbers(text), _MOST_IN_A_TEXT), *islice(_formulas(text), _MOST_IN_A_TEXT)]


def _numbers(text: str) -> Iterator[Number]:
    text = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text).replace("{,}", ",").replace(r"\%", "%")
    for found in _NUMBER.finditer(text):
        digits, rest = found["digits"], found["rest"] or ""
        spellings = {digits.replace(",", ".")}
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
            spellings.add(re.sub(r"\D", "", digits))
        values = [value for one in sorted(spellings) for value in _value(one, rest, bool(found["sign"]))]
        if found["percent"]:
            values = [(value / 100, rounding / 100) for value, rounding in values]
        after = text[found.end() : found.end() + 40]
        yield Number(
            tuple(values),
            is_result=text[: found.start()].rstrip().endswith(("=", "≈"))
            and not re.match(r"[^,;.=]*=|\s?\w{0,3}\s?[-+*·×/^]\s?\d", after),
            is_count=bool(re.fullmatch(r"\d|10", found[0])),
        )


def _value(digits: str, rest: str, negative: bool) -> Iterator[tuple[Fraction, Fraction]]:
    with suppress(UnreadError, UndecidedError, ArithmeticError):
        scaling = re.sub(r"\s?x\s?", "*", rest).replace(",", ".").replace("e", "*10^")
        factor = constant_value(read(f"1{scaling}")) if rest else 1
        if isinstance(factor, Fraction | int):
            # One significant figure is too rough to count as a rounding, and a fraction is exact.
            rounded = len(digits.replace(".", "").lstrip("0")) > 1 and "/" not in rest
            rounding = Fraction(1, 2 * 10 ** len(digits.partition(".")[2])) if rounded else Fraction(0)
            yield Fraction(digits) * factor * (-1 if negative else 1), rounding * factor


def _formulas(text: str) -> Iterator[Formula]:
    for found in _FORMULA.finditer(text):
        left, _, right = (found[1] or found[2]).partition("=")
        with suppress(UnreadError, UndecidedError):
            letters = _CONVENTIONS._replace(letters=frozenset(filter(str.isalpha, found[2] or "")))
            sides = sorted(
                (read(side, letters) for side in (left, right)), key=lambda one: one.op != "symbol"
            )
            # In `P = 40 W` the letter after the number is a unit.
            if all(side.letters for side in sides) and not re.search(
                r"\d ?[^\W\d]\w?\s*$|\d [^\W\d]", found[0]
            ):
                yield Formula(*sides)

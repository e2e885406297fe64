"""Whether a number as written can stand for a value."""

import decimal
from fractions import Fraction

from stepmark.maths.rounding import Accuracy
from stepmark.maths.tree import Node, literal, unsigned
from stepmark.maths.units import Unit

_NOISE = Fraction(1, 10**13)


def same(first: Fraction, second: Fraction) -> bool:
    return abs(first - second) <= _NOISE * max(abs(first), abs(second))


def near(first: Fraction, second: Fraction, share: Fraction) -> bool:
    return abs(first - second) <= share * max(abs(first), abs(second))


def is_short(value: Fraction) -> bool:
    """Whether it can be written out in a few decimals."""
    return 10**6 % value.denominator == 0


def spoken(value: Fraction, unit: Unit | None = None, like: Node | None = None) -> str:
    """For a message. Beside a number that the student wrote, it is a fraction only if that is one."""
    is_fraction = (unsigned(like).op == "div" and is_written_out(like)) if like else not is_short(value)
    if is_fraction and value.denominator < 1000:
        digits = str(value)
    elif unit and unit.dimension == {("money", 1)} and value.denominator > 1 and 100 % value.denominator == 0:
        digits = f"{float(value):.2f}"
    elif 10**12 % value.denominator == 0:
        digits = f"{decimal.Decimal(value.numerator) / value.denominator:f}"
    else:
        digits = f"{float(value):.6g}…"
    if not unit:
        return digits
    if unit.text in "£$":
        return "-" * (value < 0) + unit.text + digits.removeprefix("-")
    return digits + " " * (unit.text not in "%°") + unit.text


class Digits:
    """A number written in decimals or in standard form."""

    def __init__(self, digits: str, scale: Fraction) -> None:
        whole, _, decimals = digits.partition(".")
        self.value = Fraction(digits) * scale
        self.has_point = bool(decimals)
        self.last_place: Fraction = abs(scale) / 10 ** len(decimals)
        self.figures = len((whole + decimals).lstrip("0"))
        self.fewest_figures = self.figures if decimals else len(whole.strip("0"))

    def rounds(self, value: Fraction) -> bool:
        return abs(self.value - value) * 2 <= self.last_place * (1 + _NOISE)

    def rounds_with_zeros(self, value: Fraction, figures: int) -> bool:
        """As 12300 does 12345, keeping at least so many figures."""
        kept = range(max(self.fewest_figures, figures), self.figures)
        return any(Accuracy(count, significant=True).rounded(value) == self.value for count in kept)

    def cuts_off(self, value: Fraction) -> bool:
        return self.value * value > 0 and 0 <= abs(value) - abs(self.value) < self.last_place

    def stands_for(self, value: Fraction, *, roughly: bool = False) -> bool:
        """As it may on the way to an answer. `roughly` is for a number after `≈`."""
        if same(self.value, value) or self.rounds_with_zeros(value, 1 if roughly else 3):
            return True
        if self.rounds(value):
            return roughly or self.figures > 1 or (self.last_place <= Fraction(1, 100) and bool(self.value))
        return self.cuts_off(value) and self.figures > 2 and (self.has_point or not is_short(value))


def decimal_of(node: Node) -> Digits | None:
    sign = Fraction(-1 if node.op == "neg" else 1)
    match unsigned(node):
        case Node("number", name=digits):
            return Digits(digits, sign)
        case Node("mul", (Node("number", name=digits), Node("pow", (Node("number", name="10"), exponent)))):
            power = literal(exponent)
            if power is not None and power.denominator == 1 and abs(power) < 300:
                return Digits(digits, sign * Fraction(10) ** int(power))
    return None


def is_written_out(node: Node) -> bool:
    """A number, as against a calculation."""
    value = literal(node)
    is_division = unsigned(node).op == "div" and (
        value is None
        or value.denominator == 1
        or any("." in part.name or part.args for part in unsigned(node).args)
    )
    return decimal_of(node) is not None or (value is not None and not is_division)

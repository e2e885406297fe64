"""What settles the meaning of a form that could be read in two ways."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Conventions(NamedTuple):
    letters: frozenset[str] = frozenset()
    """The problem's symbols, so that `at` is a product where a and t are among them."""
    variable: str = "x"
    """What a prime differentiates by."""
    decimal_comma: bool = False
    calculus: bool = False
    """Whether `du` is a differential."""
    imaginary: bool = False
    natural_log: bool = False
    prose: bool = True
    """Whether words may stand beside the mathematics."""


class Ambiguity(Enum):
    DENOMINATOR = auto()  # 1/2x
    EXPONENT = auto()  # e^2x, x^1/2
    ARGUMENT = auto()  # sin x/2, √2x
    MIXED_NUMBER = auto()  # 2\frac{1}{2}
    COMMA = auto()  # 2,5
    THOUSANDS = auto()  # 1,250
    SCIENTIFIC = auto()  # 5e+4
    PLUS_MINUS = auto()  # 3+-2
    SUBSCRIPT = auto()  # x2
    TIMES = auto()  # 3 x 4
    SIDE_NOTE = auto()  # 2x + 3 = 7 (-3)
    LIST = auto()  # x < 1, x > 3
    PAIRED_SIGNS = auto()  # x = ±1, y = ±2
    CUT_OFF = auto()  # 0.66…
    LOG_BASE = auto()
    IMAGINARY = auto()


WHOLE_ANSWER = frozenset({Ambiguity.LOG_BASE, Ambiguity.IMAGINARY})
"""Habits rather than slips of the pen: `Conventions` settles them for question and answer alike."""


@dataclass(slots=True)
class Choices:
    """Takes the usual side of each ambiguity but those in `flipped`, and remembers which it met."""

    conventions: Conventions
    flipped: frozenset[Ambiguity] = frozenset()
    met: list[Ambiguity] = field(default_factory=list)

    def take(self, ambiguity: Ambiguity, *, usually: bool) -> bool:
        if ambiguity not in self.met:
            self.met.append(ambiguity)
        return usually != (ambiguity in self.flipped)

"""The points at which lines are put to the test: the same every time, and friendly ones first."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from stepmark.maths.evaluation import Evaluator
from stepmark.maths.numbers import Point, Value, as_fraction, context, is_real
from stepmark.maths.tree import TRUE, Node, flattened
from stepmark.maths.zeros import distinct, turning_places

_FRIENDLY = [Fraction(n) for n in (2, 3, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12)]
_ROUNDS = 40


@dataclass(frozen=True, slots=True)
class Domain:
    """What the letters may stand for."""

    assumptions: Node = TRUE
    imaginary: bool = False

    def allows(self, point: Point) -> bool:
        """Whether no assumption about the point's letters fails."""
        if self.assumptions is TRUE:
            return True
        evaluator = Evaluator(imaginary=self.imaginary)
        relevant = (part for part in flattened(self.assumptions, "and") if part.letters <= point.keys())
        return all(evaluator.holds(part, point) for part in relevant)

    def places(self, variable: str, point: Point) -> list[Value]:
        """Where an assumption about `variable` begins or ends."""
        known = {variable, *point}
        parts = (part for part in flattened(self.assumptions, "and") if variable in part.letters <= known)
        return [value for part in parts for value in turning_places(part, variable, point).values]

    def related(self, letters: frozenset[str]) -> frozenset[str]:
        """The letters, with those that an assumption ties to them."""
        tied = (part.letters for part in flattened(self.assumptions, "and"))
        return letters.union(*(group for group in tied if group & letters))


def _simple_between(low: Fraction, high: Fraction) -> Fraction:
    """A number strictly between the two with a small denominator."""
    if low < 0 < high:
        return Fraction(0)
    if high <= 0:
        return -_simple_between(-high, -low)
    scale = 1
    while (candidate := Fraction(math.floor(low * scale) + 1, scale)) >= high:
        scale *= 2 if scale < 4 else 5
    return candidate


def around(places: Sequence[Value]) -> list[Fraction]:
    """A number in each stretch into which the sorted places cut the number line."""
    ends = [as_fraction(place) for place in places if is_real(place)]
    if not ends:
        return [Fraction(0)]
    # The margin keeps clear of a place that is only known to so many digits.
    inner = (_simple_between(a + (b - a) / 64, b - (b - a) / 64) for a, b in pairwise(ends) if a < b)
    reach = 1 + int(max(map(abs, ends))) // 10**6
    return [Fraction(math.floor(ends[0]) - reach), *inner, Fraction(math.ceil(ends[-1]) + reach)]


def _proposal(round_number: int, index: int, draw: random.Random, imaginary: bool) -> Value:
    """Whole numbers and fractions never mix in one point, so the index laws are not refuted by (-1)^(2·½)."""
    friendly = _FRIENDLY[(index + round_number // 4 * 5) % len(_FRIENDLY)]
    if round_number == 0:
        return friendly
    if round_number in (1, 2):
        return -friendly if round_number == 1 or index % 2 else friendly + 1
    if round_number == 7:
        return 1 / (friendly * 23)
    sign = draw.choice((1, -1)) if round_number % 3 else 1
    if round_number % 4 == 0:
        return sign * Fraction(draw.randint(1, 9 if round_number < _ROUNDS / 2 else 60))
    reach = (1, 1, 3, 8)[round_number % 4] * (1 if round_number < _ROUNDS / 2 else 12)
    value = sign * Fraction(draw.randint(1, 10 * reach) * 2 - 1, 20 if round_number == 3 else 23)
    return context().mpc(float(value), draw.randint(-8, 8) / 4) if imaginary and round_number % 2 else value


def sample_points(letters: Sequence[str], domain: Domain) -> Iterator[Point]:
    """Each meets the assumptions."""
    if not letters:
        yield {}
        return
    draw = random.Random(0)
    for round_number in range(_ROUNDS):
        point: dict[str, Value] = {}
        for index, letter in enumerate(letters):
            point[letter] = _proposal(round_number, index, draw, domain.imaginary)
            if not domain.allows(point) and not _moved_inside(point, letter, domain, draw):
                break
        else:
            yield point


def _moved_inside(point: dict[str, Value], letter: str, domain: Domain, draw: random.Random) -> bool:
    proposed = abs(point.pop(letter))
    ends = [as_fraction(place) for place in distinct(domain.places(letter, point))]
    whole = Fraction(math.ceil(proposed))
    options: list[Value] = [proposed, -proposed, whole]
    options += [low + (high - low) * Fraction(draw.randint(1, 22), 23) for low, high in pairwise(ends)]
    options += [
        math.ceil(end) + side * step for end in ends for side in (1, -1) for step in (proposed, whole)
    ]
    for option in (*options, *domain.places(letter, point)):
        point[letter] = option
        if domain.allows(point):
            return True
    return False

"""Follows a wrong result back through the numbers that it was made of.

Nothing here is proof. It may move a finding to an earlier line and spare a later one, but never accuses.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from stepmark.maths.tree import Node, literal, walk

_NOISE = 1e-9
_RECENT = 6
"""How many earlier values a student may have in mind."""
_CONVERSIONS = (1e-6, 1e-3, 1e-2, 1e2, 1e3, 1e6)


class Figure(NamedTuple):
    """A number as written, without its sign."""

    value: float
    slack: float = 0
    """How far it may have been rounded."""

    def stands_for(self, value: float) -> bool:
        return abs(self.value - abs(value)) <= self.slack + _NOISE * self.value


class Step(NamedTuple):
    line: int
    uses: tuple[Figure, ...]
    ends: tuple[float, ...]
    """The values at which it arrives."""
    strays: tuple[float, ...]
    """Those of them that no right route is known to pass."""
    rests_on: frozenset[int] = frozenset()


def figures(nodes: Iterable[Node]) -> tuple[Figure, ...]:
    """A fraction and a root count as wholes, too."""
    parts = [part for node in nodes for part in walk(node)]
    numbers = [(literal(part), part.name) for part in parts if part.op in ("number", "div")]
    radicands = [literal(part.args[0]) for part in parts if part.name == "sqrt" and part.args]
    return (
        *(Figure(float(abs(value)), _slack(digits)) for value, digits in numbers if value and is_tame(value)),
        *(Figure(math.sqrt(abs(value))) for value in radicands if value and is_tame(value)),
    )


def is_tame(value: float | Fraction) -> bool:
    """Whether it can be squared as a float."""
    return 1e-100 < value < 1e100 or -1e100 < value < -1e-100


def _slack(digits: str) -> float:
    whole, _, decimals = digits.partition(".")
    if not decimals:
        significant = whole.rstrip("0")
        return 10.0 ** (len(whole) - len(significant)) / 2 if len(significant) > 2 else 0
    # Nobody rounds to one digit, and from three on they may be cut off instead.
    count = len((whole + decimals).lstrip("0"))
    return 10.0 ** -len(decimals) * min(max(count - 1, 0), 2) / 2


def one_step_from(value: float, factors: Iterable[float], terms: Iterable[float]) -> Iterator[float]:
    """What one operation, one key of a calculator or one look at a table makes of it."""
    size = abs(value)
    yield from (math.sqrt(size), size**2, size / 2, 1 - size)
    if size < 5:
        yield from (NormalDist().cdf(size), NormalDist().cdf(-size))
    if size <= 1:
        for angle in (math.acos(value), math.asin(value), math.atan(value)):
            yield from (angle, math.degrees(angle))
    for factor in factors:
        yield from (value * factor, value / factor, factor / value)
    for term in terms:
        yield from (value + term, value - term)


def source(steps: Sequence[Step], line: int, expected: Collection[float]) -> int:
    """The line at which the work that leads to this one seems to leave the question. It may be this one."""
    current = next((step for step in steps if step.line == line), None)
    while current:
        line, earlier = current.line, [step for step in steps if step.line < current.line]
        current = _taken_up(current, earlier) or _taken_up_in_the_head(current, earlier, expected)
    return line


def _taken_up(step: Step, earlier: Sequence[Step]) -> Step | None:
    for one in earlier:
        is_used = any(figure.stands_for(stray) for figure in step.uses for stray in one.strays)
        if is_used or (one.strays and one.line in step.rests_on):
            return one
    return None


def _taken_up_in_the_head(step: Step, earlier: Sequence[Step], expected: Collection[float]) -> Step | None:
    ends = [end for one in earlier for end in one.ends][-_RECENT:]
    new = [figure for figure in step.uses if not any(map(figure.stands_for, (*expected, *ends)))]
    for one in earlier[-_RECENT:] if new else ():
        for stray in one.strays:
            others = [end for end in ends if end != stray]
            converted = (stray * factor for factor in _CONVERSIONS)
            midpoints = ((stray + other) / 2 for other in others)
            next_whole, total = math.floor(abs(stray)) + 1, sum(ends[-3:])
            made = (*one_step_from(stray, others, others), *converted, *midpoints, next_whole, total)
            if stray in ends and any(figure.stands_for(value) for figure in new for value in made):
                return one
    return None

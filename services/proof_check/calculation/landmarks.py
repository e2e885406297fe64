"""The values that a right route may pass, so that a wrong one can be seen to leave it."""

import math
import re
import statistics
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from services.proof_check import backtracking
from services.proof_check.calculation.keys import setting_of
from services.proof_check.calculation.quantities import OUT_OF_REACH, bare, numeric
from services.proof_check.calculation.reading import read_lines
from services.proof_check.calculation.setting import Setting
from stepmark.marking.answers import numbered_lines
from stepmark.maths.tree import literal, walk
from stepmark.problems.calculation import CalculationProblem

_AS_ROUNDED = 2e-3
_EXACTLY = 1e-5
_MOST_PARTS = 300
_GROUPS = (1000, 10_000, 100_000)
_PERCENTAGE = re.compile(r"(?<![\d.,])(\d{1,4}(?:[.,]\d{1,4})?) ?\\?%")


class Landmarks(NamedTuple):
    """All are without their signs."""

    values: frozenset[float]
    factors: frozenset[float]
    """Those by which a student may multiply or divide. A list of data would explain anything."""
    terms: frozenset[float]
    """Those that a student may add or take away."""
    answers: frozenset[float]

    def include(self, versions: Iterable[Fraction]) -> bool:
        """Whether a value, rounded or not, is one of them."""
        own = _sizes(versions)
        return not own or _meet(own, self.values, _AS_ROUNDED)

    def are_near(self, versions: Iterable[Fraction]) -> bool:
        """Whether an answer is one step away, as it may be on a route that the teacher did not take."""
        reached = (
            abs(found)
            for value in _sizes(versions)
            for found in backtracking.one_step_from(value, self.factors, self.terms)
        )
        return _meet(reached, self.answers, _EXACTLY)


def _meet(values: Iterable[float], others: frozenset[float], tolerance: float) -> bool:
    return any(math.isclose(value, other, rel_tol=tolerance) for value in values for other in others)


def _sizes(values: Iterable[Fraction]) -> frozenset[float]:
    return frozenset(float(abs(value)) for value in values if backtracking.is_tame(value))


@lru_cache(maxsize=64)
def landmarks_of(problem: CalculationProblem) -> Landmarks:
    setting = setting_of(problem)
    answers = _sizes(value for target in setting.targets for value in setting.in_any_unit(target))
    true = _sizes(value for truth in setting.milestones for value in setting.in_any_unit(truth))
    stated = true | _sizes((*_of_question(setting), *_of_data(setting), *_of_formulas(setting)))
    known = answers | stated | _sizes(_of_solution(setting))
    if all(not target.unit and target.values and 0 < target.values[0] < 1 for target in setting.targets):
        # A probability may be found from its opposite, or by counting in a large group.
        answers |= {1 - value for value in answers}
        known |= answers | {value * size for value in known if value < 1 for size in _GROUPS}
    listed = _sizes(value for data in setting.meanings.data.values() for value in data)
    passed_over = _sizes(_off_the_middle(setting))
    return Landmarks(known - passed_over, known - listed, stated - listed - answers, answers)


def _off_the_middle(setting: Setting) -> Iterator[Fraction]:
    """The data that have no part in a median, where that is all that is asked for."""
    if [target.name for target in setting.targets] == ["median"]:
        for data in setting.meanings.data.values():
            yield from set(data) - {statistics.median_low(data), statistics.median_high(data)}


def _of_question(setting: Setting) -> Iterator[Fraction]:
    yield from (*setting.numbers, Fraction(1), Fraction(2))
    yield from (1 - number for number in setting.numbers if number < 1)
    for digits in _PERCENTAGE.findall(setting.problem.question):
        number = Fraction(digits.replace(",", "."))
        yield from (number / 100, 100 - number, 1 - number / 100, Fraction(100))


def _of_data(setting: Setting) -> Iterator[Fraction]:
    for data in setting.meanings.data.values():
        squares = sum((value**2 for value in data), Fraction(0))
        yield from (squares, squares - sum(data, Fraction(0)) ** 2 / len(data))


def _of_formulas(setting: Setting) -> Iterator[Fraction]:
    for target in setting.targets:
        yield from filter(None, map(literal, walk(target.formula) if target.formula else ()))


def _of_solution(setting: Setting) -> Iterator[Fraction]:
    """Every number and every part of a calculation in the teacher's own working."""
    lines = read_lines(setting, numbered_lines(setting.problem.solution))
    members = (member for line in lines for clause in line.clauses for member in clause.members)
    whole = [part for member in members for part in walk(member)]
    pairs = (
        part.with_args(pair) for part in whole if part.op == "mul" for pair in combinations(part.args[:5], 2)
    )
    parts = [part for part in (*whole, *pairs) if not part.letters]
    for part in parts[:_MOST_PARTS]:
        with suppress(*OUT_OF_REACH):
            yield from filter(None, [numeric(bare(setting.meanings.readings(part)[0]))])

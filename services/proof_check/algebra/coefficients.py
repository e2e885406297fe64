"""Constants that the student sets out to find: the A and B of partial fractions, or of a trial solution."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, islice

from services.proof_check.algebra import evidence
from services.proof_check.algebra.work import Coefficients
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import value_at
from stepmark.maths.forms import solved_value
from stepmark.maths.linear import linear_roots
from stepmark.maths.matrices.linear_forms import linear_rows
from stepmark.maths.matrices.spaces import Row, is_consistent, spans
from stepmark.maths.numbers import Point, Value, are_close, is_exact, shown
from stepmark.maths.polynomials import Ring, as_quotient, by_powers
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import ZERO, Node, all_of, number, relation, sub, substitute, walk

_MAX_LETTERS = 6
_PLACES = tuple(Fraction(top, 7) for top in (9, 23, 38, 53, 16, 31, 45, 60))
_MAX_COMBINATIONS = 300
_REMEMBERED = 16


def fitting(zeros: Sequence[Node], letters: frozenset[str], variable: str) -> Coefficients:
    """Those that make each expression zero for every value of the variable."""
    if len(letters) > _MAX_LETTERS:
        raise UndecidedError
    parts = [part for gap in zeros for part in _split(gap, variable)]
    system = all_of(*(relation(part, "=", ZERO) for part in parts))
    found = solutions(system, Domain(), sorted(letters)) if system.letters else ()
    points = [point for point in found if all(_balances(gap, ZERO, point, variable) for gap in zeros)]
    return Coefficients(letters, variable, points, tuple(parts), has_slipped=not points)


def judged(sought: Coefficients, equation: Node, line: int) -> tuple[Coefficients, Finding | None]:
    """After a slip, an equation may follow from any of those before it."""
    left, right = equation.args
    fits = not sought.points or any(_balances(left, right, point, sought.variable) for point in sought.points)
    parts = _split(sub(left, right), sought.variable)
    fault = None
    if not fits and not (sought.has_slipped and all(_follows(sought, part) for part in parts)):
        fault = _fault(sought, equation, line)
    solved = solved_value(equation, sorted(sought.letters))
    value = (
        {solved[0]: solved[1]}
        if solved and not solved[1].letters & {*sought.letters, sought.variable}
        else {}
    )
    known = (*parts, *_covered_up(sub(left, right), sought.variable), *sought.known)[:_REMEMBERED]
    after = replace(
        sought, known=known, values={**sought.values, **value}, has_slipped=sought.has_slipped or not fits
    )
    return after, fault


def _follows(sought: Coefficients, gap: Node) -> bool:
    letters = sorted(sought.letters)
    others = {name: value for name, value in sought.values.items() if name not in gap.letters}
    rows: list[Row] = []
    for earlier in sought.known:
        with suppress(UndecidedError):
            rows += linear_rows([substitute(earlier, others)], letters)
            rows += linear_rows([earlier], letters)
    try:
        wanted = linear_rows([gap], letters)
    except UndecidedError:
        return are_equal(substitute(gap, sought.values), ZERO, Domain())
    groups = (group for size in (1, 2, 3) for group in combinations(dict.fromkeys(rows), size))
    return any(is_consistent(group) and spans(group, wanted) for group in islice(groups, _MAX_COMBINATIONS))


def _fault(sought: Coefficients, equation: Node, line: int) -> Finding:
    point = sought.points[0]
    sides = next(
        pair
        for pair in _sides(equation.args[0], equation.args[1], point, sought.variable)
        if not are_close(*pair[1:])
    )
    used = {name: value for name, value in {**point, **sides[0]}.items() if name in equation.letters}
    said = [evidence.note("not_a_consequence", at=evidence.spoken(used))]
    if not solved_value(equation, sorted(sought.letters)):
        said.append(evidence.note("would_say", left=shown(sides[1]), sign="=", right=shown(sides[2])))
    return Finding(
        "wrong_step", line, Basis.PROVED if all(map(is_exact, sides[1:])) else Basis.SAMPLED, tuple(said)
    )


def _sides(left: Node, right: Node, point: Point, variable: str) -> Iterator[tuple[Point, Value, Value]]:
    for place in (Fraction(2), *_PLACES[:4]):
        values = [value_at(side, {**point, variable: place}, imaginary=True) for side in (left, right)]
        if None not in values:
            yield {variable: place}, values[0], values[1]


def _balances(left: Node, right: Node, point: Point, variable: str) -> bool:
    return all(not gap or abs(gap) < 1e-25 for _, gap, _ in _sides(sub(left, right), ZERO, point, variable))


def _split(gap: Node, variable: str) -> list[Node]:
    """What must be zero if it is for every value of the variable: its coefficients, where it has them."""
    if variable not in gap.letters:
        return [gap]
    ring = Ring()
    quotient = as_quotient(gap, ring)
    if quotient is None or set(ring.atoms_with(quotient.top, variable)) - {variable}:
        return [substitute(gap, {variable: number(place)}) for place in _PLACES[: len(gap.letters)]]
    return [ring.expression(part) for part in by_powers(quotient.top, variable).values()]


def _covered_up(gap: Node, variable: str) -> list[Node]:
    """The identity at the values that make one of its brackets zero."""
    brackets = (part for part in walk(gap) if part.op in ("add", "symbol") and part.letters == {variable})
    places = dict.fromkeys(
        root for part in brackets for root in linear_roots(relation(part, "=", ZERO)) or ()
    )
    return [substitute(gap, {variable: number(place)}) for place in places][:4]

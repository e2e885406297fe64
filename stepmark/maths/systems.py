"""Finds points at which several equations hold at once."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations, islice, product

from stepmark.maths import symbolic
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.numbers import Point, Value
from stepmark.maths.polynomials import Ring, as_quotient, slope_and_offset
from stepmark.maths.tree import (
    ZERO,
    Node,
    branches,
    div,
    is_equation,
    neg,
    relation,
    sub,
    substitute,
)
from stepmark.maths.zeros import turning_places

_MAX_CASES = 64
_MAX_ELIMINATIONS = 200


def cases(statement: Node) -> list[list[Node]]:
    """The statement as alternatives, each a list of parts that hold together."""
    if statement.op == "or":
        return [case for part in statement.args for case in cases(part)][:_MAX_CASES]
    if statement.op == "and":
        combined = islice(product(*map(cases, statement.args)), _MAX_CASES)
        return [[part for case in choice for part in case] for choice in combined]
    return [[branch] for branch in branches(statement)]


@dataclass(slots=True)
class Elimination:
    """Letters that the equations leave free keep their values from `base`.

    The points are candidates: the caller tests them.
    """

    base: Point
    unknowns: Sequence[str]
    imaginary: bool = False
    complete: bool = True
    """Whether every solution is among the points, which needs them to be finitely many."""
    steps: int = 0

    def points(self, statement: Node) -> list[Point]:
        found: list[Point] = []
        for case in cases(statement):
            equations = [sub(*part.args) for part in case if is_equation(part)]
            found += ({**self.base, **point} for point in self._solve(equations, {}, list(self.unknowns)))
        return found

    def _solve(self, equations: list[Node], known: Point, unknowns: list[str]) -> Iterator[Point]:
        self.steps += 1
        open_ = [e for e in equations if e.letters & set(unknowns) and (as_quotient(e) or ({}, {}))[0]]
        if not open_ or self.steps > _MAX_ELIMINATIONS:
            self.complete &= not unknowns or self._is_contradictory(equations, known, unknowns)
            yield {**known, **{name: self.base[name] for name in unknowns}}
            return
        for equation in open_:
            if len(letters := equation.letters & set(unknowns)) == 1:
                yield from self._by_roots(equation, min(letters), open_, known, unknowns)
                return
        for plain_only in (True, False):
            for equation, letter in product(open_, unknowns):
                if (linear := slope_and_offset(equation, letter)) and not (
                    plain_only and linear[0].letters & set(unknowns)
                ):
                    rest = [other for other in open_ if other is not equation]
                    yield from self._by_substitution(letter, *linear, rest, known, unknowns)
                    return
        yield from self._by_resultant(open_, known, unknowns)

    def _is_contradictory(self, equations: list[Node], known: Point, unknowns: list[str]) -> bool:
        closed = (e for e in equations if not e.letters & set(unknowns))
        return any(self._value(equation, known) != 0 for equation in closed)

    def _value(self, node: Node, known: Point) -> Value | None:
        return Evaluator(imaginary=self.imaginary).value_or_none(node, {**self.base, **known})

    def _by_roots(
        self, equation: Node, letter: str, equations: list[Node], known: Point, unknowns: list[str]
    ) -> Iterator[Point]:
        places = turning_places(
            relation(equation, "=", ZERO), letter, {**self.base, **known}, imaginary=self.imaginary
        )
        self.complete &= places.complete
        rest = [other for other in equations if other is not equation]
        if not places.values and self._value(equation, known) == 0:
            yield from self._solve(rest, known, unknowns)
        for value in places.values:
            if self._value(equation, {**known, letter: value}) == 0:
                yield from self._solve(rest, {**known, letter: value}, [u for u in unknowns if u != letter])

    def _by_substitution(
        self, letter: str, slope: Node, offset: Node, rest: list[Node], known: Point, unknowns: list[str]
    ) -> Iterator[Point]:
        solved = div(neg(offset), slope)
        reduced = [_numerator(substitute(other, {letter: solved})) for other in rest]
        for point in self._solve(reduced, known, [u for u in unknowns if u != letter]):
            if (value := self._value(solved, point)) is not None:
                yield {**point, letter: value}
        if slope.letters & set(unknowns):
            yield from self._solve([slope, offset, *rest], known, unknowns)

    def _by_resultant(self, equations: list[Node], known: Point, unknowns: list[str]) -> Iterator[Point]:
        for (first, second), letter in product(combinations(equations, 2), unknowns):
            if len((first.letters | second.letters) & set(unknowns)) != 2 or letter not in first.letters:
                continue
            with suppress(UndecidedError, UndefinedError):
                ring = Ring()
                tops = [ring.expression(ring.quotient(one).top) for one in (first, second)]
                if not any(atom.letters for atom in ring.atoms.values()):
                    reduced = symbolic.eliminated(tops[0], tops[1], letter)
                    if reduced.letters & set(unknowns):
                        yield from self._solve([reduced, *equations], known, unknowns)
                        return
        self.complete = False
        yield from self._solve(equations, {**known, unknowns[-1]: self.base[unknowns[-1]]}, unknowns[:-1])


def _numerator(node: Node) -> Node:
    ring = Ring()
    quotient = as_quotient(node, ring)
    return ring.expression(quotient.top) if quotient else node

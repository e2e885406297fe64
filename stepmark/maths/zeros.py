"""The places on the number line at which a statement can turn from true to false.

The lists may hold more than the true places, since every place is then put to the test.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from stepmark.maths.calculus import derivative
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.numbers import (
    Point,
    Value,
    are_close,
    context,
    inexact,
    is_exact,
    is_moderate,
    is_real,
    recognised,
)
from stepmark.maths.polynomials import Polynomial, Ring, by_powers
from stepmark.maths.roots import roots
from stepmark.maths.tree import (
    ONE,
    TWO,
    ZERO,
    Node,
    add,
    branches,
    call,
    literal,
    mul,
    neg,
    number,
    power,
    replace,
    size,
    sub,
    walk,
)
from stepmark.maths.zero_search import scanned_zeros

_MAX_SUBPROBLEMS = 150
_MAX_SCANS = 6
_WAVE_REACH = 6
_SAME_PLACE_DIGITS = 18
_POLES = {"tan": "cos", "sec": "cos", "cot": "sin", "csc": "sin"}
_EDGE_AT_ZERO = frozenset({"sqrt", "root", "ln", "log", "abs", "sign", "coth", "csch", "factorial"})
_EDGE_AT_ONE = frozenset({"arcsin", "arccos", "arcsec", "arccsc", "arcosh", "artanh", "arcoth"})


@dataclass(frozen=True, slots=True)
class Places:
    values: tuple[Value, ...]
    complete: bool
    """Whether algebra found them all, rather than a search some."""


def turning_places(node: Node, variable: str, point: Point, *, imaginary: bool = False) -> Places:
    """Where a statement's relations balance, and where any part of `node` stops having a value."""
    others = tuple((name, point[name]) for name in sorted(node.letters - {variable}))
    return _turning_places(node, variable, others, imaginary)


@lru_cache(maxsize=512)
def _turning_places(
    node: Node, variable: str, others: tuple[tuple[str, Value], ...], imaginary: bool
) -> Places:
    search = _Search(variable, dict(others), imaginary)
    for branch in branches(node):
        for part in reversed(list(walk(branch))):
            for edge in _edges(part):
                search.solve(edge)
    return Places(tuple(distinct(search.found)), search.complete)


def _edges(node: Node) -> Iterator[Node]:
    match node:
        case Node("relation", (left, right), sign) if sign != "∈":
            yield left if right == ZERO else right if left == ZERO else sub(left, right)
        case Node("div", (_, bottom)):
            yield bottom
        case Node("pow", (base, exponent)):
            written = literal(exponent)
            if written is None or written <= 0 or written.denominator > 1:
                yield base
        case Node("call", (operand, *rest), name):
            if name in _POLES:
                yield call(_POLES[name], operand)
            elif name in _EDGE_AT_ZERO:
                yield from (operand, *rest, *(sub(base, ONE) for base in rest))
            elif name in _EDGE_AT_ONE:
                yield sub(power(operand, TWO), ONE)


def distinct(values: Iterable[Value]) -> list[Value]:
    """In order, each once; an exact value stands for the inexact ones beside it."""
    kept: list[Value] = []
    for value in sorted(filter(is_moderate, values), key=lambda value: not is_exact(value)):
        if not any(are_close(value, other, _SAME_PLACE_DIGITS) for other in kept):
            kept.append(value)
    if all(map(is_exact, kept)):
        return sorted(kept)
    return sorted(kept, key=lambda value: (inexact(value).real, inexact(value).imag))


def radicand(node: Node) -> Node | None:
    """What is under a square root."""
    if node.op == "call" and node.name == "sqrt":
        return node.args[0]
    if node.op == "pow" and (exponent := literal(node.args[1])) and exponent.denominator == 2:
        return node.args[0] if exponent.numerator == 1 else power(node.args[0], number(exponent.numerator))
    return None


def without_root(ring: Ring, polynomial: Polynomial, root: str) -> Node:
    """A + B√u times its conjugate."""
    under = radicand(ring.atom(root)) or ZERO
    halves: tuple[list[Node], list[Node]] = ([], [])
    for degree, coefficient in by_powers(polynomial, root).items():
        halves[degree % 2].append(mul(ring.expression(coefficient), *[under] * (degree // 2)))
    even, odd = add(*halves[0]), add(*halves[1])
    if ZERO in (even, odd):
        return even if odd == ZERO else mul(odd, under)
    return sub(power(even, TWO), mul(power(odd, TWO), under))


@dataclass(slots=True)
class _Search:
    variable: str
    point: Point
    imaginary: bool
    found: list[Value] = field(default_factory=list)
    complete: bool = True
    solved: set[Node] = field(default_factory=set)
    scans: int = 0

    def solve(self, node: Node) -> None:
        if self.variable not in node.letters or node in self.solved:
            return
        self.solved.add(node)
        if len(self.solved) > _MAX_SUBPROBLEMS:
            self.complete = False
        elif node.op in ("mul", "neg"):
            for factor in node.args:
                self.solve(factor)
        elif node.op in ("div", "pow") or radicand(node) or node.name == "abs":
            self.solve(node.args[0])
        else:
            try:
                self._solve_sum(node)
            except UndefinedError:
                return
            except UndecidedError:
                self._scan(node)

    def _solve_sum(self, node: Node) -> None:
        ring = Ring()
        top = ring.quotient(self._with_constants_folded(node)).top
        atoms = sorted(ring.atoms_with(top, self.variable), key=lambda key: -size(ring.atom(key)))
        if not atoms:
            return
        outer = ring.atom(atoms[0])
        if atoms == [self.variable]:
            self.found += roots(self._coefficients(ring, top, self.variable), imaginary=self.imaginary)
        elif outer.name == "abs" and not self.imaginary:
            for signed in (outer.args[0], neg(outer.args[0])):
                self.solve(replace(ring.expression(top), outer, signed))
        elif radicand(outer) and ring.quotient(cleared := without_root(ring, top, atoms[0])).top:
            self.solve(cleared)
        elif (
            outer.name == "sin" and len(atoms) == len(top) == 1 and (wave := self._wave_zeros(outer.args[0]))
        ):
            self.found += wave
            self.complete = False
        else:
            raise UndecidedError

    def _wave_zeros(self, angle: Node) -> list[Value]:
        """Of sin(ax + b), which is how a general solution is spelt out. The nearest to 0."""
        slope = derivative(angle, self.variable)
        evaluator = Evaluator()
        steps = [evaluator.value(slope, {**self.point, self.variable: Fraction(at, 7)}) for at in (1, 9)]
        if not steps[0] or not are_close(*steps):
            return []
        pi, rate = context().pi, inexact(steps[0])
        offset = inexact(evaluator.value(angle, {**self.point, self.variable: Fraction(0)}))
        turns = (context().nint(offset / pi) + n for n in range(-_WAVE_REACH, _WAVE_REACH + 1))
        return [recognised(inexact(evaluator.arithmetic.add([turn * pi, -offset])) / rate) for turn in turns]

    def _with_constants_folded(self, node: Node) -> Node:
        """Spares multiplying out a high power that has nothing to do with the variable."""
        if node.op == "pow" and self.variable not in node.letters:
            return call("re", node) if not self.imaginary else node
        if node.op in ("add", "neg", "mul", "div"):
            return node.with_args(map(self._with_constants_folded, node.args))
        return node

    def _coefficients(self, ring: Ring, polynomial: Polynomial, atom: str) -> list[Value]:
        evaluator, grouped = Evaluator(imaginary=self.imaginary), by_powers(polynomial, atom)

        def value(part: Polynomial) -> Value:
            return (
                evaluator.value(ring.expression(part), self.point) if any(part) else Fraction(part.get((), 0))
            )

        return [value(grouped.get(degree, {})) for degree in range(max(grouped) + 1)]

    def _scan(self, node: Node) -> None:
        self.complete = False
        self.scans += 1
        if self.scans <= _MAX_SCANS and not any(part.op == "integral" for part in walk(node)):
            self.found += scanned_zeros(node, self.variable, self.point, list(filter(is_real, self.found)))

"""The equations established so far, and the values that they allow.

After a slip they contradict each other. Each largest set that does not is a world, and a line may follow
in any of them: that is both follow-through and going back.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from services.proof_check.calculation.closeness import same
from services.proof_check.calculation.quantities import numeric
from stepmark.maths.errors import UndecidedError
from stepmark.maths.numbers import Point
from stepmark.maths.systems import Elimination
from stepmark.maths.tree import (
    ZERO,
    Node,
    all_of,
    branches,
    call,
    flattened,
    number,
    relation,
    replace,
    symbol,
    walk,
)

MAX_SYSTEMS = 1500
_MAX_FACTS = 14
_MAX_WORLDS = 8

Repairs: TypeAlias = frozenset[int]
"""The slips, by their place in the ledger, that were put right to get a value."""
Solutions: TypeAlias = tuple[list[Point], list[Point]]
"""For each of two choices of the letters that are left free."""
AS_WRITTEN: Repairs = frozenset()


class Variant(NamedTuple):
    """What a value is, or would have been without some rounding or some slips."""

    value: Fraction
    repairs: Repairs = AS_WRITTEN


class Form(NamedTuple):
    node: Node
    repairs: Repairs = AS_WRITTEN


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    line: int
    forms: tuple[Form, ...]
    """The equation as written, and then its variants."""
    slip: int | None = None
    assigns: str = ""
    is_bound: bool = False
    """Whether it is the edge of an inequality."""

    @property
    def equation(self) -> Node:
        return self.forms[0].node


class World(NamedTuple):
    facts: tuple[Fact, ...]
    solutions: Solutions
    repairs: Repairs

    @classmethod
    def at(cls, points: Iterable[Point]) -> "World":
        listed = list(points)
        return cls((), (listed, listed), AS_WRITTEN)

    def points(self, letters: Iterable[str], choice: int = 0) -> list[Point]:
        free = {letter: any_value(letter, choice) for letter in letters}
        return [{**free, **point} for point in self.solutions[choice]]

    def values(self, node: Node) -> list[Fraction]:
        """Empty unless the world settles them."""
        first, second = (
            [
                value
                for point in self.points(node.letters, choice)
                if (value := numeric(node, point)) is not None
            ]
            for choice in (0, 1)
        )
        return list(dict.fromkeys(value for value in first if any(same(value, other) for other in second)))


NOTHING_KNOWN = World((), ([{}], [{}]), AS_WRITTEN)


def any_value(letter: str, choice: int) -> Fraction:
    """Small, positive, and unlikely to be special."""
    return Fraction(101 + zlib.crc32(f"{choice}{letter}".encode()) % 397, 499) + choice


def as_node(value: Fraction) -> Node:
    is_tame = value.denominator < 10**15 or not 1e-300 < abs(value) < 1e300
    return number(value if is_tame else Fraction(float(value)))


def balances(equation: Node, point: Point) -> bool:
    return any(_balances(branch, point) for branch in branches(equation))


def _balances(equation: Node, point: Point) -> bool:
    left, right = (numeric(side, point) for side in equation.args)
    if left is None or right is None:
        return False
    if same(left, right):
        return True
    terms = (numeric(term, point) for side in equation.args for term in flattened(side, "add"))
    # A product that should vanish has no terms by which to tell noise.
    is_product = equation.args[1] == ZERO and equation.args[0].op == "mul"
    scale = max([Fraction(is_product), *(abs(term) for term in terms if term)])
    return abs(left - right) * 10**11 <= scale


@dataclass(slots=True)
class Knowledge:
    facts: list[Fact] = field(default_factory=list)
    _solved: dict[tuple[Node, ...], Solutions | None] = field(default_factory=dict)

    def around(self, letters: frozenset[str], facts: Sequence[Fact] | None = None) -> tuple[Fact, ...]:
        """The latest facts that bear on the letters, however indirectly."""
        facts = self.facts if facts is None else facts
        while True:
            tied = [fact for fact in facts if fact.equation.letters & letters][-_MAX_FACTS:]
            wider = letters.union(*(fact.equation.letters for fact in tied))
            if wider == letters:
                return tuple(tied)
            letters = wider

    def worlds(self, letters: frozenset[str]) -> list[World]:
        """Those with fewest repairs first."""
        facts = self.around(letters)
        found = []
        for kept in self._consistent_sets(facts):
            dropped = frozenset(fact.slip for fact in facts if fact not in kept and fact.slip is not None)
            found += [
                World(kept, solutions, dropped.union(*(form.repairs for form in forms)))
                for forms in _choices(kept)
                if (solutions := self.solved(tuple(form.node for form in forms)))
            ]
        return sorted(found, key=lambda world: len(world.repairs))

    def allows(self, world: World, equation: Node) -> bool:
        return self.solved((*(fact.equation for fact in world.facts), equation)) is not None

    def world_of(self, equation: Node, *facts: Fact) -> World | None:
        """The one in which this equation alone holds."""
        solutions = self.solved((equation,))
        return World(facts, solutions, AS_WRITTEN) if solutions else None

    def roots(self, equation: Node) -> list[Fraction]:
        """Of an equation in one letter."""
        world = self.world_of(equation)
        return world.values(symbol(min(equation.letters))) if world else []

    def _consistent_sets(self, facts: Sequence[Fact]) -> list[tuple[Fact, ...]]:
        """The newest first."""
        sets: list[tuple[Fact, ...]] = [()]
        for fact in facts:
            grown = [larger for kept in sets for larger in self._with(kept, fact)]
            every = list(dict.fromkeys((*grown, *sets)))
            largest = [one for one in every if not any(set(one) < set(other) for other in every)]
            # The oldest is kept, since it is the one without any slip.
            sets = largest[: _MAX_WORLDS - 1] + largest[_MAX_WORLDS - 1 :][-1:]
        return sets

    def _with(self, kept: tuple[Fact, ...], fact: Fact) -> list[tuple[Fact, ...]]:
        def is_consistent(facts: tuple[Fact, ...]) -> bool:
            return self.solved(tuple(one.equation for one in facts)) is not None

        if is_consistent((*kept, fact)):
            return [(*kept, fact)]
        smaller = ((*(one for one in kept if one is not other), fact) for other in kept)
        if found := list(filter(is_consistent, smaller)):
            return found
        rest: tuple[Fact, ...] = (fact,)
        for one in reversed(kept):
            rest = (one, *rest) if is_consistent((one, *rest)) else rest
        return [rest] if is_consistent(rest) else []

    def solved(self, equations: tuple[Node, ...]) -> Solutions | None:
        """None if they contradict each other."""
        if equations not in self._solved:
            if len(self._solved) >= MAX_SYSTEMS:
                raise UndecidedError("algebra.too_much_work", limit=f"{MAX_SYSTEMS:,}")
            first = _solutions(equations, 0)
            is_free = any(point[name] == any_value(name, 0) for point in first for name in point)
            second = _solutions(equations, 1) if is_free or not first else first
            self._solved[equations] = (first, second) if first and second else None
        return self._solved[equations]


def _choices(facts: Sequence[Fact]) -> Iterator[list[Form]]:
    """As written, with one fact varied, and with all of them varied."""
    written = [fact.forms[0] for fact in facts]
    yield written
    varied = [index for index, fact in enumerate(facts) if len(fact.forms) > 1][-4:]
    for index in varied:
        yield from ([*written[:index], form, *written[index + 1 :]] for form in facts[index].forms[1:4])
    if len(varied) > 1:
        yield [fact.forms[-1] for fact in facts]


def _solutions(equations: tuple[Node, ...], choice: int) -> list[Point]:
    if not equations:
        return [{}]
    system = all_of(*map(_without_phi, equations))
    # Solving first for what is defined leaves its small, harmless arguments free.
    defined = [equation.args[0].name for equation in equations if equation.args[0].op == "symbol"]
    letters = list(dict.fromkeys((*defined, *sorted(system.letters))))
    points = Elimination({name: any_value(name, choice) for name in letters}, letters).points(system)
    return [point for point in points if all(balances(equation, point) for equation in equations)]


def _without_phi(equation: Node) -> Node:
    """Φ(z) = p as z = Φ⁻¹(p), which needs no search."""
    inner = {part for part in walk(equation) if part.name == "Phi" and part.letters}
    if len(inner) == 1:
        phi = inner.pop()
        simpler = replace(equation, phi, symbol("#"))
        if simpler.letters == {"#"} and (points := _solutions((simpler,), 0)):
            return relation(
                phi.args[0], "=", call("probit", as_node(numeric(symbol("#"), points[0]) or Fraction(0)))
            )
    return equation

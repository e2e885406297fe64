"""Finds which equations another one needs, by linear algebra on their slopes at a generic figure.

Slopes turn ratios, squares and sums into one linear problem. What this proposes is then checked exactly.
"""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import TypeAlias, TypeVar

from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.polynomials import CONSTANTS

Vector: TypeAlias = dict[str, float]
Combination: TypeAlias = dict[Fact, float]
Key = TypeVar("Key")

_ZERO = 1e-8
_MOST_SUPPORTS = 40


def slope(fact: Fact, figure: Figure) -> Vector:
    vector: Vector = {}
    for monomial, coefficient in fact.terms:
        values = [figure.value(factor) for factor in monomial]
        for place, (kind, points) in enumerate(monomial):
            if kind not in CONSTANTS:
                key = kind + "".join(points)
                vector[key] = vector.get(key, 0.0) + coefficient * prod(values[:place] + values[place + 1 :])
    scale = 1.0 if fact.is_linear and fact.kind != "=" else max(map(abs, vector.values()), default=0) or 1.0
    return {key: value / scale for key, value in vector.items() if abs(value) > _ZERO * scale}


def take_away(vector: dict[Key, float], other: dict[Key, float], times: float) -> None:
    for key, value in other.items():
        if abs(rest := vector.get(key, 0.0) - times * value) > _ZERO:
            vector[key] = rest
        else:
            vector.pop(key, None)


class Span:
    """Gaussian elimination that remembers which facts each row was made of."""

    def __init__(self) -> None:
        self.rows: dict[str, tuple[Vector, Combination]] = {}

    def rest(self, vector: Vector) -> Vector:
        rest = dict(vector)
        for pivot, (row, _) in self.rows.items():
            if pivot in rest:
                take_away(rest, row, rest[pivot])
        return rest

    def express(self, vector: Vector) -> tuple[Vector, Combination]:
        """What is left of the vector, and the facts that, added to it, cancel the other part."""
        rest = dict(vector)
        used: Combination = {}
        for pivot, (row, made_of) in self.rows.items():
            if pivot in rest:
                times = rest[pivot]
                take_away(rest, row, times)
                take_away(used, made_of, times)
        return rest, used

    def add(self, fact: Fact, vector: Vector) -> Combination | None:
        """If the fact adds nothing, a combination of it with others that comes to zero."""
        rest, used = self.express(vector)
        used[fact] = 1.0
        if not rest:
            return used
        pivot = max(rest, key=lambda key: abs(rest[key]))
        scale = rest[pivot]
        self.rows[pivot] = {k: v / scale for k, v in rest.items()}, {f: v / scale for f, v in used.items()}
        return None


def exchanges(combination: Combination, circuit: Combination) -> Iterator[Combination]:
    """The other ways to the same sum that drop a fact by way of the circuit."""
    for fact in [fact for fact in circuit if fact in combination]:
        changed = dict(combination)
        take_away(changed, circuit, combination[fact] / circuit[fact])
        yield changed


def supports(target: Fact, facts: Sequence[Fact], slopes: Callable[[Fact], Vector]) -> list[tuple[Fact, ...]]:
    """Sets of the equations that yield the target: the smallest, then the one that favours the latest."""
    span = Span()
    equations = (fact for fact in reversed(facts) if fact.kind == "=" and fact != target)
    circuits = [circuit for fact in equations if (circuit := span.add(fact, slopes(fact)))]
    rest, latest = span.express(slopes(target))
    if rest or not latest:
        return []
    found = {frozenset(latest): latest}
    queue = [latest]
    for combination in queue:
        for other in (other for circuit in circuits for other in exchanges(combination, circuit)):
            if (
                len(other) <= len(combination)
                and frozenset(other) not in found
                and len(found) < _MOST_SUPPORTS
            ):
                found[frozenset(other)] = other
                queue.append(other)
    least = min(map(len, queue))
    smallest = [tuple(combination) for combination in queue if len(combination) == least]
    return smallest if len(latest) == least else [*smallest, tuple(latest)]

"""Finds the inequalities and equations that add up to another inequality."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import prod

from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.span import Span, Vector, take_away
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import theorems

_ONE_IS_POSITIVE = Fact(">", terms=(((), 1),))


class Sums:
    """Sums of the known inequalities, give or take the equations of `span`."""

    def __init__(self, library: Library, span: Span, known: Iterable[Fact]) -> None:
        self._library, self._span = library, span
        self.tried = self._stop_at = 0
        self._with: dict[str, list[tuple[Fact, Vector]]] = {}
        for fact in known:
            rest = span.rest(library.slope(fact)) if fact.is_linear else {}
            for key in rest:
                self._with.setdefault(key, []).append((fact, rest))

    def steps(self, target: Fact, most_terms: int, most_tries: int) -> Iterator[Step]:
        if not target.is_linear:
            return
        self._stop_at = self.tried + most_tries
        rest = self._span.rest(self._library.slope(target))
        for terms in range(most_terms + 1):
            for weights in self._sums(rest, terms, {}):
                if step := self._step(target, weights):
                    yield step

    def _sums(self, rest: Vector, terms: int, weights: dict[Fact, float]) -> Iterator[dict[Fact, float]]:
        if not terms or not rest:
            yield from [] if rest or terms else [weights]
            return
        keys = sorted(rest, key=lambda key: len(self._with.get(key, ())))
        for key in keys[:1] if weights else keys:
            for fact, vector in self._with.get(key, ()):
                if (
                    fact not in weights
                    and (times := rest[key] / vector[key]) > 0
                    and self.tried < self._stop_at
                ):
                    self.tried += 1
                    smaller = dict(rest)
                    take_away(smaller, vector, times)
                    yield from self._sums(smaller, terms - 1, weights | {fact: times})

    def _step(self, target: Fact, weights: dict[Fact, float]) -> Step | None:
        vector, slack = dict(self._library.slope(target)), self._value(target)
        for fact, times in weights.items():
            take_away(vector, self._library.slope(fact), times)
            slack -= times * self._value(fact)
        if slack > 1e-6:
            weights = weights | {_ONE_IS_POSITIVE: slack}
        if slack < -1e-6 or (target.kind == ">" and all(fact.kind != ">" for fact in weights)):
            return None
        exact = tuple(Fraction(times).limit_denominator(10_000) for times in weights.values())
        _, equations = self._span.express(vector)
        return Step(target, theorems()["algebra"], (*weights, *equations), weights=exact)

    def _value(self, fact: Fact) -> float:
        figure = self._library.scene.generic
        return sum(c * prod(map(figure.value, monomial)) for monomial, c in fact.terms)


def positive_measures(facts: Iterable[Fact]) -> list[Fact]:
    measures = dict.fromkeys(m for fact in facts for m in fact.measures if m.kind != "unknown")
    return [Fact(">", terms=(((measure,), 1),)) for measure in measures]

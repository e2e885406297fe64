"""What a statement says, apart from how it was written."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from stepmark.maths.geometry.polynomials import CONSTANTS, SYMBOLS, Measure, Term, collect, primitive, scaled

POINT = r"[A-Z](?:\d{1,2}|'{1,2})?"
INEQUALITIES = frozenset({">", "≥"})


class Fact(NamedTuple):
    """A relation between `points`; or `terms` whose sum is `=`, `>` or `≥` zero; or `same`, as in AB = AB."""

    kind: str
    points: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()

    @property
    def measures(self) -> tuple[Measure, ...]:
        factors = (factor for monomial, _ in self.terms for factor in monomial)
        return tuple(dict.fromkeys(factor for factor in factors if factor.kind not in CONSTANTS))

    @property
    def named_points(self) -> tuple[str, ...]:
        measured = (name for m in self.measures if m.kind not in SYMBOLS for name in m.points)
        return tuple(dict.fromkeys((*self.points, *measured)))

    @property
    def is_linear(self) -> bool:
        return all(len(monomial) <= 1 for monomial, _ in self.terms)

    @property
    def is_value(self) -> bool:
        """AB = 5, ∠A = 2x + 10° or x = 3."""
        return self.kind == "=" and sum(m.kind != "unknown" for m in self.measures) <= 1

    @property
    def is_plain_equality(self) -> bool:
        """AB = CD."""
        return (
            sorted((len(m), c) for m, c in self.terms) == [(1, -1), (1, 1)]
            and self.kind == "="
            and not self.is_value
        )

    def with_measures(self, change: Callable[[Measure], Measure]) -> "Fact":
        terms = tuple((tuple(sorted(map(change, monomial))), c) for monomial, c in self.terms)
        return Fact(self.kind, self.points, terms)

    def renamed(self, names: Mapping[str, str]) -> "Fact":
        if not self.terms:
            return Fact(self.kind, tuple([names[point] for point in self.points]))
        return self.with_measures(
            lambda m: m if m.kind in SYMBOLS else Measure(m.kind, tuple([names[p] for p in m.points]))
        )


def split_points(names: str) -> tuple[str, ...]:
    return tuple(re.findall(POINT, names))


def comparison(kind: str, terms: Iterable[Term]) -> Fact:
    """In lowest terms, so that AB/CD = 2 and 2CD = AB are one fact."""
    written = tuple(terms)
    ordered = sorted(primitive(collect(written)).items())
    if not ordered and kind == "=":
        reflexive = len(written) == 2 and len(written[0][0]) == 1
        return Fact("same", terms=((written[0][0], 1),) if reflexive else ())
    if kind == "=" and ordered[-1][1] < 0:
        ordered = scaled(ordered, -1)
    return Fact(kind, terms=tuple(ordered))

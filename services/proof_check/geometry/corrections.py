"""Near misses: a false claim that is one small change away from a true one."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import permutations

from services.proof_check.geometry.ledger import Ledger
from stepmark.maths.geometry.facts import Fact, comparison
from stepmark.maths.geometry.polynomials import square_root
from stepmark.maths.geometry.statements import Claim


@dataclass(frozen=True, slots=True)
class Meant:
    claim: Claim
    changes: tuple[str, ...] = ()
    """`vertex_order`, `not_congruent`, `not_just_similar` or `rounded`."""


def near_misses(claim: Claim, ledger: Ledger) -> list[Meant]:
    """The true claims that may have been meant. `claim` is in the names that were written."""
    if claim.fact.kind not in ("congruent", "similar"):
        return _unrounded(claim, ledger)
    for kind in dict.fromkeys((claim.fact.kind, "similar")):
        changes = () if kind == claim.fact.kind else ("not_congruent",)
        true = _true_orders(kind, claim.fact.points, ledger)
        as_written = [
            Meant(replace(claim, fact=fact), changes) for fact in true if fact.points == claim.fact.points
        ]
        if true:
            return as_written or [
                Meant(replace(claim, fact=fact), (*changes, "vertex_order")) for fact in true
            ]
    return []


def other_orders(claim: Claim, ledger: Ledger) -> list[Meant]:
    """The other ways in which the triangles of a true congruence or similarity match."""
    kind, points, _ = claim.fact
    true = _true_orders(kind, points, ledger) if kind in ("congruent", "similar") else []
    return [Meant(replace(claim, fact=fact), ("vertex_order",)) for fact in true if fact != claim.fact]


def _true_orders(kind: str, points: tuple[str, ...], ledger: Ledger) -> list[Fact]:
    first, second = points[:3], points[3:]
    facts = (Fact(kind, first + order) for order in permutations(second) if order != first)
    return [fact for fact in facts if ledger.scene.holds(fact)]


def _unrounded(claim: Claim, ledger: Ledger) -> list[Meant]:
    """AC = 7.07 for √50, or 3.33 for 10/3."""
    fact, decimals = ledger.scene.layout.canonical(claim.fact), re.findall(r"\d\.(\d+)", claim.text)
    if fact.kind != "=" or [len(monomial) for monomial, _ in fact.terms] != [0, 1] or not fact.measures:
        return []
    if not decimals and "≈" not in claim.text:
        return []
    measure, written = fact.measures[0], -fact.terms[0][1] / fact.terms[1][1]
    value = ledger.scene.generic.value(measure)
    square = Fraction(value**2).limit_denominator(1000)
    if abs(value - written) > 0.5 * 10 ** -max(map(len, decimals), default=0) or not 0 < square < 10**6:
        return []
    root, whole = square_root(square.numerator * square.denominator)
    exact = comparison("=", [((measure,), square.denominator), (root, -whole)])
    is_rational = not root and Fraction(whole, square.denominator) * 1000 % 1 == 0
    if measure.kind == "arc" or (is_rational and "≈" not in claim.text) or not ledger.scene.holds(exact):
        return []
    return [Meant(replace(claim, fact=exact), ("rounded",))]

"""Weighs the ways to a claim against the reason that the row gives for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.options import Option
from stepmark.maths.geometry.levels import Level
from stepmark.maths.geometry.reasons import Reason
from stepmark.maths.geometry.theorems import Theorem, theorems


@dataclass(frozen=True, slots=True)
class Justification:
    option: Option
    fault: str = ""
    """`wrong_reason`, `close_reason`, `missing_reason`, `circular`, or `unknown_reason` for the teacher."""
    equals: tuple[Option, ...] = ()
    """Other ways that are as good, so that no row is called redundant for want of them."""


class Citation:
    def __init__(self, ledger: Ledger, reason: Reason) -> None:
        self._ledger, self._reason = ledger, reason
        self.cited = reason.cited - ledger.prepared.forbidden

    def is_stated(self, option: Option) -> bool:
        step = option.step
        if step.theorem.key in self.cited or not self._reason.has_words:
            return self._reason.has_words or self._penalty(option) == 0
        if step.theorem.level is not Level.TRIVIAL:
            return False
        roots = {fact for s in (*option.before, step) for fact in s.needs if fact in self._ledger.written}
        by_construction = "construction" in self.cited and bool(roots) and roots <= self._ledger.constructed
        return by_construction or self.cited == {"meaning"}

    def is_alternative(self, option: Option) -> bool:
        """A row that says "calculation" lacks what it calculates from; it has not misnamed a theorem."""
        calculates = "algebra" in self.cited and option.step.applied and option.step.form is None
        return not calculates and all(gap.kind != "missing_substitution" for gap in option.gaps)

    def best(self, options: Iterable[Option]) -> Justification | None:
        ranked = sorted(((self._rank(option), option) for option in options), key=lambda entry: entry[0])
        if not ranked:
            return None
        (total, *_), best = ranked[0]
        equals = tuple(
            other for rank, other in ranked[1:] if rank[0] == total and other.charged == best.charged
        )
        return Justification(best, self.fault(best), equals)

    def _rank(self, option: Option) -> tuple[float, int, float, int, int]:
        """The cheapest, then the shortest, then the plainest, then the one that uses the latest row."""
        needs = option.step.needs
        latest = max((self._ledger.written.get(fact, 0) for fact in needs), default=0)
        return self.total(option), len(option.before), self._strangeness(option), len(needs), -latest

    def _strangeness(self, option: Option) -> float:
        """A faulty reason is best replaced by its converse, and otherwise by an elementary theorem."""
        needed = option.step.theorem
        if not self.fault(option):
            return 0.0
        if any(_are_converses(needed, theorems()[key]) for key in self._reason.cited):
            return 0.0
        return 1 + self._ledger.prepared.prices[needed.key]

    def total(self, option: Option) -> float:
        return option.cost + self._penalty(option)

    def _penalty(self, option: Option) -> float:
        figures = self._ledger.problem.scheme.figures(option.step.theorem.level)
        match self.fault(option):
            case "wrong_reason":
                return float(figures.wrong_reason)
            case "close_reason":
                return float(figures.close_reason)
            case "missing_reason":
                return float(figures.no_reason if is_supported(option) else figures.no_reason_or_support)
        return 0.0

    def fault(self, option: Option) -> str:
        reason, needed = self._reason, option.step.theorem
        if not reason.has_words:
            return "missing_reason"
        if self.is_stated(option):
            return ""
        cited = [theorems()[key] for key in reason.cited]
        if not reason.is_certain or (reason.is_sentence and any(_are_converses(needed, t) for t in cited)):
            return "unknown_reason"
        return (
            "close_reason" if needed.close and any(t.close == needed.close for t in cited) else "wrong_reason"
        )


def is_supported(option: Option) -> bool:
    """Two rows that each give a right angle count as saying that the angles are equal."""
    return all(step.theorem.key == "right_angles_equal" for step in option.before)


def _are_converses(first: Theorem, second: Theorem) -> bool:
    return first.converse_of == second.key or second.converse_of == first.key

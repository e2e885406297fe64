"""The ways in which a claim can follow, each with what is unwritten on the way."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from services.proof_check.geometry.ledger import Ledger
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.levels import Level
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.search import Search, in_one_step, taking
from stepmark.maths.geometry.statements import Claim
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import Theorem, theorems

WAIVED = 1e-3
"""The price, for a search, of the theorem that a row cites: nothing, but not to be taken needlessly."""

_MOST_IN_PASSING = 2
"""Uses of one theorem in a row, as for the third angles of two triangles. A proportion counts as both."""


@dataclass(frozen=True, slots=True)
class Gap:
    kind: str
    fact: Fact
    theorem: Theorem
    price: float


@dataclass(frozen=True, slots=True)
class Option:
    step: Step
    before: tuple[Step, ...]
    """The unwritten steps that it needs."""
    gaps: tuple[Gap, ...]
    library: Library

    @property
    def cost(self) -> float:
        return sum(gap.price for gap in self.gaps)

    @property
    def charged(self) -> frozenset[Fact]:
        return frozenset(gap.fact for gap in self.gaps if gap.price and gap.kind != "missing_proportion")


class Options:
    """`cited` are the theorems whose conclusions may be taken in passing; `assumed` counts as written."""

    def __init__(
        self,
        ledger: Ledger,
        library: Library,
        claim: Claim,
        cited: frozenset[str],
        *,
        waive: bool = False,
        blocked: Collection[Fact] = (),
        assumed: Sequence[Fact] = (),
    ) -> None:
        self._ledger, self._library, self._claim, self._cited = ledger, library, claim, cited
        self._written = [
            fact for fact in (*ledger.written, *assumed) if fact != claim.fact or fact in assumed
        ]
        self._assumed = assumed
        prices = {**ledger.prepared.prices, **dict.fromkeys(cited - {"algebra"} if waive else (), WAIVED)}
        self.search = Search(
            library, self._written, prices, ledger.budget, claim.fact, {claim.fact, *blocked}
        )

    def found(self) -> Iterator[Option]:
        """Those that the search has reached so far."""
        yield from self.direct()
        yield from self._priced(self._arithmetic())
        yield from self._with_values()

    def direct(self) -> Iterator[Option]:
        steps = self._library.applications.yielding.get(self._claim.fact, ())
        usable = [step for step in steps if not step.only_when_cited or step.theorem.key in self._cited]
        yield from self._priced(usable)
        for step in usable:
            # "AB ⊥ CD" for a theorem that gives a right angle only says it in other words.
            if step.theorem.level is Level.TRIVIAL and (passing := self._by_cited(step.premises)):
                yield from self._priced([taking(step, passing)])

    @cached_property
    def from_written(self) -> list[Step]:
        supports = self._library.supports(self._claim.fact, self._written)
        return [Step(self._claim.fact, theorems()["algebra"], support) for support in supports]

    def _unwritten(self, facts: Sequence[Fact]) -> list[Step]:
        return [route.steps[-1] for fact in facts if (route := self.search.route(fact)) and route.steps]

    def _by_cited(self, facts: Sequence[Fact]) -> list[Step]:
        steps = [step for step in self._unwritten(facts) if step.form and step.theorem.key in self._cited]
        taken = sum((not step.theorem.parts) + step.theorem.proportion for step in steps)
        return steps if taken <= _MOST_IN_PASSING else []

    def _arithmetic(self) -> Iterator[Step]:
        for step in (*self.from_written, *self.search.arithmetic):
            yield step
            yield from in_one_step(step, self._unwritten(step.premises))
            if passing := self._by_cited(step.premises):
                yield taking(step, passing)

    def _with_values(self) -> Iterator[Option]:
        """Known values put into one theorem, whether or not the search has got that far."""
        target = self._claim.fact
        if not target.is_value or not self.search.is_started:
            return
        values = [fact for fact in self._written if fact.is_value]
        valued = {measure for fact in (target, *values) for measure in fact.measures}
        for step in self._library.within(frozenset(valued)):
            before = self.search.steps_to(step.premises)
            if before is None or step.fact == target or step.fact in self._ledger.written:
                continue
            for support in self._library.supports(target, [*values, step.fact])[:1]:
                if step.fact in support:
                    arithmetic = Step(target, theorems()["algebra"], support)
                    yield self._option(arithmetic, (*before, step))
                    yield self._option(taking(arithmetic, [step]), before)

    def _priced(self, steps: Iterable[Step]) -> Iterator[Option]:
        for step in steps:
            before = self.search.steps_to(step.needs)
            if before is not None:
                yield self._option(step, before)

    def _option(self, step: Step, before: tuple[Step, ...]) -> Option:
        return Option(step, before, tuple(self._gaps(step, before)), self._library)

    def _gaps(self, step: Step, before: Sequence[Step]) -> Iterator[Gap]:
        ledger = self._ledger
        proportion = float(ledger.problem.scheme.missing_proportion)
        conditions = self._absent_conditions(step, before)
        calculates = step.form is None and not step.fact.is_plain_equality
        for unwritten in before:
            theorem = unwritten.theorem
            is_sum = theorem.key == "algebra" and all(fact.is_value for fact in unwritten.premises)
            if unwritten.fact in conditions or (is_sum and ledger.bare_sum_line and unwritten is before[-1]):
                continue
            if theorem.proportion and unwritten.form and calculates and unwritten.fact in step.premises:
                yield Gap("missing_proportion", unwritten.fact, theorem, proportion)
            else:
                yield Gap("missing_statement", unwritten.fact, theorem, ledger.prepared.prices[theorem.key])
        for fact, theorem in conditions.items():
            yield Gap(
                "missing_condition", fact, theorem, float(ledger.problem.condition_price(theorem.level))
            )
        for passing in step.applied:
            if passing.theorem.proportion and not self._claim.is_ratio:
                yield Gap("missing_proportion", passing.fact, passing.theorem, proportion)
        if _is_substitution(step) and "algebra" not in self._cited:
            yield Gap(
                "missing_substitution",
                step.applied[0].fact,
                theorems()["algebra"],
                ledger.prepared.prices["algebra"],
            )

    def _absent_conditions(self, step: Step, before: Sequence[Step]) -> dict[Fact, Theorem]:
        in_rows, by_fact = self._ledger.in_rows, {unwritten.fact: unwritten for unwritten in before}
        absent = {}
        for fact in step.premises[: step.theorem.conditions if step.form else 0]:
            if fact in in_rows or fact in self._assumed:
                continue
            if right_angles := self._as_right_angles(fact, by_fact):
                # Two rows that each give a right angle say that the angles are equal.
                lacking = [angle for angle in right_angles if angle not in in_rows]
                if not lacking:
                    continue
                fact = max(lacking, key=lambda angle: angle in by_fact)
            absent[fact] = by_fact[fact].theorem if fact in by_fact else self._source(fact)
        return absent

    def _as_right_angles(self, fact: Fact, by_fact: dict[Fact, Step]) -> tuple[Fact, ...]:
        steps = self._library.applications.yielding.get(fact, ())
        pairs = (step.premises for step in steps if step.theorem.key == "right_angles_equal")
        return next(
            (p for p in pairs if all(angle in self._ledger.written or angle in by_fact for angle in p)), ()
        )

    def _source(self, fact: Fact) -> Theorem:
        """Why a known fact that has no row is true."""
        steps = self._library.applications.yielding.get(fact, ())
        trivial = (step.theorem for step in steps if step.theorem.level is Level.TRIVIAL)
        fallback = theorems()["common" if fact.kind == "same" else "given"]
        return fallback if fact in self._ledger.given_facts else next(trivial, fallback)


def _is_substitution(step: Step) -> bool:
    """One theorem's equality, and another put into it."""
    if step.form is not None or not step.applied or not step.fact.is_plain_equality:
        return False
    return len(step.applied) < len(step.premises) and all(s.fact.is_plain_equality for s in step.applied)


def under_name(option: Option, theorem: Theorem) -> Option:
    return replace(option, step=replace(option.step, theorem=theorem))

"""The cheapest chain of unwritten steps to each fact: Dijkstra's method over theorems and arithmetic."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf

from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.inequalities import Sums, positive_measures
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.replay import is_self_evident
from stepmark.maths.geometry.span import Combination, Span, Vector, exchanges, take_away
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import theorems

_MOST_REFINED = 120
"""In a figure with more premises than this, only those near the target have their arithmetic improved."""


class OutOfBudgetError(Exception):
    pass


@dataclass(slots=True)
class Budget:
    """Counts steps tried, so that a busy machine gives the same result."""

    left: int

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudgetError


@dataclass(frozen=True, slots=True)
class Route:
    cost: float
    steps: tuple[Step, ...]
    """Each after those it needs, and the fact's own last. Empty for a written fact."""

    @property
    def rank(self) -> tuple[float, int]:
        """Of two that cost the same, the shorter is the better; a common side adds no length."""
        return self.cost, sum([step.fact.kind != "same" for step in self.steps])


_WRITTEN = Route(0.0, ())


class Search:
    """`blocked` facts are never used. Arithmetic that would yield the `target` is kept in `arithmetic`."""

    def __init__(
        self,
        library: Library,
        written: Sequence[Fact],
        prices: Mapping[str, float],
        budget: Budget,
        target: Fact,
        blocked: Collection[Fact] = (),
    ) -> None:
        self._library, self._prices, self._budget = library, prices, budget
        self._written, self._target, self._blocked = written, target, blocked
        self._routes: dict[Fact, Route] = dict.fromkeys(written, _WRITTEN)
        self._charges: dict[Fact, dict[Step, float]] = {}
        self._offers: dict[Fact, Route] = {}
        self._queue: list[tuple[float, int, int, Fact]] = []
        self._order = count()
        self._span = Span()
        self._unspanned: dict[Fact, Vector] = {}
        self._spanned: dict[Fact, tuple[float, Combination, Combination]] = {}
        """The least cost so far, the combination that has it, and the first that was found."""
        self._refined: list[Fact] = []
        self._circuits: list[tuple[Combination, float]] = []
        """Found so far, each with the cost of the fact that closed it."""
        self._comparisons: list[Fact] = []
        self.is_started = False
        self.arithmetic: list[Step] = []

    @property
    def frontier(self) -> float:
        """Every route cheaper than this has been found."""
        if not self.is_started:
            return 0.0
        return self._queue[0][0] if self._queue else inf

    def route(self, fact: Fact) -> Route | None:
        route = self._routes.get(fact)
        if route is None and fact.kind == "same":
            route = self._routes[fact] = Route(self._prices["common"], (Step(fact, theorems()["common"]),))
        return route or (_WRITTEN if fact.kind == ">" and is_self_evident(fact) else None)

    def steps_to(self, facts: Iterable[Fact]) -> tuple[Step, ...] | None:
        """The routes to all the facts, with each shared step once."""
        steps: dict[Step, None] = {}
        for fact in facts:
            route = self.route(fact)
            if route is None:
                return None
            steps.update(dict.fromkeys(route.steps))
        return tuple(steps)

    def advance(self, limit: float) -> None:
        """Finds every route that costs at most `limit`."""
        if not self.is_started:
            self._start()
        self._compare()
        while self._queue and self._queue[0][0] <= limit:
            while self._queue and self._queue[0][0] <= limit:
                fact = heappop(self._queue)[-1]
                if fact not in self._routes:
                    self._settle(fact)
            self._compare()

    def _start(self) -> None:
        self.is_started = True
        library = self._library
        self._budget.spend(len(self._written) + len(library.wanted))
        for fact in reversed(self._written):
            if fact.kind == "=":
                self._span.add(fact, library.slope(fact))
        shortcuts = (
            fact for step in library.applications.yielding.get(self._target, ()) for fact in step.premises
        )
        wanted = dict.fromkeys((self._target, *shortcuts, *library.wanted))
        self._refined = list(wanted) if len(wanted) <= _MOST_REFINED else self._nearest()
        self._comparisons = [fact for fact in wanted if fact.kind in INEQUALITIES]
        for fact in wanted:
            if fact.kind == "=" and fact not in self._routes:
                self._unspanned[fact] = self._span.rest(library.slope(fact))
        self._collect([fact for fact, rest in self._unspanned.items() if not rest])
        for step in (
            *library.unconditional,
            *(s for fact in self._written for s in library.users.get(fact, ())),
        ):
            self._offer(step)

    def _nearest(self) -> list[Fact]:
        """The target, and the equations fewest theorems before it."""
        yielding, found = self._library.applications.yielding, {self._target: None}
        layer = [self._target]
        for _ in range(2):
            steps = (step for fact in layer for step in yielding.get(fact, ()))
            layer = list(dict.fromkeys(fact for step in steps for fact in step.premises if fact not in found))
            if len(found) > 1 and len(found) + len(layer) > _MOST_REFINED:
                break
            found |= dict.fromkeys(layer)
        return list(found)

    def _offer(self, step: Step) -> float:
        if step.fact in self._routes:
            return inf
        before = self.steps_to(step.needs)
        if before is None or (before and _turns_back(before[-1], step)):
            return inf
        self._budget.spend()
        prices = self._prices
        route = Route(
            sum([prices[s.theorem.key] for s in before]) + prices[step.theorem.key], (*before, step)
        )
        best = self._offers.get(step.fact)
        if step.fact not in self._blocked and (not best or route.rank < best.rank):
            self._offers[step.fact] = route
            heappush(self._queue, (*route.rank, next(self._order), step.fact))
        return route.cost

    def _settle(self, fact: Fact) -> None:
        route = self._routes[fact] = self._offers.pop(fact)
        self._charges[fact] = {
            s: self._prices[s.theorem.key] for s in route.steps if not (s.theorem.parts and s.form)
        }
        self._unspanned.pop(fact, None)
        self._spanned.pop(fact, None)
        if fact.kind == "=" and route.steps[-1].form is not None:
            circuit = self._span.add(fact, self._library.slope(fact))
            if circuit is None:
                self._eliminate()
            else:
                self._circuits.append((circuit, route.cost))
                self._exchange(circuit, route.cost, self._refined)
        for step in self._library.users.get(fact, ()):
            self._offer(step)

    def _eliminate(self) -> None:
        pivot, (row, _) = next(reversed(self._span.rows.items()))
        touched = [(fact, rest) for fact, rest in self._unspanned.items() if pivot in rest]
        self._budget.spend(len(touched))
        for _, rest in touched:
            take_away(rest, row, rest[pivot])
        self._collect([fact for fact, rest in touched if not rest])

    def _collect(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            del self._unspanned[fact]
            _, combination = self._span.express(self._library.slope(fact))
            cost = self._offer_arithmetic(fact, tuple(combination))
            # What the written rows give by themselves is not to be had cheaper by a needless sum of parts.
            if fact == self._target or cost == inf or not self._charges.keys().isdisjoint(combination):
                self._spanned[fact] = cost, combination, combination
            for circuit, least in self._circuits if fact == self._target else ():
                self._exchange(circuit, least, [fact])

    def _exchange(self, circuit: Combination, least: float, facts: Sequence[Fact]) -> None:
        """A fact that adds nothing new may still replace dearer ones."""
        for fact in [fact for fact in facts if fact in self._spanned]:
            cost, best, first = self._spanned[fact]
            starts = () if cost <= least else (best,) if best is first else (best, first)
            for start in starts:
                for other in () if circuit.keys().isdisjoint(start) else exchanges(start, circuit):
                    self._budget.spend()
                    if self._least_cost(other) >= cost:
                        continue
                    if (price := self._offer_arithmetic(fact, tuple(other))) < self._spanned[fact][0]:
                        self._spanned[fact] = price, other, first

    def _least_cost(self, premises: Iterable[Fact]) -> float:
        """Of any step from these premises. Parts of a whole are left out, since a step may absorb them."""
        steps: dict[Step, float] = {}
        for premise in premises:
            steps |= self._charges.get(premise, ())
        return sum(steps.values())

    def _offer_arithmetic(self, fact: Fact, premises: tuple[Fact, ...]) -> float:
        if not premises or not self._library.yields(premises, fact):
            return inf
        step = Step(fact, theorems()["algebra"], premises)
        unwritten = [route.steps[-1] for premise in premises if (route := self._routes[premise]).steps]
        costs = [self._offer(way) for way in (step, *in_one_step(step, unwritten))]
        if fact != self._target:
            return min(costs)
        self.arithmetic.append(step)
        return costs[0]

    def _compare(self) -> None:
        wanted = [fact for fact in self._comparisons if fact not in self._routes]
        if not wanted:
            return
        known = [fact for fact in self._routes if fact.kind in INEQUALITIES]
        equations = (fact for fact in self._routes if fact.kind == "=")
        sums = Sums(self._library, self._span, (*known, *positive_measures((self._target, *equations))))
        for fact in wanted:
            is_target = fact == self._target
            for step in sums.steps(fact, 4 if is_target else 2, 1500 if is_target else 40):
                self._offer(step)
                self.arithmetic += [step] * is_target
        self._budget.spend(sums.tried // 4)


def _turns_back(last: Step, step: Step) -> bool:
    """Equal halves, hence a midpoint, hence half the whole: free of charge, but really adding segments."""
    return (
        last.theorem is step.theorem
        and step.theorem.key in ("midpoint", "bisector")
        and bool(step.fact.terms)
    )


def taking(step: Step, applied: Sequence[Step]) -> Step:
    """The step under the name of the theorem that it takes in passing."""
    theorem = next((s.theorem for s in applied if not s.theorem.parts), applied[0].theorem)
    return Step(step.fact, theorem, step.premises, step.form, step.points, tuple(applied), step.weights)


def in_one_step(arithmetic: Step, unwritten: Sequence[Step]) -> list[Step]:
    """Two kinds of arithmetic need no row for what they start from.

    One adds or subtracts equal parts of a whole. The other puts known values into a single theorem.
    """
    found = []
    parts = [step for step in unwritten if step.theorem.parts and step.form is not None]
    if parts and len({step.theorem for step in parts}) == 1:
        taken = {step.fact for step in parts}
        others = [fact for fact in (arithmetic.fact, *arithmetic.premises) if fact not in taken]
        if all(fact.is_linear and len(fact.terms) <= 3 for fact in others) and all(
            map(_is_simple, others[1:])
        ):
            found.append(taking(arithmetic, parts))
    if arithmetic.fact.is_value:
        general = [fact for fact in arithmetic.premises if not fact.is_value]
        found += [
            taking(arithmetic, [s])
            for s in unwritten
            if [s.fact] == general and s.form and not s.theorem.parts
        ]
    return found


def _is_simple(fact: Fact) -> bool:
    return fact.is_value or fact.is_plain_equality

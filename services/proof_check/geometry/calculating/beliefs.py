"""What is true in the figure, and what the student has made of it so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations, islice, product
from typing import NamedTuple, TypeAlias

from services.proof_check.geometry.calculating.arithmetic import (
    is_close,
    is_number,
    leeway,
    numbers_in,
    value,
)
from services.proof_check.geometry.calculating.equations import Equation, Link
from services.proof_check.geometry.calculating.quantities import Quantity
from stepmark.maths.tree import Node, calls

Meanings: TypeAlias = Mapping[str, Quantity]

SOUND = 0
OTHER_ROOT = -1
"""The cause of a value that solves a right equation, but does not fit the figure."""
MULTIPLES = (1, 2, 0.5)
_KEPT = 8
_MOST_TRIALS = 32


class View(NamedTuple):
    """One case of the figure, measured in one unit."""

    figures: tuple[int, ...]
    length: str
    scale: float

    def size(self, quantity: Quantity) -> float:
        return self.scale**quantity.power

    def true(self, meanings: Meanings, figure: int | None = None) -> dict[str, float]:
        place = self.figures[0] if figure is None else figure
        return {name: one.values[place] * self.size(one) for name, one in meanings.items()}


class Belief(NamedTuple):
    value: float
    """In the figure's own unit."""
    cause: int
    """The line of the mistake that it comes from, or `SOUND`, or `OTHER_ROOT`."""
    line: int


class Match(NamedTuple):
    equation: Equation
    view: View
    cause: int = SOUND


@dataclass(slots=True)
class Beliefs:
    views: list[View]
    held: dict[Quantity, list[Belief]] = field(default_factory=dict)
    """The latest first."""

    def match(self, link: Link, meanings: Meanings) -> Match | None:
        """The way in which the link holds that owes least to earlier mistakes."""
        best = None
        for found in self._matches(link, meanings):
            if found.cause == SOUND:
                return found
            best = best or found
        return best

    def _matches(self, link: Link, meanings: Meanings) -> Iterator[Match]:
        for view in self.views:
            for written in link.equations(view.length):
                for equation, cause in self.as_meant(written, view):
                    if all(equation.holds(view.true(meanings, figure)) for figure in view.figures):
                        yield Match(written, view, cause)
        for view in self.views:
            for equation, (letters, cause) in product(
                link.equations(view.length), self._believed(meanings, view)
            ):
                if equation.holds(letters):
                    yield Match(equation, view, cause)

    def as_meant(self, equation: Equation, view: View) -> Iterator[tuple[Equation, int]]:
        """As written; then with true values in place of those that the student worked out earlier."""
        yield equation, SOUND
        numbers = [] if is_number(equation.right) else numbers_in(equation.left, equation.right)
        options = [
            (id(number), *one) for number in numbers for one in islice(self._stands_for(number, view), 2)
        ]
        subsets = (chosen for count in range(len(options), 0, -1) for chosen in combinations(options, count))
        for chosen in islice(subsets, _MOST_TRIALS):
            swaps = {place: true for place, true, _ in chosen}
            yield replace(equation, swaps=swaps), worst([cause for *_, cause in chosen])
        if calls(equation.right, {"arcsin"}):
            yield replace(equation, mode="obtuse"), OTHER_ROOT

    def _stands_for(self, number: Node, view: View) -> Iterator[tuple[float, int]]:
        """An earlier result or its square; or, since they are done in the head, twice or half a wrong one."""
        for times, (quantity, beliefs) in product(MULTIPLES, reversed(self.held.items())):
            size = times * view.size(quantity)
            for power in (1, 2) if quantity.power == times == 1 else (1,):
                alike = (b for b in beliefs if is_rounding(number, (b.value * size) ** power))
                if (belief := next(alike, None)) and (times == 1 or belief.cause > SOUND):
                    true = quantity.values[view.figures[0]]
                    if belief.cause == SOUND:
                        # It may belong to another case of the figure.
                        true = min(quantity.values, key=partial(_distance, belief.value))
                    if not is_close(float(number.name), (true * size) ** power):
                        yield (true * size) ** power, belief.cause

    def _believed(self, meanings: Meanings, view: View) -> Iterator[tuple[dict[str, float], int]]:
        true = view.true(meanings)
        options = [
            [*((b.value * view.size(one), b.cause) for b in self.held.get(one, ())), (true[name], SOUND)]
            for name, one in meanings.items()
        ]
        for chosen in islice(product(*options), _MOST_TRIALS) if any(len(one) > 1 for one in options) else ():
            letters = {name: size for name, (size, _) in zip(meanings, chosen, strict=True)}
            yield letters, worst([cause for _, cause in chosen])

    def latest(self, meanings: Meanings, view: View) -> dict[str, float]:
        held = {
            name: self.held[one][0].value * view.size(one)
            for name, one in meanings.items()
            if one in self.held
        }
        return view.true(meanings) | held

    def learn(self, match: Match, name: str, meanings: Meanings, line: int) -> bool:
        """What the equation makes of this letter, given the student's own values of the others.

        False if it has no solution.
        """
        quantity, view = meanings[name], match.view
        others = [
            self.held[one][0].cause for one in meanings.values() if one is not quantity and one in self.held
        ]
        cause = worst([match.cause, *others])
        found = [
            root / view.size(quantity) for root in match.equation.solved(name, self.latest(meanings, view))
        ]
        if cause == SOUND:
            found.sort(key=lambda root: abs(root - quantity.values[view.figures[0]]))
        new = [
            Belief(root, cause or (OTHER_ROOT if place else SOUND), line) for place, root in enumerate(found)
        ]
        if new:
            self.held[quantity] = [*new, *self.held.pop(quantity, ())][:_KEPT]
        return bool(new)

    def is_rounded(self, quantity: Quantity, number: Node, view: View) -> bool:
        half = 0.5001 * 10.0 ** -len(number.name.partition(".")[2])
        held = self.held.get(quantity, ()) if number.op == "number" else ()
        return any(abs(belief.value * view.size(quantity) - float(number.name)) <= half for belief in held)

    def carried(self, quantity: Quantity, number: Node) -> int | None:
        """The mistake that a bare value goes on from, as 140° does from 40° on a straight line."""
        place, stated = self.views[0].figures[0], value(number, {})
        true = quantity.values[place]
        for other, (belief, *_) in self.held.items():
            if belief.cause > 0 and other.power == quantity.power and other is not quantity:
                error = belief.value - other.values[place]
                results = [true + share * error for share in (1, -1, 2, -2, 0.5, -0.5)]
                if quantity.power and other.values[place]:
                    results.append(true * belief.value / other.values[place])
                if any(abs(stated - result) < 0.051 for result in results):
                    return belief.cause
        return None


def worst(causes: Sequence[int]) -> int:
    return max(causes, default=SOUND) or min(causes, default=SOUND)


def is_rounding(number: Node, of: float) -> bool:
    written = float(number.name)
    return abs(written - of) <= (leeway(number) if "." in number.name or written >= 10 else 1e-9)


def _distance(first: float, second: float) -> float:
    return abs(first - second)

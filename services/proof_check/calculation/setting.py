"""What a problem's keys say: what is given, what is true, and what must be found."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from services.proof_check.calculation import words
from services.proof_check.calculation.closeness import Digits, near
from services.proof_check.calculation.habits import Habits
from services.proof_check.calculation.knowledge import Fact
from services.proof_check.calculation.meanings import Meanings
from stepmark.maths.rounding import Accuracy
from stepmark.maths.tree import Node
from stepmark.maths.units import Unit, combined
from stepmark.problems.calculation import CalculationProblem

_ROUNDED = Fraction(1, 200)


class Truth(NamedTuple):
    name: str
    values: tuple[Fraction, ...]
    """More than one where tables or conventions differ."""
    unit: Unit | None = None


class Target(NamedTuple):
    """A value that must be found, or else a `formula`."""

    name: str
    values: tuple[Fraction, ...] = ()
    unit: Unit | None = None
    digits: Digits | None = None
    """As the teacher wrote it, which may be rounded."""
    formula: Node | None = None


@dataclass(slots=True)
class Setting:
    problem: CalculationProblem
    habits: Habits
    meanings: Meanings
    numbers: set[Fraction]
    """Those that the student can read in the question."""
    facts: list[Fact] = field(default_factory=list)
    truths: list[Truth] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    public: frozenset[str] = frozenset()
    """The letters that the question fixes. Any other is the student's to choose."""

    @property
    def accuracy(self) -> Accuracy | None:
        return Accuracy.named(self.problem.accuracy or "exact")

    @property
    def milestones(self) -> list[Truth]:
        """The truths on the way. Where the answer takes one of two conventions, the other is not."""
        wanted = [value for target in self.targets for value in target.values]

        def leads_on(value: Fraction) -> bool:
            return any(near(value, one, _ROUNDED) or near(value, one**2, _ROUNDED) for one in wanted)

        return [
            truth._replace(values=tuple(filter(leads_on, truth.values)) or truth.values)
            for truth in self.truths
        ]

    def in_any_unit(self, truth: Truth | Target) -> list[Fraction]:
        """Its values, as they are and in the other units in which a student may work."""
        unit = truth.unit
        usual = [Fraction(100)] * bool(unit and unit.is_named("sterling", "euro", "dollar"))
        usual += [Fraction(1, 100)] * bool(unit and unit.is_named("penny", "cent", "percent"))
        factors = dict.fromkeys((Fraction(1), *usual, *(1 / scale for scale in self.scales(unit))))
        return [value * factor for value in truth.values for factor in factors]

    def is_called(self, name: str, letter: str, said: frozenset[str]) -> bool:
        """Whether a student's letter or words name what the teacher calls `name`."""
        if name == letter:
            return len(name) > 1 or name in self.public
        wanted = words.stems([name])
        return len(name) > 1 and bool(wanted) and wanted <= said and not name.startswith("P(")

    def scales(self, unit: Unit | None) -> list[Fraction]:
        """By what a number in SI or the problem's other units is multiplied to be in `unit`."""
        if unit is None:
            return []
        sizes = [other.size for other in self.habits.units if are_alike(unit, other)]
        sizes += (
            other.size**power
            for other, power in product(self.habits.units, (2, 3))
            if unit.dimension and combined((other.dimension, power)) == unit.dimension
        )
        return [size / unit.size for size in (*sizes, *[Fraction(1)] * bool(unit.dimension))]


def are_alike(first: Unit, second: Unit) -> bool:
    if first.factors == second.factors:
        return True
    return first.dimension == second.dimension and first.is_named("percent") == second.is_named("percent")

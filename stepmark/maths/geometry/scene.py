"""A drawing together with several exact figures of it."""

from dataclasses import dataclass

from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import TOLERANCE, Figure
from stepmark.maths.geometry.layout import Layout


@dataclass(frozen=True, slots=True, eq=False)
class Scene:
    layout: Layout
    figures: tuple[Figure, ...]
    """The first is nearest the sketch, and may share its accidents; the others are generic."""

    @property
    def generic(self) -> Figure:
        return self.figures[-1]

    def holds(self, fact: Fact) -> bool:
        return all(figure.satisfies(fact) for figure in self.figures)

    def refutation(self, fact: Fact) -> Figure | None:
        """The figure in which the fact fails most visibly."""
        worst = max(self.figures, key=lambda figure: figure.failure(fact))
        return worst if worst.failure(fact) >= TOLERANCE else None

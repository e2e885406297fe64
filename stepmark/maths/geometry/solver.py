"""Moves a rough sketch until it satisfies its conditions exactly, then explores the figures near it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

import numpy as np

from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.figure import ARRANGEMENTS, Figure, flatness
from stepmark.maths.geometry.layout import HIDDEN, Layout
from stepmark.maths.geometry.relations import unfolded

_SOLVED = 1e-13
_ACCEPTED = 1e-10
_ITERATIONS = 60
_NUDGE = 1e-6
_INEQUALITY_MARGIN = 0.01
_CLEAR_IN_A_SKETCH = 0.06
_CLOSEST = 2e-3


class _Fit:
    """Levenberg-Marquardt by the shortest steps. While only some points move, the unknowns stay."""

    def __init__(self, start: Figure, facts: Sequence[Fact], movable: Sequence[str]) -> None:
        parts = (part for fact in facts for part in unfolded(fact))
        self.conditions = [part for part in parts if part.kind not in ARRANGEMENTS and part.kind != "same"]
        self.points, self.unknowns = dict(start.points), dict(start.unknowns)
        self.figure = Figure(self.points, self.unknowns)
        named = [{*c.named_points, *(m.points[0] for m in c.measures)} for c in self.conditions]
        self.rows = {
            name: [i for i, n in enumerate(named) if name in n] for name in (*movable, *self.unknowns)
        }
        size = start.size
        self.moves = [(name, unit * size) for name in movable for unit in (1 + 0j, 1j)]
        if not 0 < len(movable) < len(self.points):
            self.moves += [(name, complex(max(10.0, 3 * abs(x)))) for name, x in self.unknowns.items()]

    def run(self) -> float:
        """The largest residual that is left."""
        error, stalled = np.inf, 0
        for _ in range(_ITERATIONS):
            residuals = np.array([self._residual(condition) for condition in self.conditions])
            previous, error = error, float(np.abs(residuals).max(initial=0))
            stalled += error > 0.98 * previous
            if error < _SOLVED or stalled > 6 or not self.moves:
                break
            slopes = self._slopes()
            damping = (residuals @ residuals * 0.5 + 1e-14) * np.eye(len(residuals))
            step = -slopes.T @ np.linalg.lstsq(slopes @ slopes.T + damping, residuals, rcond=None)[0]
            for (name, unit), length in zip(self.moves, step, strict=True):
                self._move(name, unit * float(length))
        return error

    def _residual(self, condition: Fact) -> float:
        residual = self.figure.residual(condition)
        return min(0.0, residual - _INEQUALITY_MARGIN) if condition.kind in INEQUALITIES else residual

    def _move(self, name: str, by: complex) -> None:
        if name in self.points:
            self.points[name] += by
        else:
            self.unknowns[name] += by.real

    def _slopes(self) -> np.ndarray:
        slopes = np.zeros((len(self.conditions), len(self.moves)))
        for column, (name, unit) in enumerate(self.moves):
            rows = self.rows[name]
            self._move(name, unit * _NUDGE)
            ahead = [self._residual(self.conditions[row]) for row in rows]
            self._move(name, -2 * unit * _NUDGE)
            for row, value in zip(rows, ahead, strict=True):
                slopes[row, column] = (value - self._residual(self.conditions[row])) / (2 * _NUDGE)
            self._move(name, unit * _NUDGE)
        return slopes


def settle(start: Figure, facts: Sequence[Fact], movable: Sequence[str] | None = None) -> Figure | None:
    """A figure near `start` in which all the facts hold and no two points have run together."""
    fit = _Fit(start, facts, list(start.points) if movable is None else movable)
    if not fit.run() < _ACCEPTED or not all(map(fit.figure.satisfies, facts)):
        return None
    visible = [point for name, point in fit.points.items() if not name.startswith(HIDDEN)]
    closest = min(abs(a - b) for a, b in combinations(visible, 2))
    return fit.figure if closest > _CLOSEST * fit.figure.size else None


@dataclass(frozen=True, slots=True)
class Arrangement:
    """On which side of a line each point must stay."""

    turns: Mapping[tuple[str, str, str], float]

    @classmethod
    def of(cls, layout: Layout, figure: Figure, clear: float, *, joined: bool) -> "Arrangement":
        """With `joined`, only the points that are joined to a line count, so loose parts may move freely."""
        turns = {}
        for a, b, c in combinations(figure.points, 3):
            drawn = sum(pair in layout.segments for pair in ((a, b), (b, c), (a, c)))
            counts = drawn > joined or layout.circle_through(a, b, c)
            if counts and c not in layout.line(a, b):
                turn = flatness(figure.points[a], figure.points[b], figure.points[c])
                if abs(turn) > clear:
                    turns[a, b, c] = turn
        return cls(turns)

    def kept_in(self, figure: Figure, share: float) -> bool:
        at = figure.points
        turns = self.turns.items()
        return all(flatness(at[a], at[b], at[c]) / max(-0.2, min(0.2, t)) > share for (a, b, c), t in turns)


def shaken(figure: Figure, strength: float, random: Random, names: Sequence[str] | None = None) -> Figure:
    reach = figure.size * strength
    moved = {
        name: figure.points[name] + complex(random.gauss(0, reach), random.gauss(0, reach))
        for name in (figure.points if names is None else names)
    }
    unknowns = {name: value * (1 + random.gauss(0, strength)) for name, value in figure.unknowns.items()}
    return Figure({**figure.points, **moved}, unknowns if names is None else figure.unknowns)


def _resized(figure: Figure, factor: float) -> Figure:
    return Figure({name: point * factor for name, point in figure.points.items()}, figure.unknowns)


def _to_scale(sketch: Figure, facts: Sequence[Fact]) -> Figure:
    """A sketch may be in any unit; the givens decide its size."""
    equations = [fact for fact in facts if fact.terms]

    def fitted(factor: float) -> tuple[float, Figure]:
        fit = _Fit(_resized(sketch, factor), equations, ())
        fit.run()
        return round(sum(fit.figure.residual(c) ** 2 for c in fit.conditions), 6), fit.figure

    factor = 6 / sketch.size
    for steps in (
        (1, 0.1, 10, 0.01, 100, 1000),
        (1, 0.5, 2, 0.3, 3.3),
        (1, 0.8, 1.25, 0.65, 1.5),
        (1, 0.9, 1.1),
    ):
        factor = min((factor * step for step in steps), key=lambda tried: fitted(tried)[0])
    return fitted(factor)[1]


def exact_figure(layout: Layout, facts: Sequence[Fact], attempts: int = 24) -> Figure | None:
    """The figure nearest the sketch, or None if the facts allow none with the sketch's arrangement."""
    sketch, random = _to_scale(layout.figure, facts), Random(0)
    arrangement = Arrangement.of(layout, sketch, _CLEAR_IN_A_SKETCH, joined=True)
    # A triple that is bent in a rough sketch may straighten, as when the goal is that it is collinear.
    closed = Arrangement(
        {
            triple: turn
            for triple, turn in arrangement.turns.items()
            if all(pair in layout.segments for pair in combinations(triple, 2))
        }
    )
    for attempt in range(attempts):
        figure = settle(shaken(sketch, 0.01 * attempt, random), [*layout.conditions(), *facts])
        if figure and arrangement.kept_in(figure, -1e-3) and closed.kept_in(figure, 0.03):
            return figure
    return None


def wander(layout: Layout, facts: Sequence[Fact], seed: int = 0) -> Iterator[Figure]:
    """An endless walk, from the layout's exact figure, through others that keep its arrangement."""
    random, figure, strength = Random(seed), layout.figure, 0.15
    arrangement = Arrangement.of(layout, figure, 0.01, joined=False)
    conditions = [*layout.conditions(), *facts]
    while True:
        for _ in range(8):
            start = _resized(shaken(figure, strength, random), 1 + random.uniform(-strength, strength))
            moved = settle(start, conditions)
            if moved and arrangement.kept_in(moved, 0.25):
                figure, strength = moved, min(0.2, strength * 1.5)
                break
            strength /= 2
        yield figure


def counterexample(layout: Layout, facts: Sequence[Fact], inequality: Fact) -> Figure | None:
    """A figure with the layout's arrangement in which the inequality is reversed."""
    reverse = Fact(">", terms=tuple((monomial, -c) for monomial, c in inequality.terms))
    arrangement, random = Arrangement.of(layout, layout.figure, 0.01, joined=False), Random(0)
    for attempt in range(4):
        figure = settle(
            shaken(layout.figure, 0.05 * attempt, random), [*layout.conditions(), *facts, reverse]
        )
        if figure and arrangement.kept_in(figure, 0.02):
            return figure
    return None

"""What is drawn, and the one name that each object therefore has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, pairwise, permutations

from stepmark.maths.geometry.facts import Fact, comparison
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.polynomials import SYMBOLS, Measure
from stepmark.maths.geometry.relations import RELATIONS

HIDDEN = "*"
"""Starts the name of a centre that the problem leaves unnamed."""


class NoSuchObjectError(ValueError):
    """An angle such as ∠ABB, or an arc whose ends are on no circle."""


@dataclass(frozen=True, slots=True)
class Circle:
    centre: str
    points: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Layout:
    figure: Figure
    """Settles order and sides."""
    lines: tuple[tuple[str, ...], ...] = ()
    """Each with its points in order. Two share at most one point."""
    circles: tuple[Circle, ...] = ()
    angle_labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    @cached_property
    def segments(self) -> Mapping[tuple[str, str], tuple[str, ...]]:
        """The line of each ordered pair of points that is drawn."""
        return {(a, b): line for line in self.lines for a, b in permutations(line, 2)}

    @cached_property
    def _ray_ends(self) -> Mapping[tuple[str, str], str]:
        drawn = self.segments.items()
        return {(a, b): line[-1] if line.index(a) < line.index(b) else line[0] for (a, b), line in drawn}

    def line(self, a: str, b: str) -> tuple[str, ...]:
        return self.segments.get((a, b), (a, b))

    def ray(self, start: str, through: str) -> str:
        """The last point on the ray."""
        return self._ray_ends.get((start, through), through)

    def rays(self, start: str) -> list[str]:
        ends = (end for line in self.lines if start in line for end in (line[0], line[-1]))
        return [end for end in ends if end != start]

    def is_between(self, a: str, b: str, c: str) -> bool:
        return (
            (a, c) in self.segments
            and b in self.line(a, c)
            and a != b != c
            and self.ray(b, a) != self.ray(b, c)
        )

    def crossing(self, first: Sequence[str], second: Sequence[str]) -> str | None:
        shared = [point for point in self.line(*first) if point in self.line(*second)]
        return shared[0] if len(shared) == 1 else None

    def circle_through(self, *points: str) -> Circle | None:
        return next((circle for circle in self.circles if set(points) <= set(circle.points)), None)

    def with_lines(self, drawn: Iterable[Sequence[str]]) -> "Layout":
        lines = list(self.lines)
        for new in drawn:
            points = set(new)
            if len(points) < 2 or any(points <= set(line) for line in lines):
                continue
            while shared := [line for line in lines if len(points.intersection(line)) > 1]:
                points.update(*shared)
                lines = [line for line in lines if line not in shared]
            lines.append(self._in_order(sorted(points)))
        return self if tuple(lines) == self.lines else replace(self, lines=tuple(lines))

    def _in_order(self, names: Sequence[str]) -> tuple[str, ...]:
        at = self.figure.points
        start, end = max(combinations(names, 2), key=lambda pair: abs(at[pair[0]] - at[pair[1]]))
        return tuple(sorted(names, key=lambda name: ((at[name] - at[start]) / (at[end] - at[start])).real))

    def conditions(self) -> list[Fact]:
        """What the drawing itself asserts."""
        straight = [Fact("between", (a, b, line[-1])) for line in self.lines for a, b in pairwise(line[:-1])]
        round_ = [
            Fact("on_circle", (point, circle.centre, circle.points[0]))
            for circle in self.circles
            for point in circle.points[1:]
        ]
        return straight + round_

    def canonical(self, fact: Fact) -> Fact:
        """The same value for every way of naming the fact's objects."""
        if fact.kind not in RELATIONS:
            return comparison(fact.kind, fact.with_measures(self.measure).terms)
        relation, points = RELATIONS[fact.kind], list(fact.points)
        for i, j in map(relation.places, relation.lines.split()):
            line = self.line(*_two(fact.points[i], fact.points[j]))
            points[i], points[j] = sorted((line[0], line[-1]))
        for i, j in map(relation.places, relation.rays.split()):
            points[j] = self.ray(*_two(fact.points[i], fact.points[j]))
        return Fact(fact.kind, min([spelling(points) for spelling in relation.spellings]))

    def measure(self, written: Measure) -> Measure:
        kind, points = written
        if kind in SYMBOLS:
            return written
        if len(set(points)) < len(points):
            raise NoSuchObjectError("".join(points))
        if kind == "length":
            return written if points[0] < points[1] else Measure(kind, points[::-1])
        if kind == "angle":
            first, last = sorted((self.ray(points[1], points[0]), self.ray(points[1], points[2])))
            return Measure(kind, (first, points[1], last))
        if kind in ("arc", "far_arc", "major_arc"):
            return self._arc(
                points, other_way=kind == "far_arc" or (kind == "major_arc" and len(points) == 2)
            )
        return Measure(kind, self._corners(points))

    def _corners(self, points: tuple[str, ...]) -> tuple[str, ...]:
        following = (*points[1:], points[0])
        kept = [b for i, b in enumerate(points) if not self.is_between(points[i - 1], b, following[i])]
        return min(tuple(way[i:] + way[:i]) for way in (kept, kept[::-1]) for i in range(len(kept)))

    def _arc(self, points: tuple[str, ...], *, other_way: bool) -> Measure:
        circle = self.circle_through(*points)
        if circle is None:
            raise NoSuchObjectError("".join(points))
        start, end = sorted((points[0], points[-1]))
        forward = Measure("arc", (circle.centre, start, end))
        if len(points) == 2:
            chosen = self.figure.value(forward) <= 180 + 1e-6
        else:
            to_middle = self.figure.value(Measure("arc", (circle.centre, start, points[1])))
            chosen = to_middle < self.figure.value(forward)
        return forward if chosen != other_way else Measure("arc", (circle.centre, end, start))


def _two(a: str, b: str) -> tuple[str, str]:
    if a == b:
        raise NoSuchObjectError(a + b)
    return a, b

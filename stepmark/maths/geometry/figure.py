"""One placing of the points, and what is true in it."""

from cmath import phase
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import degrees, pi, prod, sqrt

from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.relations import unfolded

TOLERANCE = 1e-6
"""Figures are solved to about 1e-12, and what is false in a generic one misses by about 1e-2."""

_TINY = 1e-300


@dataclass(frozen=True, slots=True)
class Figure:
    points: Mapping[str, complex]
    unknowns: Mapping[str, float] = field(default_factory=dict)

    @property
    def size(self) -> float:
        centre = sum(self.points.values()) / len(self.points)
        return max(abs(point - centre) for point in self.points.values())

    def value(self, measure: Measure) -> float:
        """Angles and arcs are in degrees. An arc is its centre, then its ends anticlockwise."""
        kind, names = measure
        if kind == "unknown":
            return self.unknowns[names[0]]
        if kind in ("root", "pi"):
            return sqrt(int(names[0])) if names else pi
        at = [self.points[name] for name in names]
        if kind == "length":
            return abs(at[0] - at[1])
        if kind == "angle":
            return abs(degrees(phase(_turn(at[0] - at[1], at[2] - at[1]))))
        if kind == "arc":
            return degrees(phase(_turn(at[1] - at[0], at[2] - at[0]))) % 360
        sides = list(zip(at, [*at[1:], at[0]], strict=True))
        if kind == "perimeter":
            return sum(abs(start - end) for start, end in sides)
        return abs(sum(((a - at[0]).conjugate() * (b - at[0])).imag for a, b in sides)) / 2

    def residual(self, condition: Fact) -> float:
        """Zero where an equation or incidence holds. Signed, smooth, and free of the figure's scale."""
        if condition.kind in RESIDUALS:
            return RESIDUALS[condition.kind](*[self.points[name] for name in condition.points])
        values = [c * prod(map(self.value, monomial)) for monomial, c in condition.terms]
        return sum(values) / (sum(map(abs, values)) + (len(values) == 1) + _TINY)

    def failure(self, fact: Fact) -> float:
        """How badly the fact fails here, from 0 to about 1."""
        return max(map(self._failure, unfolded(fact)))

    def satisfies(self, fact: Fact) -> bool:
        return all(self._failure(condition) < TOLERANCE for condition in unfolded(fact))

    def _failure(self, condition: Fact) -> float:
        if condition.kind == "same":
            return 0.0
        if condition.kind in ARRANGEMENTS:
            return float(not ARRANGEMENTS[condition.kind](*[self.points[name] for name in condition.points]))
        residual = self.residual(condition)
        if condition.kind in INEQUALITIES:
            return max(0.0, 2 * TOLERANCE * (condition.kind == ">") - residual)
        return abs(residual)


def _turn(first: complex, second: complex) -> complex:
    """The rotation from one direction to the other."""
    turn = first.conjugate() * second
    return turn / (abs(turn) + _TINY)


def flatness(a: complex, b: complex, c: complex) -> float:
    """A triangle's height over its longest side: positive anticlockwise, and zero along a line."""
    return ((b - a).conjugate() * (c - a)).imag / (max(abs(b - a), abs(c - a), abs(c - b)) ** 2 + _TINY)


def side(a: complex, b: complex, c: complex) -> int:
    height = flatness(a, b, c)
    return (height > TOLERANCE) - (height < -TOLERANCE)


def _splits(a: complex, b: complex, c: complex, d: complex) -> bool:
    return side(b, a, d) == side(b, d, c) != 0 and side(b, a, c) != -side(b, a, d)


def _sides(p: complex, q: complex, a: complex, b: complex) -> int:
    return side(a, b, p) * side(a, b, q)


def _inside(p: complex, a: complex, b: complex, c: complex) -> bool:
    return side(a, b, p) == side(b, c, p) == side(c, a, p) != 0


def _convex(*corners: complex) -> bool:
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    sides = [side(a, b, other) for a, b in edges for other in corners if other not in (a, b)]
    return len(set(corners)) == len(corners) and set(sides) in ({1}, {-1})


def _sine(a: complex, b: complex, c: complex, d: complex) -> float:
    return _turn(b - a, d - c).imag


def _cosine(a: complex, b: complex, c: complex, d: complex) -> float:
    return _turn(b - a, d - c).real


def _off_circle(a: complex, b: complex, c: complex, d: complex) -> float:
    """The sine of the difference between the angles that AB makes at C and at D."""
    return _turn((a - c).conjugate() * (b - c), (a - d).conjugate() * (b - d)).imag


RESIDUALS: Mapping[str, Callable[..., float]] = {
    "collinear": flatness,
    "parallel": _sine,
    "perpendicular": _cosine,
    "cyclic": _off_circle,
}

ARRANGEMENTS: Mapping[str, Callable[..., bool]] = {
    "distinct": lambda *at: len(set(at)) == len(at),
    "in_order": lambda *at: _cosine(at[0], at[1], at[1], at[2]) > 0,
    "triangle": lambda *at: side(*at) != 0,
    "off_line": lambda *at: side(*at) != 0,
    "quadrilateral": _convex,
    "convex": _convex,
    "same_side": lambda *at: _sides(*at) > 0,
    "opposite_sides": lambda *at: _sides(*at) < 0,
    "splits": _splits,
    "inside": _inside,
    "converging": lambda *at: abs(_sine(*at)) > TOLERANCE,
}
"""What a drawing may be trusted for. `splits ABC D` says that the ray BD runs inside ∠ABC."""

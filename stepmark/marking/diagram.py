"""A figure as data, for a page to draw."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Point:
    """`y` grows upwards."""

    name: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Shape:
    """A `segment`, `angle`, `polygon`, `arc` or `circle` (its centre, then points on it)."""

    kind: str
    points: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    points: tuple[Point, ...]
    shapes: tuple[Shape, ...]

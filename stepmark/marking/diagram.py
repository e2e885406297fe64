"""A figure as data, for a page to draw."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Point:
    """`y` grows upwards. A name that starts with `*` is a centre that the problem leaves unnamed."""

    name: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Shape:
    """A segment, angle, polygon, circle (centre, then points on it) or arc (centre, ends anticlockwise)."""

    kind: str
    points: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    points: tuple[Point, ...]
    shapes: tuple[Shape, ...]

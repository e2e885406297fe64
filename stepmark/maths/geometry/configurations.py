"""The configurations that a theorem can ask of a figure: where each is found, and what it guarantees."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations, product
from typing import TypeAlias

from stepmark.maths.geometry.expressions import pattern
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import ARRANGEMENTS, TOLERANCE
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.scene import Scene

Points: TypeAlias = tuple[str, ...]


class Survey:
    """Finds the configurations of one scene, each once."""

    def __init__(self, scene: Scene, supposed: Iterable[Fact] = ()) -> None:
        self.scene, self.layout, self.figure = scene, scene.layout, scene.generic
        self.supposed = tuple(supposed)
        """False facts that are to be matched as if they held."""
        self._found: dict[tuple[str, int], list[Points]] = {}
        self._indexes: dict[tuple[str, int, tuple[int, ...]], dict[Points, list[Points]]] = {}

    def all(self, kind: str, size: int) -> list[Points]:
        if (kind, size) not in self._found:
            self._found[kind, size] = list(dict.fromkeys(CONFIGURATIONS[kind].find(self, size)))
        return self._found[kind, size]

    def index(self, kind: str, size: int, known: tuple[int, ...]) -> Mapping[Points, list[Points]]:
        """By the points in the places that are `known`."""
        if (kind, size, known) not in self._indexes:
            index = self._indexes[kind, size, known] = {}
            for points in self.all(kind, size):
                index.setdefault(tuple([points[place] for place in known]), []).append(points)
        return self._indexes[kind, size, known]

    def passes(self, kind: str, points: Points) -> bool:
        if kind in NARROWINGS:
            return NARROWINGS[kind](self, points)
        test, figures = ARRANGEMENTS[kind], (self.figure, *self.scene.figures[:3])
        return all(test(*[figure.points[name] for name in points]) for figure in figures)

    def measure(self, kind: str, *points: str) -> float:
        return self.figure.value(Measure(kind, points))

    def neighbours(self, point: str) -> list[str]:
        return [other for _, other in self.index("segment", 2, (0,)).get((point,), ())]


def _on_lines(survey: Survey, size: int) -> Iterator[Points]:
    return (points for line in survey.layout.lines for points in permutations(line, size))


def _between(survey: Survey, _size: int) -> Iterator[Points]:
    return (
        way for line in survey.layout.lines for trio in combinations(line, 3) for way in (trio, trio[::-1])
    )


def _corners(survey: Survey, arms: Callable[[str], Sequence[str]]) -> Iterator[Points]:
    line = survey.layout.line
    return (
        (a, b, c) for b in survey.figure.points for a, c in permutations(arms(b), 2) if c not in line(a, b)
    )


def _triangles(survey: Survey, _size: int) -> Iterator[Points]:
    closed = (trio for trio in survey.all("angle_over", 3) if (trio[0], trio[2]) in survey.layout.segments)
    return (trio for trio in closed if survey.passes("triangle", (*sorted(trio),)))


def _quadrilaterals(survey: Survey, _size: int) -> Iterator[Points]:
    for (a, c), corners in survey.index("angle_over", 3, (0, 2)).items():
        for (_, b, _), (_, d, _) in permutations(corners, 2):
            if a < min(b, c, d) and survey.passes("convex", ring := (a, b, c, d)):
                yield from (ring[turn:] + ring[:turn] for turn in range(4))


def _matching(items: Iterable[Points], key: Callable[[Points], tuple[float, ...]]) -> Iterator[Points]:
    """Every ordered pair of items whose keys agree, joined."""
    groups = [[(key(item), item) for item in items]]
    for place in range(len(groups[0][0][0]) if groups[0] else 0):
        split: list[list[tuple[tuple[float, ...], Points]]] = []
        for group in groups:
            last = None
            for entry in sorted(group, key=lambda entry: entry[0][place]):
                if last is None or entry[0][place] - last > TOLERANCE * (1 + abs(last)):
                    split.append([])
                split[-1].append(entry)
                last = entry[0][place]
        groups = split
    for members in sorted(sorted(item for _, item in group) for group in groups):
        yield from (first + second for first, second in permutations(members, 2))


def _alike(survey: Survey, _size: int) -> Iterator[Points]:
    def shape(t: Points) -> tuple[float, ...]:
        return survey.measure("angle", *t), survey.measure("angle", t[1], t[0], t[2])

    yield from _matching(survey.all("triangle", 3), shape)
    for fact in survey.supposed:
        if fact.kind in ("congruent", "similar"):
            for order in permutations(range(3)):
                first, second = (tuple(fact.points[start + i] for i in order) for start in (0, 3))
                yield from (first + second, second + first)


def _hinged(survey: Survey, _size: int) -> Iterator[Points]:
    def arms(t: Points) -> tuple[float, ...]:
        return survey.measure("length", *t[:2]), survey.measure("length", *t[1:])

    return _matching(survey.all("triangle", 3), arms)


def _transversals(survey: Survey, _size: int) -> Iterator[Points]:
    layout = survey.layout
    for b, c in layout.segments:
        arms = [[end for end in layout.rays(point) if end not in layout.line(b, c)] for point in (b, c)]
        for a, d in product(*arms):
            parallel = abs(survey.figure.residual(Fact("parallel", (a, b, c, d)))) < TOLERANCE
            if parallel or survey.supposed:
                yield a, b, c, d


def _cuts(survey: Survey, *, beyond_apex: bool) -> Iterator[Points]:
    inner = survey.index("between", 3, (1, 2) if beyond_apex else (0, 2))
    place = 0 if beyond_apex else 1
    for a, b, c in survey.all("triangle", 3):
        for first, second in product(inner.get((a, b), ()), inner.get((a, c), ())):
            if (first[place], second[place]) in survey.layout.segments:
                yield a, b, c, first[place], second[place]


def _on_circles(survey: Survey, size: int) -> Iterator[Points]:
    return ((c.centre, *points) for c in survey.layout.circles for points in permutations(c.points, size - 1))


def _equal_chords(survey: Survey, _size: int) -> Iterator[Points]:
    for circle in survey.layout.circles:
        pairs = _matching(combinations(circle.points, 2), lambda chord: (survey.measure("length", *chord),))
        yield from ((circle.centre, *pair) for pair in pairs)


def _along(survey: Survey, _size: int) -> Iterator[Points]:
    return ((a, b, point) for (a, b), line in survey.layout.segments.items() for point in line)


def _angles_of(degrees: float) -> Callable[[Survey, int], Iterable[Points]]:
    def find(survey: Survey, _size: int) -> Iterator[Points]:
        angles = (trio for trio in survey.all("angle", 3) if trio[0] < trio[2])
        return (trio for trio in angles if abs(survey.measure("angle", *trio) - degrees) < 1e-4)

    return find


@dataclass(frozen=True, slots=True)
class Configuration:
    find: Callable[[Survey, int], Iterable[Points]]
    guarantees: str
    """Over the letters A, B, C… It is all that a theorem may rely on; the rest only narrows the search."""


CONFIGURATIONS: Mapping[str, Configuration] = {
    "segment": Configuration(_on_lines, "distinct AB"),
    "line": Configuration(lambda s, _: [(line[0], line[-1]) for line in s.layout.lines], "distinct AB"),
    "ray": Configuration(
        lambda s, _: [(a, b) for a in s.figure.points for b in s.layout.rays(a)], "distinct AB"
    ),
    "on_line": Configuration(_on_lines, "distinct ABC, collinear ABC"),
    "along": Configuration(_along, "distinct AB, collinear ABC"),
    "between": Configuration(_between, "between ABC"),
    "beyond": Configuration(
        lambda s, n: [t for t in s.all("between", n) if s.layout.ray(t[1], t[2]) == t[2]], "between ABC"
    ),
    "straight": Configuration(
        lambda s, n: [t for t in s.all("beyond", n) if s.layout.ray(t[1], t[0]) == t[0]], "between ABC"
    ),
    "angle": Configuration(lambda s, _: _corners(s, s.layout.rays), "distinct ABC"),
    "angle_over": Configuration(lambda s, _: _corners(s, s.neighbours), "distinct ABC"),
    "square_corner": Configuration(_angles_of(90), "distinct ABC"),
    "flat": Configuration(_angles_of(180), "distinct ABC"),
    "triangle": Configuration(_triangles, "triangle ABC"),
    "quadrilateral": Configuration(_quadrilaterals, "convex ABCD"),
    "alike": Configuration(_alike, "triangle ABC, triangle DEF"),
    "hinged": Configuration(_hinged, "triangle ABC, triangle DEF"),
    "transversal": Configuration(_transversals, "triangle ABC, triangle BCD"),
    "cut": Configuration(lambda s, _: _cuts(s, beyond_apex=False), "triangle ABC, between ADB, between AEC"),
    "hourglass": Configuration(
        lambda s, _: _cuts(s, beyond_apex=True), "triangle ABC, between DAB, between EAC"
    ),
    "circle": Configuration(_on_circles, ""),
    "equal_chords": Configuration(_equal_chords, "distinct BC, distinct DE"),
}
"""`beyond` and `straight` end at the ends of their line; `cut ABC DE` has D on AB and E on AC."""

NARROWINGS: Mapping[str, Callable[[Survey, Points], bool]] = {
    "ordered": lambda _, points: list(points) == sorted(set(points)),
    "unjoined": lambda survey, points: (points[0], points[1]) not in survey.layout.segments,
    "before": lambda _, points: sorted(points[:3]) < sorted(points[3:]),
    "other": lambda _, points: set(points[:3]) != set(points[3:]),
}
"""They only spare the search from repeats, and guarantee nothing."""


def guarantees(found: Fact) -> list[Fact]:
    """What must be true of a figure for the configuration to be in it."""
    if found.kind in NARROWINGS:
        return []
    if found.kind not in CONFIGURATIONS:
        return [found]
    names = dict(zip("ABCDEF", found.points, strict=False))
    parts = [
        pattern(text).renamed(names) for text in CONFIGURATIONS[found.kind].guarantees.split(", ") if text
    ]
    if found.kind in ("circle", "equal_chords"):
        centre, first, *others = found.points
        parts += [Fact("on_circle", (point, centre, first)) for point in others]
    if found.kind == "circle":
        parts.append(Fact("distinct", found.points))
    return parts

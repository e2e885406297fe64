"""Finds in the figure what a statement leaves unsaid: which angle ∠A is, which circle, which base."""

from collections.abc import Iterable, Mapping
from itertools import combinations, permutations

from stepmark.maths.geometry.facts import Fact, split_points
from stepmark.maths.geometry.layout import Circle, Layout
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.relations import RELATIONS
from stepmark.wording import Message


class ReadingError(ValueError):
    """A statement cannot be read; the message says what to write instead."""

    def __init__(self, entry: str, **values: str) -> None:
        super().__init__(entry)
        self.message = Message(f"geometry.{entry}", values)


class Objects:
    """`original` is the problem's own drawing, in which ∠A keeps its meaning whatever is added."""

    def __init__(self, layout: Layout, original: Layout) -> None:
        self.layout, self._original = layout, original
        self.guessed = False
        """Whether the look of the figure had to decide, as for the base of an isosceles triangle."""

    def angle(self, names: tuple[str, ...]) -> tuple[str, ...]:
        if len(names) == 3:
            return names
        name = "".join(names)
        if name in self.layout.angle_labels:
            return self.layout.angle_labels[name]
        if names != split_points(name) or len(names) != 1:
            raise ReadingError("unknown_angle", name=name)
        layout = self._original if name in self._original.figure.points else self.layout
        pairs = combinations(layout.rays(name), 2)
        angles = [(a, name, c) for a, c in pairs if not layout.is_between(a, name, c)]
        if len(angles) == 1:
            return angles[0]
        if not angles:
            raise ReadingError("unknown_angle", name=name)
        raise ReadingError("ambiguous_angle", name=name, choices=", ".join("∠" + "".join(a) for a in angles))

    def measure(self, written: Measure) -> Measure:
        kind, names = written
        if kind == "angle" or (kind == "length" and len(names) == 3):
            return Measure("angle", self.angle(names))
        if kind == "unknown" and names[0] in self.layout.angle_labels:
            return Measure("angle", self.layout.angle_labels[names[0]])
        sizes = {
            "length": (2,),
            "arc": (2, 3),
            "major_arc": (2, 3),
            "area": range(3, 9),
            "perimeter": range(3, 9),
        }
        if kind in sizes and len(names) not in sizes[kind]:
            raise ReadingError("not_a_measure", name="".join(names))
        return written

    def fact(self, meaning: str, named: Mapping[str, str]) -> list[Fact]:
        reader, letters = meaning.split()
        points = tuple(named.get(letter, "") for letter in letters)
        kind = named.get("kind", "").replace(" ", "_")
        match reader:
            case "bisects_angle":
                names = split_points(named["angle"]) or (named["angle"],)
                return [self._bisector(points, self._split_by(points, names) or self.angle(names))]
            case "cevian":
                return [self._cevian(kind, *points)]
            case "shape" | "isosceles_trapezoid":
                return [
                    self._best(kind or reader, (points[turn:] + points[:turn] for turn in range(4)), points)
                ]
            case "triangle_centre":
                return [Fact(kind, points)]
        special = getattr(self, f"_read_{reader}", None)
        facts: list[Fact] = special(*points) if special else [Fact(reader, points)]
        return facts

    def _best(self, kind: str, choices: Iterable[tuple[str, ...]], plain: tuple[str, ...] = ()) -> Fact:
        facts = [Fact(kind, points) for points in choices]
        if plain and len(RELATIONS[kind].orders) == 8:
            return Fact(kind, plain)
        self.guessed = True
        figure = self.layout.figure
        if not facts or not set(facts[0].points) <= figure.points.keys():
            raise ReadingError("name_the_objects")
        return min(facts, key=lambda fact: round(figure.failure(fact), 6))

    def _split_by(self, line: tuple[str, ...], names: tuple[str, ...]) -> tuple[str, ...] | None:
        """In "AC bisects ∠A", the only angle at A that AC runs inside."""
        figure, vertex = self._original.figure, names[0]
        if len(names) > 1 or vertex not in line or not set(line) <= set(figure.points):
            return None
        end = line[line[0] == vertex]
        angles = [(a, vertex, c) for a, c in combinations(self._original.rays(vertex), 2)]
        split = [angle for angle in angles if figure.satisfies(Fact("splits", (*angle, end)))]
        return split[0] if len(split) == 1 else None

    def _bisector(self, line: tuple[str, ...], angle: tuple[str, ...]) -> Fact:
        vertex = angle[1]
        ends = [point for point in (line if vertex in line else self.layout.line(*line)) if point != vertex]
        if vertex not in self.layout.line(*line):
            raise ReadingError("misses_vertex", line="".join(line), vertex=vertex)
        figure = self.layout.figure
        if ends[0] not in figure.points:
            return Fact("bisector", (*angle, ends[0]))
        ends += [point for point in self.layout.line(*line) if point != vertex]
        inside = [end for end in ends if figure.satisfies(Fact("splits", (*angle, end)))]
        return Fact("bisector", (*angle, (inside or ends)[0]))

    def _cevian(self, kind: str, apex: str, foot: str, *named: str) -> Fact:
        side, triangle = named[:2], named[2:]
        layout = self.layout
        if foot in triangle and apex not in triangle:
            apex, foot = foot, apex
        if all(triangle) and apex in triangle:
            side = tuple(point for point in triangle if point != apex)
        if all(side):
            return Fact(kind, (*((foot, apex) if apex in layout.line(*side) else (apex, foot)), *side))
        for top, bottom in ((apex, foot), (foot, apex)):
            joined = [
                point for point in layout.figure.points if (top, point) in layout.segments and point != bottom
            ]
            sides = [
                (b, c)
                for b, c in combinations(joined, 2)
                if (b, c) in layout.segments and top not in layout.line(b, c)
            ]
            if bottom in layout.figure.points:
                sides = [(b, c) for b, c in sides if bottom in layout.line(b, c)]
            if sides:
                return self._only_or_best(kind, [(top, bottom, b, c) for b, c in sides])
        raise ReadingError("name_the_objects")

    def _only_or_best(self, kind: str, choices: list[tuple[str, ...]]) -> Fact:
        return Fact(kind, choices[0]) if len(choices) == 1 else self._best(kind, choices)

    def _read_bisects_segment(self, p: str, q: str, a: str, b: str, middle: str) -> list[Fact]:
        crossing = middle or self.layout.crossing((p, q), (a, b))
        if not crossing:
            raise ReadingError("unnamed_crossing", first=p + q, second=a + b)
        on_line = [] if crossing in self.layout.line(p, q) else [Fact("collinear", (p, crossing, q))]
        return [Fact("midpoint", (crossing, a, b)), *on_line]

    def _read_midsegment(self, d: str, e: str, *triangle: str) -> list[Fact]:
        if all(triangle):
            return [self._best("midsegment", ((d, e, *order) for order in permutations(triangle)))]
        sides = [
            [pair for pair in self.layout.segments if self.layout.is_between(pair[0], p, pair[1])]
            for p in (d, e)
        ]
        choices = [(d, e, a, b, c) for a, b in sides[0] for apex, c in sides[1] if a == apex and b != c]
        return [self._best("midsegment", choices)]

    def _read_trapezoid_midsegment(self, e: str, f: str, *corners: str) -> list[Fact]:
        turned = ((e, f, *corners[turn:], *corners[:turn]) for turn in range(4))
        return [self._best("trapezoid_midsegment", turned)]

    def _from_vertex(self, kind: str, corners: tuple[str, ...], vertex: str) -> list[Fact]:
        turned = [corners[turn:] + corners[:turn] for turn in range(3)]
        return [self._only_or_best(kind, [order for order in turned if vertex in ("", order[0])])]

    def _read_isosceles(self, *points: str) -> list[Fact]:
        return self._from_vertex("isosceles", points[:3], points[3])

    def _read_isosceles_on(self, *points: str) -> list[Fact]:
        apex = "".join(point for point in points[:3] if point not in points[3:])
        return self._from_vertex("isosceles", points[:3], apex)

    def _read_right_triangle(self, *points: str) -> list[Fact]:
        return self._from_vertex("right_triangle", points[:3], points[3])

    def _read_on_line(self, point: str, a: str, b: str) -> list[Fact]:
        return [] if point in (a, b) else [Fact("collinear", (a, point, b))]

    def _read_collinear(self, *points: str) -> list[Fact]:
        return [Fact("collinear", points)] if len(set(points)) == 3 else []

    def _circle(self, centre: str, *near: str) -> Circle:
        circles = [circle for circle in self.layout.circles if centre in ("", circle.centre)]
        touching = [len(set(near) & set(circle.points)) for circle in circles]
        best = [circle for circle, count in zip(circles, touching, strict=True) if count == max(touching)]
        if len(best) != 1:
            raise ReadingError("which_circle" if best else "no_circle")
        return best[0]

    def _read_on_circle(self, point: str, centre: str) -> list[Fact]:
        circle = self._circle(centre, point)
        other = next((other for other in circle.points if other != point), None)
        return [Fact("on_circle", (point, circle.centre, other))] if other else []

    def _read_radius(self, a: str, b: str) -> list[Fact]:
        is_centre = any(circle.centre == a for circle in self.layout.circles)
        return self._read_on_circle(b, a) if is_centre else self._read_on_circle(a, b)

    def _read_centre(self, centre: str) -> list[Fact]:
        circles = [circle for circle in self.layout.circles if circle.centre == centre]
        if not circles:
            raise ReadingError("no_circle")
        return self._read_on_circle(circles[0].points[-1], centre)

    def _read_diameter(self, a: str, b: str, centre: str) -> list[Fact]:
        circle = self._circle(centre, a, b)
        outside = [
            Fact("on_circle", (p, circle.centre, circle.points[0])) for p in (a, b) if p not in circle.points
        ]
        return [Fact("diameter", (a, b, circle.centre)), *outside]

    def _read_tangent(self, p: str, q: str, touch: str, centre: str) -> list[Fact]:
        line = [touch] if touch else self.layout.line(p, q)
        circle = self._circle(centre, *line)
        shared = [point for point in line if point in circle.points] or [touch]
        if not shared[0]:
            raise ReadingError("name_the_touch", line=p + q)
        outside = [] if shared[0] in circle.points else self._read_on_circle(shared[0], circle.centre)
        return [Fact("tangent", (p, q, shared[0], circle.centre)), *outside]

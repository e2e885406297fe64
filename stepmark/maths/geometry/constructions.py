"""Auxiliary constructions: what "draw AD, the bisector of ∠A" says, and where D then is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import prod
from random import Random

import numpy as np

from stepmark.maths.geometry.facts import POINT, Fact
from stepmark.maths.geometry.figure import ARRANGEMENTS, TOLERANCE, Figure, side
from stepmark.maths.geometry.layout import Layout
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.relations import incidences, unfolded
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.solver import settle, shaken

_STARTS = 14
_P, _L = f"({POINT})", f"({POINT}{POINT})"
"""A group for a point, and one for a line."""
_MEETS = rf",? (?:to |which |it |and )?meet (?:extension of )?{_L}(?: extended)? (?:at|in) {_P}"
_VERB = re.compile(rf"^(?:so |we )?(?:let|draw|join|extend)\b|^(?:through|from) {POINT},? draw|is extended")
_REWRITES = [
    # The verb comes first, and is then dropped
    (rf"^(?:so |we )?{_L} is extended", r"extend \1"),
    (rf"^(through|from) {_P},? draw (.*?) ?([∥⊥].*)", r"\3 \1 \2 \4"),
    (r"^(?:so |we )?(?:let|draw|join)\b ?(?:auxiliary )?", ""),
    # Extend BC to D: B-C-D
    (rf"extend {_L} and {_L} (?:to |with they |until they )?meet", r"\1 and \2 meet"),
    (rf"extend {_L}(?: (?:beyond|past|through) {POINT})?{_MEETS}", r"\1 meet \2 at \3"),
    (rf"extend {_P}{_P} (?:beyond|past|through) \1 to {_P}", r"\2-\1-\3"),
    (
        rf"extend {_P}{_P}(?: (?:beyond|past|through) {POINT})?(?: by its own length) to {_P}",
        r"\2 midpoint \1\3",
    ),
    (rf"extend {_P}{_P}(?: (?:beyond|past|through) {POINT})? to {_P}", r"\1-\2-\3"),
    # The line through C ∥ AB meets AD at E: CE ∥ AB, E on AD
    (rf"^(?:line )? ?(?:through|from) {_P},? ([∥⊥]) {_L}{_MEETS}", r"\1\5 \2 \3, \5 on \4"),
    (rf"^(?:line )?([∥⊥]) {_L} (?:through|from) {_P}{_MEETS}", r"\3\5 \1 \2, \5 on \4"),
    # The bisector of ∠A meets BC at D: AD bisects ∠A, D on BC
    (rf"^bisector of (∠(?:{POINT})?{_P}(?:{POINT})?){_MEETS}", r"\2\4 bisects \1, \4 on \3"),
    # The perpendicular from A to BC, with foot D: AD ⊥ BC
    (
        rf"^(?:perpendicular|altitude) from {_P} (?:to|on|onto) {_L},? (?:at|with foot|meet \2 at) {_P}",
        r"\1\3 ⊥ \2",
    ),
    (rf"^perpendicular {_L}(?: from {POINT})? (?:to|on|onto) {_L}", r"\1 ⊥ \2"),
    (rf"^{_L},? (?:is )?(?:perpendicular|altitude) from {POINT} (?:to|on|onto) {_L}", r"\1 ⊥ \2"),
    # EF ∥ AB through C: E-C-F, EF ∥ AB
    (rf"^{_L}(?:,| is|, is)? ([∥⊥]) {_L},? (?:through|from) {_P}", r"\1 through \4 \2 \3"),
    (rf"^{_P}{_P}(?: is)?(?: line)? (?:through|from) (?:\1|\2),? ([∥⊥])", r"\1\2 \3"),
    (rf"^{_P}{_P}(?: is)?(?: line)? through {_P},? ([∥⊥])", r"\1-\3-\2, \1\2 \4"),
    # AD, the bisector of ∠A: AD bisector of ∠A
    (rf"^{_L}, (?=bisector|median|altitude|perpendicular|diameter|[∥⊥])", r"\1 "),
    (rf"^{_P}, (?=midpoint)", r"\1 "),
    (rf"^{_L} (diameter|tangent)", r"\1 is \2"),
    (rf"^{POINT}(?:{POINT})? with ", ""),
    (r" bisecting ", " bisects "),
    # … to meet BC at D: …, D on BC
    (_MEETS.replace("(?:to |which |it |and )?", "(?:to |which |it |and )"), r", \2 on \1"),
    (rf"(?<=[∥⊥] )({POINT}{POINT}){_MEETS}", r"\1, \3 on \2"),
    (rf"(∠(?:{POINT})+){_MEETS}", r"\1, \3 on \2"),
]
_SEGMENTS = re.compile(
    rf"(?:(?:diagonals?|radius|radii|chords?|and|,) ?|{POINT}(?: to | and | with )?{POINT} ?)+"
)
"""`AC and BD`, `A to C` or `diagonal AC`."""


def is_construction(text: str) -> bool:
    return _VERB.search(text) is not None


def as_statement(text: str) -> str:
    """What will be true once the construction is done."""
    for old, new in _REWRITES:
        text = re.sub(old, new, text)
    return text.strip()


def only_joins(statement: str) -> bool:
    return _SEGMENTS.fullmatch(statement) is not None


def _freedom_taken(fact: Fact) -> int:
    return sum(part.kind not in ARRANGEMENTS and part.kind != ">" for part in unfolded(fact))


def defining(facts: Sequence[Fact], new: Sequence[str], layout: Layout) -> list[Fact]:
    """A new point can be given two properties. More must be proved, or it could assume the goal."""
    chosen: list[Fact] = []
    for fact in facts:
        about = [point for point in new if point in fact.named_points]
        rivals = [other for other in chosen if set(other.named_points) & set(new) <= set(about)]
        ends_diameter = fact.kind == "on_circle" and any(other.kind == "diameter" for other in rivals)
        if about and (ends_diameter or sum(map(_freedom_taken, (*rivals, fact))) <= 2 * len(about)):
            chosen.append(fact)
    if len(chosen) == 1 == _freedom_taken(chosen[0]) and len(new) == 1:
        chosen += _natural_end(chosen[0], new[0], layout)
    return chosen


def _natural_end(fact: Fact, point: str, layout: Layout) -> list[Fact]:
    """A perpendicular ends at its foot, and a bisector on the opposite side."""
    if fact.kind == "perpendicular":
        own, other = sorted((fact.points[:2], fact.points[2:]), key=lambda pair: point not in pair)
        if point not in other and not set(own) & set(layout.line(*other)):
            return [Fact("collinear", (other[0], point, other[1]))]
    if fact.kind == "bisector" and fact.points[3] == point:
        a, vertex, c, _ = fact.points
        ends = ((a, c), (layout.ray(vertex, a), layout.ray(vertex, c)))
        return [Fact("collinear", (pair[0], point, pair[1])) for pair in ends if pair in layout.segments][:1]
    return []


def placements(scene: Scene, facts: Sequence[Fact], new: Sequence[str]) -> list[Layout]:
    """One drawing for each arrangement that the new points can take, the most natural first."""
    random, figure = Random(0), scene.layout.figure
    centre = sum(figure.points.values()) / len(figure.points)
    start = Figure({**figure.points, **dict.fromkeys(new, centre)}, figure.unknowns)
    found: dict[tuple[int, ...], Figure] = {}
    for attempt in range(_STARTS):
        if placed := settle(shaken(start, 0.3 + attempt / 10, random, new), facts, new):
            found.setdefault(_sides(scene.layout, placed, new), placed)
    triples = [Fact("in_order", triple) for fact in facts for triple in incidences(fact)]
    ranked = sorted(found.values(), key=lambda placed: -sum(map(placed.satisfies, triples)))
    return [drawn(replace(scene.layout, figure=placed), facts) for placed in ranked]


def _sides(layout: Layout, figure: Figure, new: Sequence[str]) -> tuple[int, ...]:
    at = figure.points
    return tuple(side(at[line[0]], at[line[-1]], at[point]) for line in layout.lines for point in new)


def drawn(layout: Layout, facts: Sequence[Fact]) -> Layout:
    """With the points put on the lines and circles that the facts name."""
    circles = list(layout.circles)
    for point, centre, other in (fact.points for fact in facts if fact.kind == "on_circle"):
        for place, circle in enumerate(circles):
            if circle.centre == centre and other in circle.points and point not in circle.points:
                circles[place] = replace(circle, points=(*circle.points, point))
    return replace(layout, circles=tuple(circles)).with_lines(t for fact in facts for t in incidences(fact))


def extended(scene: Scene, layout: Layout, facts: Sequence[Fact], new: Sequence[str]) -> Scene | None:
    """The construction in every figure. None if some figure has no room for it."""
    random = Random(0)
    figures = [next(_carried(layout, figure, facts, new, random), None) for figure in scene.figures[1:]]
    placed = [figure for figure in figures if figure]
    return Scene(layout, (layout.figure, *placed)) if len(placed) == len(figures) else None


def _carried(
    layout: Layout, figure: Figure, facts: Sequence[Fact], new: Sequence[str], random: Random
) -> Iterator[Figure]:
    model = layout.figure.points
    basis = np.array([[model[name].real, model[name].imag, 1] for name in figure.points])
    affine = np.linalg.lstsq(basis, np.array(list(figure.points.values())), rcond=None)[0]
    guess = {name: complex(np.array([model[name].real, model[name].imag, 1]) @ affine) for name in new}
    start, wanted = Figure({**figure.points, **guess}, figure.unknowns), _sides(layout, layout.figure, new)
    others = []
    for strength in (0.06, 0.04, 0.02, 0.01, 0.1, 0.3, 0.6):
        if placed := settle(shaken(start, strength, random, new), facts, new):
            if _sides(layout, placed, new) == wanted:
                yield placed
            others.append(placed)
    yield from others


def with_unknown(scene: Scene, fact: Fact, unknown: Measure) -> Scene | None:
    """The scene in which the equation, such as ∠A = 2x, defines the unknown."""
    if fact.kind != "=" or any(monomial.count(unknown) > 1 for monomial, _ in fact.terms):
        return None
    figures = []
    for figure in scene.figures:
        at = [replace(figure, unknowns={**figure.unknowns, unknown.points[0]: value}) for value in (0.0, 1.0)]
        zero, one = (sum(c * prod(map(f.value, monomial)) for monomial, c in fact.terms) for f in at)
        if abs(one - zero) < TOLERANCE:
            return None
        figures.append(replace(figure, unknowns={**figure.unknowns, unknown.points[0]: zero / (zero - one)}))
    return Scene(replace(scene.layout, figure=figures[0]), tuple(figures))


def all_joined(scene: Scene) -> Scene:
    return Scene(scene.layout.with_lines(combinations(scene.layout.figure.points, 2)), scene.figures)

"""What is to be found, and every figure that the givens allow."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from random import Random

from services.proof_check.geometry.calculating.arithmetic import is_close, shown
from services.proof_check.geometry.calculating.quantities import Quantities, triangles
from services.proof_check.geometry.preparation import Prepared, read_for_author
from services.proof_check.geometry.units import DEGREE, Unit, lengths_in, spaced, written_units
from services.proof_check.unusable import UnusableError
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.layout import Layout
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.solver import Arrangement, settle, shaken
from stepmark.maths.geometry.writing import segments_of
from stepmark.maths.rounding import Accuracy

_SAME = 1e-5
_MOST_CASES = 4
_MOST_SWINGS = 36


@dataclass(frozen=True, slots=True)
class Sought:
    item: int
    name: str
    measure: Measure
    values: tuple[float, ...]
    """Several in an ambiguous case."""
    accuracy: str | None
    unit: Unit | None
    """None where a plain number is asked for."""

    @property
    def rounding(self) -> Accuracy | None:
        return Accuracy.named(self.accuracy) if self.accuracy else None

    def with_unit(self, number: str) -> str:
        return f"{number}{' ' * bool(self.unit and self.unit.power)}{self.unit or ''}"


@dataclass(frozen=True, eq=False)
class Survey:
    prepared: Prepared
    scene: Scene
    cases: tuple[tuple[int, ...], ...]
    """The places in the scene of the figures of each case."""
    sought: tuple[Sought, ...]
    letters: Mapping[str, Measure]
    """What the problem's own letters stand for."""
    lengths: tuple[str, ...]
    """The units of the givens. The figures are in the first."""
    known: frozenset[Measure]
    numbers: frozenset[float]
    """Those of the givens, which are exact."""


@lru_cache(maxsize=32)
def survey(prepared: Prepared) -> Survey:
    problem, layout = prepared.problem, prepared.scene.layout
    facts = [layout.canonical(claim.fact) for claim in prepared.given_claims]
    _check_units(prepared)
    letters, units = _letters(prepared), tuple(lengths_in(problem.given))
    known = frozenset(fact.measures[0] for fact in facts if fact.kind == "=" and len(fact.measures) == 1)
    keys = [f"items.{item}.find" if problem.items else "find" for item in range(len(problem.tasks))]
    asked = {
        item: _asked(keys[item], task.find, prepared, letters, known)
        for item, task in enumerate(problem.tasks)
        if task.find
    }
    cases = _cases(prepared.scene, facts, {keys[item]: measure for item, measure in asked.items()})
    figures = [figure for case in cases for figure in case]
    drawn = segments_of(Fact("=", terms=(((measure,), 1),)) for measure in asked.values())
    scene, sought = Scene(layout.with_lines(drawn), tuple(figures)), []
    for item, measure in asked.items():
        task = problem.tasks[item]
        values = _distinct([case[0].value(measure) for case in cases])
        if len(values) > 1 and not problem.ambiguous:
            message = (
                f"The givens allow several figures, in which this is {' or '.join(map(shown, values))}. "
                "Add a given such as “∠ABC is acute”, or set `ambiguous: true` to ask for every value."
            )
            raise UnusableError(keys[item], message)
        unit = _unit(measure, Quantities(scene, "en").of(measure).power, units)
        sought.append(
            Sought(item, task.find.strip(), measure, values, task.accuracy or problem.accuracy, unit)
        )
    places = iter(range(len(figures)))
    numbers = frozenset(
        map(float, re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", ".", " ".join(problem.given))))
    )
    in_cases = tuple(tuple(next(places) for _ in case) for case in cases)
    return Survey(prepared, scene, in_cases, tuple(sought), letters, units, known, numbers)


def _check_units(prepared: Prepared) -> None:
    quantities = Quantities(prepared.scene, "en")
    for index, (text, claims) in enumerate(zip(prepared.problem.given, prepared.givens, strict=True)):
        units = [written.unit for written in written_units(spaced(text))]
        if len(units) == len(claims) == 1 and claims[0].wording == "solved":
            quantity = quantities.of(claims[0].fact.measures[0])
            if quantity.power != units[0].power and (quantity.power or quantity.is_angle):
                remedy = "Write a length in cm or m, an area in cm² or m², and an angle in degrees."
                raise UnusableError(f"given.{index}", f"The unit {units[0]} does not fit. {remedy}")


def _unit(measure: Measure, power: int, units: Sequence[str]) -> Unit | None:
    if measure.kind in ("angle", "arc"):
        return DEGREE
    return Unit(units[0], power) if power and units else None


def _letters(prepared: Prepared) -> dict[str, Measure]:
    """After `BC = x`, the two are one quantity; after `BC = x cm`, x is a plain number."""
    layout = prepared.scene.layout
    letters = {name: Measure("unknown", (name,)) for name in layout.figure.unknowns}
    for text, claims in zip(prepared.problem.given, prepared.givens, strict=True):
        for fact in (layout.canonical(claim.fact) for claim in claims):
            if fact.kind == "=" and sorted((len(m), c) for m, c in fact.terms) == [(1, -1), (1, 1)]:
                measure, letter = sorted(fact.measures, key=lambda one: one.kind == "unknown")
                if letter.kind == "unknown" != measure.kind and not re.search("°|[a-z] +[a-z]", text):
                    letters[letter.points[0]] = measure
    return letters | {name: layout.measure(Measure("angle", at)) for name, at in layout.angle_labels.items()}


def _asked(
    key: str, text: str, prepared: Prepared, letters: Mapping[str, Measure], known: frozenset[Measure]
) -> Measure:
    layout = prepared.scene.layout
    remedy = "Name one quantity, such as BC, ∠ABC, area ABC, perimeter ABCD or a letter of the givens."
    try:
        [claims], _ = read_for_author([key], [f"{text} = 1"], layout)
    except UnusableError as error:
        [fault] = error.faults
        raise UnusableError(key, remedy if "cannot be read" in fault.message else fault.message) from None
    if len(claims) != 1 or claims[0].wording != "solved":
        raise UnusableError(key, remedy)
    measure = layout.measure(claims[0].fact.measures[0])
    if measure.kind == "unknown":
        if measure.points[0] not in letters:
            raise UnusableError(key, f"No given says what {text} is. Add one, such as BC = {text}.")
        measure = letters[measure.points[0]]
    if measure in known:
        raise UnusableError(key, "This is already given. Ask for something that must be worked out.")
    return measure


def _cases(scene: Scene, givens: Sequence[Fact], asked: Mapping[str, Measure]) -> list[list[Figure]]:
    """The figures of a case differ only in what the givens leave free."""
    conditions, random = [*scene.layout.conditions(), *givens], Random(0)
    first = scene.figures[0]
    nearby = [figure for _ in range(3) if (figure := settle(shaken(first, 0.01, random), conditions))]
    for key, measure in asked.items():
        if not all(is_close(figure.value(measure), first.value(measure), _SAME) for figure in nearby):
            raise UnusableError(key, "The givens do not determine this. Add a length or an angle.")
    cases: list[list[Figure]] = []
    for figure in (first, *scene.figures[:0:-1], *_other_figures(scene.layout, conditions, random)):
        if case := next((case for case in cases if _same_shape(figure, case[0], nearby, first)), None):
            case += [figure] if len(case) < 3 and not _congruent(figure, case[0]) else []
        elif len(cases) < _MOST_CASES:
            cases.append([figure])
    return cases


def _lengths(figure: Figure) -> list[float]:
    return [abs(a - b) for a, b in permutations(figure.points.values(), 2)]


def _congruent(figure: Figure, other: Figure) -> bool:
    return all(is_close(a, b, _SAME) for a, b in zip(_lengths(figure), _lengths(other), strict=True))


def _same_shape(figure: Figure, other: Figure, nearby: Sequence[Figure], first: Figure) -> bool:
    """Whether they agree in every length and angle that the givens fix."""
    names = list(figure.points)[:10]
    measures = [Measure("length", pair) for pair in permutations(names, 2) if pair[0] < pair[1]]
    measures += [Measure("angle", three) for three in permutations(names, 3) if three[0] < three[2]]
    differing = (m for m in measures if abs(figure.value(m) - other.value(m)) > 1e-4 * (1 + figure.value(m)))
    return not any(all(is_close(near.value(m), first.value(m), _SAME) for near in nearby) for m in differing)


def _other_figures(layout: Layout, conditions: Sequence[Fact], random: Random) -> Iterator[Figure]:
    """A side that is given by its length alone may swing across to a second place on its base."""
    figure = layout.figure
    arrangement = Arrangement.of(layout, figure, 0.01, joined=True)
    starts = []
    for a, b, c in (order for corners in triangles(layout, figure) for order in permutations(corners)):
        base, end, apex = (figure.points[name] for name in (a, b, c))
        along = 2 * ((apex - base) / (end - base)).real - 1
        if along > 1e-3:
            starts.append(replace(figure, points={**figure.points, b: base + along * (end - base)}))
    for start in (*starts[:_MOST_SWINGS], *(shaken(figure, 0.3, random) for _ in range(6))):
        if (other := settle(start, conditions)) and arrangement.kept_in(other, 0.01):
            yield other


def _distinct(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(
        one for place, one in enumerate(values) if not any(is_close(one, v, _SAME) for v in values[:place])
    )

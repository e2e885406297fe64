"""Finds every way in which the theorems apply to a scene."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import prod
from string import ascii_uppercase
from typing import TypeAlias, TypeVar

from stepmark.maths.geometry.configurations import CONFIGURATIONS, Points, Survey
from stepmark.maths.geometry.facts import Fact, comparison
from stepmark.maths.geometry.figure import RESIDUALS, TOLERANCE
from stepmark.maths.geometry.layout import NoSuchObjectError
from stepmark.maths.geometry.plans import Stage, picker, plan_of, shape_letters, shape_of
from stepmark.maths.geometry.polynomials import SYMBOLS, Measure, Term
from stepmark.maths.geometry.relations import unfolded
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import Form, Theorem, theorems, topics

_MATCH_BUDGET = 1_500_000
"""Placings of a configuration tried for one scene."""

_K = TypeVar("_K")
_V = TypeVar("_V")
_Test: TypeAlias = Callable[[Points], bool]


class _Table(dict[_K, _V]):
    """Works each entry out once, so that the inner loops are plain look-ups."""

    def __init__(self, work: Callable[[_K], _V]) -> None:
        self._work = work

    def __missing__(self, key: _K) -> _V:
        value = self[key] = self._work(key)
        return value


class Matcher:
    def __init__(self, scene: Scene, supposed: Iterable[Fact] = ()) -> None:
        self._survey = Survey(scene, supposed)
        self._scene = scene
        self._budget = _MATCH_BUDGET
        self._values: _Table[str, _Table[Points, float]] = _Table(
            lambda kind: _Table(lambda points: scene.generic.value(Measure(kind, points)))
        )
        self._plausible: _Table[Fact, _Table[Points, bool]] = _Table(lambda shape: _Table(self._test(shape)))
        self._passes: _Table[str, _Table[Points, bool]] = _Table(
            lambda kind: _Table(partial(self._survey.passes, kind))
        )
        self._measures: _Table[str, _Table[Points, Measure]] = _Table(
            lambda kind: _Table(lambda points: scene.layout.measure(Measure(kind, points)))
        )
        self._facts: _Table[Fact, _Table[Points, Fact | None]] = _Table(
            lambda shape: _Table(self._grounding(shape))
        )
        self._comparisons: _Table[tuple[str, tuple[Term, ...]], Fact] = _Table(lambda key: comparison(*key))
        self._true: dict[Fact, Fact | None] = {fact: fact for fact in self._survey.supposed}

    @property
    def is_spent(self) -> bool:
        return self._budget < 0

    def steps(self, theorem: Theorem, form: Form) -> Iterator[Step]:
        plan, seen = plan_of(form), set()
        premises = [(self._facts[shape], pick) for shape, pick in plan.premises]
        conclusions = [(self._facts[shape], pick) for shape, pick in plan.conclusions]
        for binding in self._bindings(plan.stages):
            needed = tuple([fact for facts, pick in premises if (fact := facts[pick(binding)])])
            if len(needed) < len(premises):
                continue
            # Each true fact is one object, and its identity is far quicker to hash.
            identities = frozenset(map(id, needed))
            for facts, pick in conclusions:
                fact = facts[pick(binding)]
                if fact is None or fact.kind == "same" or id(fact) in identities:
                    continue
                if (key := (id(fact), identities)) not in seen:
                    seen.add(key)
                    yield Step(fact, theorem, needed, form, binding)

    def _bindings(self, stages: Sequence[Stage]) -> list[Points]:
        """Stage by stage over all the bindings at once."""
        survey, bindings = self._survey, [tuple[str, ...]()]
        for stage in stages:
            known, new = stage.known_points, stage.new_points
            placed: Iterable[Points]
            if stage.kind in CONFIGURATIONS:
                index = survey.index(stage.kind, stage.size, stage.known)
                placings = [index.get(known(binding), ()) for binding in bindings]
                self._budget -= sum(map(len, placings))
                pairs = () if self.is_spent else zip(bindings, placings, strict=True)
                placed = (binding + new(points) for binding, found in pairs for points in found)
            else:
                passes = self._passes[stage.kind]
                placed = [binding for binding in bindings if passes[known(binding)]]
            for shape, pick in () if survey.supposed else stage.tests:
                holds = self._plausible[shape]
                placed = [binding for binding in placed if holds[pick(binding)]]
            if not (bindings := list(placed)):
                break
        return bindings

    def _test(self, shape: Fact) -> _Test:
        """A quick look at one generic figure."""
        letters, figure = shape_letters(shape), self._scene.generic
        if shape.terms:
            return self._comparison(shape)
        parts = _unfolded(shape.kind, len(shape.points))
        if len(parts) == 1 and parts[0].kind == shape.kind:
            pick, residual, at = picker(shape.points, letters), RESIDUALS.get(shape.kind), figure.points
            if residual:
                return lambda points: abs(residual(*map(at.get, pick(points)))) < TOLERANCE
            return lambda points: figure.satisfies(Fact(shape.kind, pick(points)))
        names = dict(zip(ascii_uppercase, shape.points, strict=False))
        named = (part.renamed(names) for part in parts)
        tests = [(self._plausible[shape_of(part)], picker(part.named_points, letters)) for part in named]
        return lambda points: all(holds[pick(points)] for holds, pick in tests)

    def _comparison(self, shape: Fact) -> _Test:
        letters, value = shape_letters(shape), self._scene.generic.value
        terms = [
            (
                c * prod(value(m) for m in monomial if m.kind in SYMBOLS),
                [
                    (self._values[m.kind], picker(m.points, letters))
                    for m in monomial
                    if m.kind not in SYMBOLS
                ],
            )
            for monomial, c in shape.terms
        ]

        def holds(points: Points) -> bool:
            total = size = 0.0
            for coefficient, factors in terms:
                term = coefficient
                for values, pick in factors:
                    term *= values[pick(points)]
                total += term
                size += abs(term)
            return abs(total) < TOLERANCE * size if shape.kind == "=" else total > 0

        return holds

    def _grounding(self, shape: Fact) -> Callable[[Points], Fact | None]:
        """From some points to the fact about them, if it is true."""
        named = self._equation(shape) if shape.terms else self._relation(shape)
        is_tested = not self._survey.supposed and "arc" not in topics(shape)

        def ground(points: Points) -> Fact | None:
            try:
                return self._if_true(named(points), is_tested=is_tested)
            except NoSuchObjectError:
                return None

        return ground

    def _relation(self, shape: Fact) -> Callable[[Points], Fact]:
        pick, canonical = picker(shape.points, shape_letters(shape)), self._scene.layout.canonical
        return lambda points: canonical(Fact(shape.kind, pick(points)))

    def _equation(self, shape: Fact) -> Callable[[Points], Fact]:
        """`Layout.canonical`, with each measure named once for the whole scene."""
        letters = shape_letters(shape)
        terms = [
            (
                c,
                [m for m in monomial if m.kind in SYMBOLS],
                [
                    (self._measures[m.kind], picker(m.points, letters))
                    for m in monomial
                    if m.kind not in SYMBOLS
                ],
            )
            for monomial, c in shape.terms
        ]

        def named(points: Points) -> Fact:
            written = []
            for coefficient, constants, factors in terms:
                monomial = constants + [measures[pick(points)] for measures, pick in factors]
                written.append((tuple(sorted(monomial)), coefficient))
            return self._comparisons[shape.kind, tuple(written)]

        return named

    def _if_true(self, fact: Fact, *, is_tested: bool) -> Fact | None:
        if fact not in self._true:
            is_true = _is_proper(fact) and (is_tested or self._scene.generic.satisfies(fact))
            self._true[fact] = fact if is_true else None
        return self._true[fact]


@cache
def _unfolded(kind: str, size: int) -> tuple[Fact, ...]:
    """Equations first: they fail soonest."""
    parts = unfolded(Fact(kind, tuple("ABCDEF"[:size])))
    return tuple(sorted(parts, key=lambda part: part.kind not in ("=", "parallel", "perpendicular")))


def _is_proper(fact: Fact) -> bool:
    """A line is not parallel to itself, and four points on a circle are four."""
    return fact.kind not in ("parallel", "cyclic") or len(set(fact.points)) == 4


@dataclass(frozen=True, slots=True, eq=False)
class Applications:
    """All the steps that the theorems allow in a scene."""

    steps: tuple[Step, ...]
    """Those that any proof may use."""
    yielding: Mapping[Fact, Sequence[Step]]
    """Shortcuts too."""
    by_theorem: Mapping[str, Sequence[Step]]
    supplied: tuple[Fact, ...]
    """What the drawing shows, so that nobody need write it."""
    is_complete: bool


def applications(scene: Scene, about: frozenset[str], forbidden: frozenset[str]) -> Applications:
    matcher = Matcher(scene)
    by_theorem = {
        key: [
            step
            for form in theorem.forms
            if topics(*form.conclusions, *(() if form.only_when_cited else form.premises)) <= about
            for step in matcher.steps(theorem, form)
        ]
        for key, theorem in theorems().items()
        if key not in forbidden
    }
    supplied = tuple(step.fact for step in by_theorem.pop("figure"))
    yielding: dict[Fact, list[Step]] = {}
    everything = [step for steps in by_theorem.values() for step in steps]
    for step in everything:
        yielding.setdefault(step.fact, []).append(step)
    ordinary = tuple(step for step in everything if not step.only_when_cited)
    return Applications(ordinary, yielding, by_theorem, supplied, not matcher.is_spent)

"""Finds every way in which the theorems apply to a scene."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod
from typing import TypeAlias

from stepmark.maths.geometry.configurations import CONFIGURATIONS, Points, Survey
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import TOLERANCE
from stepmark.maths.geometry.layout import NoSuchObjectError
from stepmark.maths.geometry.polynomials import SYMBOLS, Measure
from stepmark.maths.geometry.relations import unfolded
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import Form, Theorem, theorems, topics

MATCH_BUDGET = 1_500_000
"""Placings of a configuration tried for one scene."""

Binding: TypeAlias = dict[str, str]


@dataclass(frozen=True, slots=True)
class _Stage:
    """One configuration of a form, and the facts that can be tested as soon as it is placed."""

    kind: str
    letters: Points
    known: tuple[int, ...]
    tests: tuple[Fact, ...]


@cache
def _stages(form: Form) -> tuple[_Stage, ...]:
    placed: set[str] = set()
    waiting, stages = [*form.premises, *form.conclusions], []
    for kind, letters, _ in form.figure:
        known = tuple(place for place, letter in enumerate(letters) if letter in placed)
        placed.update(letters)
        ready = [fact for fact in waiting if placed.issuperset(fact.named_points)]
        waiting = [fact for fact in waiting if fact not in ready]
        # Arcs have no value until their circle is known, so they wait for the exact test.
        stages.append(_Stage(kind, letters, known, tuple(f for f in ready if "arc" not in topics(f))))
    return tuple(stages)


class Matcher:
    def __init__(self, scene: Scene, supposed: Iterable[Fact] = ()) -> None:
        self._survey = Survey(scene, supposed)
        self._scene = scene
        self._budget = MATCH_BUDGET
        self._values: dict[tuple[str, Points], float] = {}
        self._plausible: dict[tuple[str, Points], bool] = {}
        self._facts: dict[tuple[int, Points], Fact | None] = {}
        self._true: dict[Fact, Fact | None] = {fact: fact for fact in self._survey.supposed}

    @property
    def is_spent(self) -> bool:
        return self._budget < 0

    def steps(self, theorem: Theorem, form: Form) -> Iterator[Step]:
        letters = {id(fact): fact.named_points for fact in (*form.premises, *form.conclusions)}
        seen = set()
        for binding in self._bindings(_stages(form), {}):
            premises = [self._ground(fact, letters[id(fact)], binding) for fact in form.premises]
            if None in premises:
                continue
            needed = tuple(fact for fact in premises if fact)
            for conclusion in form.conclusions:
                fact = self._ground(conclusion, letters[id(conclusion)], binding)
                if fact is None or fact.kind == "same" or fact in needed:
                    continue
                if (key := (fact, frozenset(needed))) not in seen:
                    seen.add(key)
                    yield Step(fact, theorem, needed, form, tuple(binding.items()))

    def _bindings(self, stages: Sequence[_Stage], binding: Binding) -> Iterator[Binding]:
        if not stages:
            yield binding
            return
        stage, later = stages[0], stages[1:]
        known = tuple([binding[stage.letters[place]] for place in stage.known])
        if stage.kind in CONFIGURATIONS:
            placings = self._survey.index(stage.kind, len(stage.letters), stage.known).get(known, [])
        else:
            placings = [known] if self._survey.passes(stage.kind, known) else []
        self._budget -= len(placings)
        for points in () if self.is_spent else placings:
            placed = binding | dict(zip(stage.letters, points, strict=True))
            if self._survey.supposed or all(self._may_hold(fact, placed) for fact in stage.tests):
                yield from self._bindings(later, placed)

    def _may_hold(self, fact: Fact, binding: Binding) -> bool:
        """A quick look at one generic figure."""
        if fact.terms:
            values = [c * prod([self._value(m, binding) for m in monomial]) for monomial, c in fact.terms]
            return (
                abs(sum(values)) < TOLERANCE * sum(map(abs, values)) if fact.kind == "=" else sum(values) > 0
            )
        key = fact.kind, tuple([binding[letter] for letter in fact.points])
        if key not in self._plausible:
            self._plausible[key] = all(
                self._scene.generic.satisfies(part) for part in _tests(fact.kind, len(fact.points), key[1])
            )
        return self._plausible[key]

    def _value(self, measure: Measure, binding: Binding) -> float:
        points = measure.points if measure.kind in SYMBOLS else tuple([binding[p] for p in measure.points])
        if (key := (measure.kind, points)) not in self._values:
            self._values[key] = self._scene.generic.value(Measure(*key))
        return self._values[key]

    def _ground(self, template: Fact, letters: Points, binding: Binding) -> Fact | None:
        """The fact about the bound points, if it is true."""
        key = id(template), tuple([binding[letter] for letter in letters])
        if key not in self._facts:
            try:
                fact = self._scene.layout.canonical(template.renamed(binding))
            except NoSuchObjectError:
                return None
            if fact not in self._true:
                is_tested = not self._survey.supposed and "arc" not in topics(template)
                is_true = _is_proper(fact) and (is_tested or self._scene.generic.satisfies(fact))
                self._true[fact] = fact if is_true else None
            self._facts[key] = self._true[fact]
        return self._facts[key]


def _tests(kind: str, size: int, points: Points) -> Iterator[Fact]:
    names = dict(zip("ABCDEF", points, strict=False))
    return (part.renamed(names) for part in _unfolded(kind, size))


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

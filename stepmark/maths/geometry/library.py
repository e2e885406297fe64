"""Everything about a scene that every search over it shares."""

from collections.abc import Sequence
from functools import cached_property

from stepmark.maths.geometry.elimination import follows
from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.matching import applications
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.span import Vector, slope, supports
from stepmark.maths.geometry.steps import Step

_MOST_REMEMBERED = 20_000


class Library:
    def __init__(self, scene: Scene, about: frozenset[str], forbidden: frozenset[str]) -> None:
        self.scene = scene
        self.forbidden = forbidden
        self.applications = applications(scene, about, forbidden)
        self.users: dict[Fact, list[Step]] = {}
        """The steps that have each fact among their premises."""
        self.unconditional: list[Step] = []
        for step in self.applications.steps:
            premises = [fact for fact in dict.fromkeys(step.premises) if fact.kind != "same"]
            for fact in premises:
                self.users.setdefault(fact, []).append(step)
            if not premises:
                self.unconditional.append(step)
        self.wanted = [fact for fact in self.users if fact.kind == "=" or fact.kind in INEQUALITIES]
        """Premises that arithmetic might supply."""
        self._slopes: dict[Fact, Vector] = {}
        self._verdicts: dict[tuple[Fact, frozenset[Fact]], bool] = {}

    @cached_property
    def _equations(self) -> list[tuple[frozenset[Measure], Step]]:
        return [(frozenset(s.fact.measures), s) for s in self.applications.steps if s.fact.kind == "="]

    def within(self, measures: frozenset[Measure]) -> list[Step]:
        """The steps whose equation has no other measures."""
        return [step for own, step in self._equations if own <= measures]

    def slope(self, fact: Fact) -> Vector:
        vector = self._slopes.get(fact)
        if vector is None:
            if len(self._slopes) > _MOST_REMEMBERED:
                self._slopes.clear()
            vector = self._slopes[fact] = slope(fact, self.scene.generic)
        return vector

    def yields(self, premises: Sequence[Fact], target: Fact) -> bool:
        """Whether a proposed support is real. It always is among sums alone, or products alone."""
        facts = (target, *premises)
        if all(fact.is_linear for fact in facts) or all(len(fact.terms) == 2 for fact in facts):
            return True
        key = target, frozenset(premises)
        verdict = self._verdicts.get(key)
        if verdict is None:
            if len(self._verdicts) > _MOST_REMEMBERED:
                self._verdicts.clear()
            verdict = self._verdicts[key] = follows(dict(target.terms), sorted(premises), self.scene.generic)
        return verdict

    def supports(self, target: Fact, facts: Sequence[Fact]) -> list[tuple[Fact, ...]]:
        if target.kind != "=":
            return []
        return [support for support in supports(target, facts, self.slope) if self.yields(support, target)]

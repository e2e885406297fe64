"""The checker that has the last word. Nothing is called proved unless each of its steps passes here.

It trusts the theorem entries, the figures' arrangement and exact elimination, and none of the search.
"""

from collections.abc import Collection, Iterable
from math import lcm

from stepmark.maths.geometry.configurations import guarantees
from stepmark.maths.geometry.elimination import follows
from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.polynomials import collect, scaled
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import Form


def replays(steps: Iterable[Step], known: Collection[Fact], scene: Scene) -> bool:
    """Whether each step follows from what is known and from the steps before it."""
    shown: set[Fact] = set()
    for step in steps:
        supported = all(fact in known or fact in shown or is_self_evident(fact) for fact in step.needs)
        if not supported or not _is_sound(step, scene):
            return False
        shown.add(step.fact)
    return True


def _is_sound(step: Step, scene: Scene) -> bool:
    if not all(_is_sound(passing, scene) for passing in step.applied):
        return False
    if step.form is not None:
        return _is_instance(step, step.form, scene)
    if is_self_evident(step.fact) or step.premises == (step.fact,):
        return True
    return _is_arithmetic(step, scene)


def _is_instance(step: Step, form: Form, scene: Scene) -> bool:
    names, canonical = dict(zip(form.letters, step.points, strict=True)), scene.layout.canonical
    shown = [part for found in form.figure for part in guarantees(found.renamed(names))]
    return (
        all(_is_drawn(part, scene) for part in shown)
        and step.premises == tuple(canonical(premise.renamed(names)) for premise in form.premises)
        and any(canonical(conclusion.renamed(names)) == step.fact for conclusion in form.conclusions)
    )


def _is_drawn(fact: Fact, scene: Scene) -> bool:
    """Lying on a line or a circle must be drawn; order and sides are read off every figure."""
    layout = scene.layout
    if fact.kind in ("collinear", "between") and not set(fact.points) <= set(layout.line(*fact.points[:2])):
        return False
    if fact.kind == "on_circle":
        point, centre, other = fact.points
        return any(c.centre == centre and {point, other} <= set(c.points) for c in layout.circles)
    return all(figure.satisfies(fact) for figure in scene.figures)


def _is_arithmetic(step: Step, scene: Scene) -> bool:
    """An inequality must be a positive sum of inequalities and of measures, give or take equations."""
    inequalities, equations = step.premises[: len(step.weights)], step.premises[len(step.weights) :]
    if any(fact.kind != "=" for fact in equations):
        return False
    if step.fact.kind == "=":
        return not inequalities and follows(dict(step.fact.terms), equations, scene.generic)
    kinds = {fact.kind for fact in inequalities}
    if not kinds <= INEQUALITIES or not all(weight > 0 for weight in step.weights):
        return False
    if step.fact.kind != "≥" and (step.fact.kind != ">" or ">" not in kinds):
        return False
    whole = lcm(*(weight.denominator for weight in step.weights))
    terms = scaled(step.fact.terms, whole)
    for fact, weight in zip(inequalities, step.weights, strict=True):
        terms += scaled(fact.terms, -int(weight * whole))
    return follows(collect(terms), equations, scene.generic)


def is_self_evident(fact: Fact) -> bool:
    """AB = AB, or AB > 0."""
    positive = all(c > 0 for _, c in fact.terms) and all(m.kind != "unknown" for m in fact.measures)
    return fact.kind == "same" or (fact.kind in INEQUALITIES and bool(fact.terms) and positive)

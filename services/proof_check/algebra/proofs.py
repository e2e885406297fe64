"""When the proof of an identity or an inequality is complete."""

from itertools import pairwise

from services.proof_check.algebra.question import Question
from services.proof_check.algebra.work import Step, Work
from stepmark.maths.evaluation import constant_value
from stepmark.maths.forms import factors_of
from stepmark.maths.tree import ZERO, Node, flattened, is_equation, literal, shape


def proof_route(question: Question, work: Work) -> list[Step] | None:
    """The steps that join the two sides, leaving out the slips if that is possible."""
    sound = [step for step in work.steps if not any(earlier.fault for earlier in step.path())]
    for steps in (sound, list(work.steps)):
        if _joins_sides(question, work, steps):
            return steps
    # Both sides were changed together until they read the same.
    met = any(is_equation(line) and shape(line.args[0]) == shape(line.args[1]) for line in work.asides[-1:])
    return sound if met else None


def _joins_sides(question: Question, work: Work, steps: list[Step]) -> bool:
    sides = {shape(question.start), shape(question.goal or question.start)}
    links = [
        {shape(first.meant), shape(second.meant)}
        for first, second in pairwise(work.steps)
        if first in steps and second in steps and (second.linked or shape(second.meant) not in sides)
    ]
    # Going from one side straight to the other only repeats the question.
    links = [link for link in links if link != sides]
    reached = {shape(question.start)}
    while grown := [link for link in links if link & reached and not link <= reached]:
        reached = reached.union(*grown)
    return sides <= reached


def is_evident(statement: Node) -> bool:
    """Whether an inequality says no more than that a sum of squares is not negative."""
    if not statement.letters:
        return True
    if statement.op != "relation" or statement.name not in "<>≤≥":
        return False
    larger, smaller = statement.args if statement.name in ">≥" else statement.args[::-1]
    terms = [term for term in flattened(larger, "add") if shape(term) != shape(smaller)]
    bounded = smaller == ZERO or len(terms) < len(flattened(larger, "add"))
    return bounded and all(map(_is_never_negative, terms))


def _is_never_negative(term: Node) -> bool:
    if not term.letters:
        return bool((constant_value(term) or 0) > 0)
    if term.op == "div":
        return _is_never_negative(term.args[0])
    if term.op == "mul":
        return all(map(_is_never_negative, factors_of(term)))
    return term.name in ("abs", "sqrt") or (term.op == "pow" and (literal(term.args[1]) or 1) % 2 == 0)

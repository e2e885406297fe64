"""Judges a line in the solution of simultaneous equations: any consequence of them is valid."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice

from services.proof_check.algebra import evidence
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.spans import changed_span
from services.proof_check.algebra.work import Judged, Step, Work, basis_of, stepped
from stepmark.marking.checks import Finding
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import solved_value
from stepmark.maths.numbers import Point, is_exact
from stepmark.maths.rounding import holds_roughly, loose_numbers
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import compare, holds, solutions
from stepmark.maths.systems import Elimination, cases
from stepmark.maths.tree import Node, all_of, flattened, has, is_equation

_MAX_SYSTEMS = 12


@lru_cache(maxsize=128)
def _solved(system: Node, domain: Domain, unknowns: tuple[str, ...]) -> Sequence[Point]:
    return solutions(system, domain, unknowns)


def points_of(question: Question, system: Node) -> Sequence[Point]:
    return _solved(system, question.domain, question.unknowns)


def is_determined(question: Question) -> bool:
    """Whether the system has finitely many solutions, and some."""
    points = points_of(question, question.start)
    if not points:
        return False
    elimination = Elimination(points[0], question.unknowns, question.domain.imaginary)
    elimination.points(question.start)
    return elimination.complete


def values_in(case: Sequence[Node], unknowns: Sequence[str]) -> dict[str, Node]:
    """The unknowns to which the parts give a value that is free of all of them."""
    solved = (solved_value(part, unknowns) for part in case if is_equation(part))
    return {name: value for name, value in filter(None, solved) if not value.letters & set(unknowns)}


def judge(question: Question, work: Work, step: Step, *, approximate: bool) -> Judged:
    step = replace(step, parent=work.tip)
    true = points_of(question, question.start)
    if not true and not work.systems:
        return _in_contradiction(question, work, step)
    fitting = [system for system in work.systems if any(_truths(question, system, step.meant))]
    if fitting:
        return stepped(
            work._replace(systems=tuple(fitting)), step, _are_exact(points_of(question, fitting[0]))
        )
    truths = _truths(question, question.start, step.meant)
    if truths and (all(truths) or (any(truths) and is_determined(question))):
        return stepped(
            work, replace(step, partial=not all(truths)), _are_exact(true) and is_determined(question)
        )
    allowed = approximate or question.accuracy is not None
    loose = loose_numbers(step.meant, question.start, whole=allowed)
    known = [point for system in (*work.systems, question.start) for point in points_of(question, system)]
    if loose and any(holds_roughly(step.meant, point, loose, question.domain) for point in known):
        fault = None if allowed else evidence.rounded_after_equals(step.line)
        return stepped(work, replace(step, rounded=True, fault=fault), proved=False)
    if any(earlier.is_wrong for earlier in work.steps):
        # After a slip the equations disagree, and a value may be put into any of them.
        others = _systems_with(question, work, work.tip.meant) if work.systems else ()
        if fitting := [system for system in others if any(_truths(question, system, step.meant))]:
            return stepped(work._replace(systems=tuple(fitting)), step, proved=False)
        compared = compare(work.tip.meant, step.meant, question.domain)
        if compared.same or not known:
            return stepped(work, step, compared.proved)
    witness = next(point for point in known if not holds(step.meant, point, question.domain))
    wrong = replace(step, fault=_fault(question, work, step, witness))
    return stepped(work._replace(systems=_systems_with(question, work, step.meant)), wrong)


def _truths(question: Question, system: Node, statement: Node) -> list[bool]:
    points = points_of(question, system)
    return [
        statement.letters <= point.keys() and bool(holds(statement, point, question.domain))
        for point in points
    ]


def _are_exact(points: Sequence[Point]) -> bool:
    return all(is_exact(value) for point in points for value in point.values())


def _in_contradiction(question: Question, work: Work, step: Step) -> Judged:
    """Anything follows from equations that cannot all hold, except that some values solve them."""
    answers = any(
        len(values_in(case, question.unknowns)) == len(question.unknowns) for case in cases(step.meant)
    )
    points = points_of(question, step.meant) if answers else ()
    if not points:
        return stepped(work, step, proved=False)
    said = evidence.note("not_a_solution", at=evidence.spoken(points[0]))
    return stepped(
        work, replace(step, fault=Finding("wrong_step", step.line, basis_of(_are_exact(points)), (said,)))
    )


def _fault(question: Question, work: Work, step: Step, witness: Point) -> Finding:
    if not step.meant.letters <= witness.keys():
        raise UndecidedError
    said = (
        evidence.note("not_a_consequence", at=evidence.spoken(witness)),
        *evidence.sides_at(question, step.meant, witness),
    )
    false = [part for part in flattened(step.meant, "and") if not holds(part, witness, question.domain)]
    span = changed_span(work.tip.meant, false[0])
    return Finding("wrong_step", step.line, basis_of(_are_exact([witness])), said, span)


def _systems_with(question: Question, work: Work, wrong: Node) -> tuple[Node, ...]:
    """The wrong line together with enough of the earlier equations to be solved, in each way it can be."""
    missing = len(question.unknowns) - sum(map(is_equation, cases(wrong)[0] if cases(wrong) else []))
    if missing <= 0:
        return (wrong,)
    lines = [question.start, *(step.meant for step in work.earlier())]
    equations = dict.fromkeys(part for line in lines for part in flattened(line, "and") if part.letters)
    systems = []
    # Equations with functions in them are solved by a search, which is slow.
    tries = 2 if has(wrong, "call") else 3 * _MAX_SYSTEMS
    for others in islice(combinations(equations, missing), tries):
        system = all_of(wrong, *others)
        with suppress(UndecidedError):
            if 0 < len(points_of(question, system)) <= len(points_of(question, question.start)) + 2:
                systems.append(system)
    return tuple(systems[:_MAX_SYSTEMS])

"""Finds what would make a problem impossible to answer or to mark."""

from collections.abc import Iterator
from contextlib import suppress

from services.proof_check.algebra.criteria import targets
from services.proof_check.algebra.evidence import spoken
from services.proof_check.algebra.question import Mode, Question, question_of
from services.proof_check.algebra.side_work import equal
from stepmark.maths.equality import refuse_huge_powers
from stepmark.maths.errors import UndecidedError
from stepmark.maths.linear import linear_roots
from stepmark.maths.notation import plain
from stepmark.maths.numbers import is_exact, shown
from stepmark.maths.polynomials import Ring, as_quotient
from stepmark.maths.requested_forms import degree
from stepmark.maths.sampling import sample_points
from stepmark.maths.solutions import compare, solutions, survey
from stepmark.maths.tree import (
    CALCULUS,
    FALSE,
    STATEMENTS,
    TRUE,
    Node,
    any_of,
    has,
    is_equation,
    number,
    relation,
    symbol,
)
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.faults import Fault, Validation


def validate(problem: AlgebraProblem) -> Validation:
    question = question_of(problem)
    faults = tuple(_faults(question))
    return Validation(faults, "" if faults else _found_answer(question))


def _found_answer(question: Question) -> str:
    """Of a rational equation in one letter, if its roots are fractions. It shows up a mistyped `start`."""
    start, domain = question.start, question.domain
    is_plain = (
        is_equation(start) and len(start.letters) == 1 and not has(start, "call", "constant", *CALCULUS)
    )
    if question.problem.task != "solve" or not is_plain:
        return ""
    (letter,) = start.letters
    with suppress(UndecidedError):
        roots = [point[letter] for point in solutions(start, domain)]
        if roots and all(map(is_exact, roots)):
            answer = any_of(*(relation(symbol(letter), "=", number(root)) for root in sorted(roots)))
            compared = compare(start, answer, domain)
            return plain(answer) if compared.same and compared.proved else ""
    return ""


def is_meaningless(question: Question) -> bool:
    """Whether `start` is known to be defined nowhere."""
    try:
        if question.mode is Mode.REWRITING:
            return not equal(question, question.start, question.start)
        if linear_roots(question.start):
            return False
        return survey(FALSE, question.start, question.domain, question.subjects).meaningless
    except UndecidedError:
        return False


def _faults(question: Question) -> Iterator[Fault]:
    start, domain = question.start, question.domain
    refuse_huge_powers(start)
    if next(sample_points(sorted(domain.assumptions.letters), domain), None) is None:
        yield Fault("assume", "No values were found that meet all of these. Remove or correct one.")
        return
    for name in question.subjects:
        if name not in start.letters:
            yield Fault("for", f"`{name}` does not appear in `start`. Name one of its letters.")
    for index in range(len(question.problem.criteria)):
        if any((target.op in STATEMENTS) != (start.op in STATEMENTS) for target in targets(question, index)):
            wanted = "an equation or an inequality" if start.op in STATEMENTS else "an expression"
            yield Fault(f"criteria.{index}.reaches", f"Write {wanted}, as the lines of an answer will be.")
    yield from _misplaced_keys(question)
    if question.mode is Mode.REWRITING:
        yield from _expression_faults(question)
    elif question.problem.task == "prove":
        if lost := compare(TRUE, start, domain).lost:
            yield Fault("start", f"This is false at {spoken(lost[0])}. Correct it, or add `assume`.")
    elif is_meaningless(question):
        yield Fault("start", "This has no meaning for any value: look for a division by zero.")


def _misplaced_keys(question: Question) -> Iterator[Fault]:
    problem, start, variable = question.problem, question.start, question.conventions.variable
    if problem.initial:
        yield Fault("initial", "This is for a differential equation, such as `dy/dx = 2y`. Remove it.")
    if problem.form and problem.task == "prove":
        yield Fault("form", "A proof has no final form. Remove it.")
    elif problem.form == "completed_square" and (start.op in STATEMENTS or degree(start, variable) != 2):
        yield Fault("form", "Completing the square needs a quadratic expression as `start`.")
    elif problem.form == "partial_fractions" and (start.op in STATEMENTS or not _is_rational(start)):
        yield Fault("form", "Partial fractions need a quotient of polynomials in one letter as `start`.")
    elif problem.form == "standard_form" and start.op not in STATEMENTS and start.letters:
        yield Fault("form", "Standard form is for a number. Give the letters values in `assume`.")


def _is_rational(node: Node) -> bool:
    ring = Ring()
    return bool(as_quotient(node, ring) and ring.divisors and not ring.atoms and len(node.letters) == 1)


def _expression_faults(question: Question) -> Iterator[Fault]:
    if question.goal is None:
        if not equal(question, question.start, question.start):
            yield Fault("start", "This has no value: look for a division by zero.")
        return
    if found := equal(question, question.start, question.goal).difference:
        right = "no value" if found.after is None else shown(found.after)
        where = f" at {spoken(found.point)}" if found.point else ""
        yield Fault(
            "start", f"The sides differ{where}: {shown(found.before)} and {right}. Correct one of them."
        )

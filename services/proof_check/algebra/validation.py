"""Finds what would make a problem impossible to answer or to mark."""

from collections.abc import Iterator

from services.proof_check.algebra.criteria import targets
from services.proof_check.algebra.evidence import spoken
from services.proof_check.algebra.question import Mode, Question, UnusableError, question_of
from services.proof_check.algebra.side_work import equal
from stepmark.maths.equality import refuse_huge_powers
from stepmark.maths.errors import UndecidedError
from stepmark.maths.linear import linear_roots
from stepmark.maths.numbers import shown
from stepmark.maths.sampling import sample_points
from stepmark.maths.solutions import compare, survey
from stepmark.maths.tree import FALSE, STATEMENTS, TRUE, symbols
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.faults import Fault, Validation
from stepmark.wording import say


def validate(problem: AlgebraProblem) -> Validation:
    try:
        return Validation(tuple(_faults(question_of(problem))))
    except UnusableError as error:
        return Validation((error.fault,))
    except UndecidedError as error:
        reason = "" if error.message.key == "algebra.undecided" else f" {say(error.message)}"
        return Validation(
            (Fault("start", f"This has no value that the checker can work out. Check it.{reason}"),)
        )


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
    if next(sample_points(sorted(symbols(domain.assumptions)), domain), None) is None:
        yield Fault("assume", "No values were found that meet all of these. Remove or correct one.")
        return
    for name in question.subjects:
        if name not in symbols(start):
            yield Fault("for", f"`{name}` does not appear in `start`. Name one of its letters.")
    for index in range(len(question.problem.criteria)):
        if any((target.op in STATEMENTS) != (start.op in STATEMENTS) for target in targets(question, index)):
            wanted = "an equation or an inequality" if start.op in STATEMENTS else "an expression"
            yield Fault(f"criteria.{index}.reaches", f"Write {wanted}, as the lines of an answer will be.")
    if question.mode is Mode.REWRITING:
        yield from _expression_faults(question)
    elif question.problem.task == "prove":
        if lost := compare(TRUE, start, domain).lost:
            yield Fault("start", f"This is false at {spoken(lost[0])}. Correct it, or add `assume`.")
    elif is_meaningless(question):
        yield Fault("start", "This has no meaning for any value: look for a division by zero.")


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

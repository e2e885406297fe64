"""Hands an equation in one number, such as the characteristic one, to the checker of ordinary algebra."""

from dataclasses import replace

from services.proof_check.algebra import work as algebra
from services.proof_check.algebra.checking import judge_line
from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.question import EIGENVALUE
from services.proof_check.linear_algebra.work import Work
from stepmark.marking.checks import Verdict
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import is_solved, solved_value
from stepmark.maths.matrices.evaluation import are_same
from stepmark.maths.matrices.matrix import Matrix, entries_of, folded
from stepmark.maths.matrices.reading import FUNCTIONS, is_matrix
from stepmark.maths.matrices.spaces import number_of
from stepmark.maths.notation import Claim
from stepmark.maths.numbers import are_close, shown
from stepmark.maths.solutions import holds
from stepmark.maths.tree import TWO, ZERO, Node, add, branches, mul, neg, power, relation, relations, walk

_QUADRATIC_FORMULA = frozenset("abcpq")


def judge(work: Work, claim: Claim, place: algebra.Place) -> None:
    question = work.question.scalar
    assert question and work.scalar  # noqa: S101, PT018 - only called for such a problem
    if work.question.eigenvalues and _names_eigenvalues(work, claim.meaning):
        return
    judged = judge_line(question, work.scalar, [claim], place)
    if judged.verdict is Verdict.UNDECIDED:
        raise UndecidedError(judged.notes[0].key, **judged.notes[0].values)
    before, work.scalar = work.scalar, judged.work
    work.has_working |= not is_solved(claim.meaning, question.unknowns) and bool(claim.meaning.letters)
    if judged.verdict is Verdict.VALID:
        work.confirm(progress=claim.meaning != question.start)
    elif judged.verdict is Verdict.INVALID:
        new = (step.fault for step in judged.work.steps[len(before.steps) :])
        faults = [*filter(None, new), *judged.work.side_faults[len(before.side_faults) :]]
        is_charged = work.question.task == "eigenvectors"
        work.faults += tuple(
            replace(one, span=None, cause="wrong_eigenvalue") for one in faults[:1] if is_charged
        )
        work.provisional += 1


def _names_eigenvalues(work: Work, statement: Node) -> bool:
    """Notes which ones the next lines are about. True if that is all that the line does."""
    values = [found[1] for part in relations(statement) if (found := solved_value(part, ["λ"]))]
    if statement.op == "chain" and statement.args[0] == EIGENVALUE:
        values = [statement.args[-1]]
    values = [one for value in values for one in branches(value) if not one.letters]
    if not values:
        return False
    known = all(any(are_same(value, other) for other in work.eigenvalues) for value in values)
    goes_on = not known and work.current_since == work.previous_line and not work.offers
    work.current = (*work.current, *values) if goes_on else tuple(values)
    work.eigenvalues, work.current_since = (*work.eigenvalues, *values), work.line
    work.systems, work.choices, work.values, work.parametric, work.reductions = (), (), {}, (), ()
    work.stated = ()
    if work.question.task != "eigenvectors":
        if known and work.scalar and len(values) == 1 and is_solved(work.scalar.tip.meant, ["λ"]):
            work.confirm(progress=False)
            return True
        return False
    if statement.op == "chain":
        return False
    for value in map(number_of, values):
        if known or _is_root(work, value):
            work.confirm(progress=not work.question.problem.eigenvalue)
        else:
            determinant = number_of(work.question.shifted(EIGENVALUE).determinant(), {"λ": value})
            said = evidence.note("not_eigenvalue", value=shown(value), determinant=shown(determinant))
            work.charge(evidence.wrong_step(work.line, said, cause="wrong_eigenvalue"))
            break
    return True


def _is_root(work: Work, value: object) -> bool:
    """Of the true equation, or of the student's."""
    question, scalar = work.question, work.scalar
    assert question.scalar and scalar  # noqa: S101, PT018
    slips = (step.meant for step in scalar.tip.path() if step.is_wrong)
    return any(are_close(value, root) for root in question.eigenvalues) or any(
        holds(statement, {"λ": value}, question.scalar.domain) for statement in slips
    )


def carry_slip(work: Work) -> None:
    """After a slip in a determinant or a product, the equation to solve is the one that it gives."""
    question, scalar = work.question, work.scalar
    if not scalar or scalar.tip.meant.op != "relation":
        return
    scope, tip = work.scope(believing=True), scalar.tip
    sides = [entries_of(scope.believed(side))[0] for side in tip.meant.args]
    if sides == list(tip.meant.args) and not tip.line:
        if question.eigenvalues:
            shifted = scope.believed(question.shifted(EIGENVALUE))
            if isinstance(shifted, Matrix):
                sides[0] = _characteristic(work, shifted)
        else:
            sides = [entries_of(work.member(side).believed)[0] for side in question.start.args]
    if not all(map(are_same, sides, tip.meant.args)):
        statement = relation(sides[0], tip.meant.name, sides[1])
        work.scalar = scalar.with_step(algebra.Step(work.line, statement, statement, tip, carries_slip=True))
        if question.task == "eigenvectors":
            work.faults = (*work.faults[:-1], replace(work.faults[-1], cause="wrong_eigenvalue"))


def _characteristic(work: Work, shifted: Matrix) -> Node:
    """As the student has it. That of a 2×2 matrix may be made of its trace and its determinant."""
    scope, matrix = work.scope(believing=True), work.question.matrix
    if matrix and matrix.height == 2 and shifted == work.question.shifted(EIGENVALUE):
        true = [folded(add(*matrix.entries[::3])), matrix.determinant()]
        trace, determinant = own = [entries_of(scope.believed(one))[0] for one in true]
        if own != true:
            return add(power(EIGENVALUE, TWO), neg(mul(trace, EIGENVALUE)), determinant)
    return entries_of(scope.believed(shifted.determinant()))[0]


def is_about_it(work: Work, claim: Claim) -> bool:
    """Whether the claim is a statement about the one unknown, with no matrix in it."""
    question, node = work.question.scalar, claim.meaning
    if not question or (claim.continues and work.subject):
        return False
    unknown, letters = question.unknowns[0], {name.partition("_")[0] for name in node.letters}
    is_equation = node.op in ("relation", "chain")
    if letters & {*work.question.scope.names, *work.names} or any(
        is_matrix(part) or part.name in FUNCTIONS for part in walk(node)
    ):
        return False
    if not letters:
        return not is_equation and not claim.continues
    if unknown not in letters or letters - question.letters - _QUADRATIC_FORMULA:
        return False
    if not is_equation:
        return node.op in ("or", "and", "not")
    if len({name for name in node.letters if name[0] == unknown}) > 1:
        return False  # λ₁ + λ₂ = 5
    return node.args[0].op == "symbol" or (node.op == "relation" and not _expands(work, node))


def _expands(work: Work, equation: Node) -> bool:
    """Whether it multiplies out one side of the equation in hand, and is no equation itself."""
    left, right = equation.args
    sides = work.scalar.tip.meant.args if work.scalar and work.scalar.tip.meant.op == "relation" else ()
    return (
        bool(left.letters and right.letters) and ZERO in sides and any(are_same(left, one) for one in sides)
    )

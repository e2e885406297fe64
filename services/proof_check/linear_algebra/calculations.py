"""Judges `a = b` where both sides have a value, and keeps track of the value that is asked for."""

from contextlib import suppress

from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.landmarks import is_landmark
from services.proof_check.linear_algebra.slips import consequences, corrected
from services.proof_check.linear_algebra.work import ANGLES, Member, Suspect, Work
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_alike, are_same, same_entry
from stepmark.maths.matrices.matrix import DimensionError, Matrix, Quantity, entries_of
from stepmark.maths.matrices.reading import cells_of, is_matrix
from stepmark.maths.matrices.spaces import number_of
from stepmark.maths.rounding import loose_numbers, rounds_expression
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    ZERO,
    Node,
    call,
    mul,
    rewrite,
    shape,
    substitute,
    symbol,
    walk,
)


def _is_rounding(exact: Quantity, rounded: Quantity, *, whole: bool) -> bool:
    def rounds(before: Node, after: Node) -> bool:
        loose = loose_numbers(after, ZERO, whole=whole) + loose_numbers(before, ZERO, whole=False)
        backwards = loose and rounds_expression(after, before, loose, Domain())
        return bool(loose and (rounds_expression(before, after, loose, Domain()) or backwards))

    pairs = zip(entries_of(exact), entries_of(rounded), strict=True)
    return are_alike(exact, rounded) and all(same_entry(*pair) or rounds(*pair) for pair in pairs)


def _is_zero(zero: Quantity, other: Quantity) -> bool:
    return zero == ZERO and all(same_entry(entry, ZERO) for entry in entries_of(other))


def follows(work: Work, left: Member, right: Member, *, approximate: bool = False) -> bool:
    """Whether they are equal in truth, or by the student's earlier results, or but for rounding."""
    if are_same(left.believed, right.believed) or are_same(left.believed, right.true):
        return True
    if (
        are_same(left.true, right.true)
        or _is_zero(right.true, left.true)
        or _is_zero(right.true, left.believed)
    ):
        return True
    if not are_alike(left.true, right.true):
        return False
    whole = approximate or work.question.problem.accuracy != "exact"
    if any(_is_rounding(value, right.true, whole=whole) for value in (left.true, left.believed)):
        work.roundings += ((left.believed, right.true),)
        return True
    if any(are_same(left.true, value) for value in corrected(work, right)):
        work.slips += ((left.believed, right.true),)
        return True
    return False


def link(work: Work, left: Member, right: Member, *, approximate: bool = False) -> None:
    if not are_alike(left.believed, left.true):
        left = left._replace(believed=left.true)
    if follows(work, left, right, approximate=approximate):
        _put_right(work, left, right)
        work.confirm(progress=not _copies(work, left, right))
        return
    with suppress(ArithmeticError, UndecidedError):
        lengths = [_as_lengths(work, one) for one in (left, right)]
        if (
            lengths != [left, right]
            and isinstance(lengths[0].true, Node)
            and isinstance(lengths[1].true, Node)
        ):
            if follows(work, lengths[0], lengths[1], approximate=approximate):
                work.confirm()
                return
            left = lengths[0] if isinstance(right.true, Node) and isinstance(left.true, Matrix) else left
    if right.true == ZERO and isinstance(left.true, Matrix):
        right = right._replace(true=left.true.scaled(ZERO))
    if not are_alike(left.true, right.true):
        if any(fault.kind == "dimensions" and fault.line == left.line for fault in work.faults):
            work.confirm(progress=False)
            return
        said = evidence.mismatch(DimensionError("equal", left.true, right.true))
        work.charge(Finding("dimensions", work.line, Basis.PROVED, (said,)))
        return
    for entry in entries_of(right.true):
        number_of(entry)
    opening = evidence.against(left.line) if left.line != work.line else evidence.note("against_left")
    if (left.written.letters or not left.line) and all(fault.line != work.line for fault in work.faults):
        cells, places = cells_of(right.written), evidence.differing(left.believed, right.true)
        wrong = [cells[place] for place in places] if is_matrix(right.written) else [right.written]
        work.suspects = {**work.suspects, work.line: Suspect(tuple(wrong), places[0], right.true)}
    work.charge(evidence.wrong_value(work.line, left.believed, right.true, right.written, opening))
    work.has_progress |= 2 * len(evidence.differing(left.believed, right.true)) < len(entries_of(right.true))
    work.slips += consequences(work, left, right)


def _as_lengths(work: Work, member: Member) -> Member:
    """At school, AB is also the distance from A to B."""

    def measured(node: Node) -> Node:
        factors: list[Node] = []
        for factor in node.args if node.op == "mul" else ():
            ends = (*factors[-1:], factor)
            if len(ends) == 2 and all(end.op == "symbol" and end.name.isupper() for end in ends):
                factors[-1] = call("abs", mul(*ends))
            else:
                factors.append(factor)
        return mul(*factors) if factors else node

    has_points = not work.question.matrix and any(map(str.isupper, member.written.letters))
    return work.member(rewrite(member.written, measured))._replace(line=member.line) if has_points else member


def _put_right(work: Work, left: Member, right: Member) -> None:
    """A result that is worked out again, and rightly this time, cancels the slip."""
    if right.written.letters & work.question.scope.names.keys() or not are_same(left.true, right.true):
        return
    if left.written.name in work.fixed_names - ANGLES:
        return  # Another cofactor may have the same value.
    mended = [slip for slip in work.slips if are_same(slip[0], right.true)]
    if (
        mended
        and len(work.faults) == 1
        and work.faults[0].line != work.line
        and not are_same(left.believed, left.true)
    ):
        work.abandoned |= {work.faults[0].line or 0}
        work.slips = ()


def _copies(work: Work, left: Member, right: Member) -> bool:
    """Whether the right side only repeats the left, or spells out the given matrices in it."""
    given = {part.args[0].name: part.args[1] for part in work.question.written[:-1]}
    return _outline(substitute(left.written, given)) == _outline(substitute(right.written, given))


def _outline(node: Node) -> list[str]:
    return [part.name for part in walk(node) if part.op == "number"]


def target_of(work: Work) -> Member | None:
    """The value asked for, as the student now has it."""
    question = work.question
    if question.target is None:
        return None
    if work.answers and not are_same(work.answers[-1].believed, question.target):
        return work.answers[-1]._replace(true=question.target)
    stated = question.start if question.task == "evaluate" else None
    believed = (
        work.member(stated).believed if stated else work.scope(believing=True).believed(question.target)
    )
    line = work.answers[-1].line if work.answers else 0
    return Member(stated or symbol("?"), question.target, believed, line)


def is_side_result(work: Work, member: Member) -> bool:
    if shape(member.written) in work.question.scope.names:
        return True
    wrong = (wrong for right, wrong in work.slips if is_landmark(work.question, right))
    return is_landmark(work.question, member.true) or any(are_same(member.true, one) for one in wrong)

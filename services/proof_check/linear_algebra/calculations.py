"""Judges `a = b` where both sides have a value, and keeps track of the value that is asked for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.landmarks import inverts, is_landmark
from services.proof_check.linear_algebra.work import MAX_BELIEFS, Member, Slips, Suspect, Work
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_alike, are_same, same_entry
from stepmark.maths.matrices.matrix import DimensionError, Matrix, Quantity, entries_of, folded
from stepmark.maths.matrices.reading import cells_of, is_matrix
from stepmark.maths.matrices.spaces import number_of
from stepmark.maths.rounding import loose_numbers, rounds_expression
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    ONE,
    ZERO,
    Node,
    call,
    literal,
    mul,
    neg,
    rewrite,
    shape,
    size,
    substitute,
    symbol,
    walk,
)
from stepmark.maths.tree import replace as swap

_MAX_PARTS_TRIED = 80


def corrected(work: Work, member: Member) -> Iterator[Quantity]:
    """What the member would come to if a wrong result that it uses were put right."""
    scope, node = work.scope(believing=False), work.question.in_unit(member.written)
    slips = (*work.slips, *work.roundings)[-MAX_BELIEFS:]
    parts = [*walk(node), *(mul(*p.args[:2]) for p in walk(node) if p.op == "mul" and len(p.args) > 2)]
    names, everywhere = dict(scope.names), node
    for part in dict.fromkeys(parts[:_MAX_PARTS_TRIED]) if slips else ():
        with suppress(ArithmeticError, UndecidedError):
            value = scope.value(part)
            for right, wrong in slips:
                negated = isinstance(wrong, Node) and are_same(value, neg(wrong))
                if negated or are_same(value, wrong):
                    stand_in = symbol(f"#{len(names)}")
                    names[stand_in.name] = neg(entries_of(right)[0]) if negated else right
                    everywhere = _with(everywhere, part, stand_in)
                    options = (everywhere, *_each_with(node, part, stand_in))
                    yield from map(replace(scope, names=names).value, options)


def _with(node: Node, old: Node, new: Node) -> Node:
    if node.op == old.op == "mul" and node.args[:2] == old.args:
        return mul(new, *node.args[2:])
    return swap(node, old, new)


def _each_with(node: Node, old: Node, new: Node) -> Iterator[Node]:
    """With one occurrence replaced, in each way."""
    if node == old:
        yield new
    for index, arg in enumerate(node.args):
        for changed in _each_with(arg, old, new):
            yield node.with_args((*node.args[:index], changed, *node.args[index + 1 :]))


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
    work.slips += _consequences(work, left, right)


def _consequences(work: Work, left: Member, right: Member) -> Slips:
    """The slip, and the other results that the student has wrong because of it."""
    question, slip = work.question, (left.believed, right.true)
    if left.written.name in work.fixed_names and (table := _table_with(work, left.written.name, right.true)):
        # Beliefs go by value, so a determinant that happens to equal the entry would be changed too.
        is_determinant = question.matrix and are_same(left.true, question.matrix.determinant())
        return (table,) if is_determinant else (slip, table)
    if left.written.name in ("sin", "tan") and question.asks_angle and question.target:
        # The angle is next found from this ratio.
        angle = work.member(call(f"arc{left.written.name}", right.written))
        return slip, (question.target, angle.true)
    if isinstance(left.believed, Node) and isinstance(right.true, Node) and left.believed.letters:
        return slip, (neg(left.believed), neg(right.true))
    return (slip,)


def _table_with(work: Work, name: str, wrong: Quantity) -> tuple[Quantity, Quantity] | None:
    """The cofactors of a matrix to be inverted, without and with a wrong C₁₂ or M₁₂."""
    matrix, found = work.question.matrix, re.fullmatch(r"([CM])_(\d)(\d)", name)
    if not (found and matrix and matrix.is_square and inverts(work.question) and isinstance(wrong, Node)):
        return None
    row, column = int(found[2]) - 1, int(found[3]) - 1
    before = work.scope(believing=True).believed(matrix.cofactors())
    entry = folded(neg(wrong)) if found[1] == "M" and (row + column) % 2 else wrong
    entries = iter(
        entry if place == row * matrix.width + column else one for place, one in enumerate(entries_of(before))
    )
    return before, matrix.map(lambda _: next(entries))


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
    if left.written.name in work.fixed_names - set("θφαγ"):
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


def is_worked_out(written: Node, units: str) -> bool:
    """Whether no operation on a vector or a matrix is left."""
    match written:
        case Node("call") if is_matrix(written):
            return not any(map(is_matrix, walk(written)[1:]))
        case Node("neg" | "plus_minus", (operand,)) if operand.op != "call" or written.op == "plus_minus":
            return is_worked_out(operand, units)
        case Node("pow", (base, Node("symbol", name="T"))) if is_matrix(base):
            return 1 in (len(base.args), len(base.args[0].args))
        case Node("mul", (factor, matrix)) if is_matrix(matrix) or (
            matrix.op == "add" and matrix.letters & {*units}
        ):
            return _is_divisor(factor) and is_worked_out(matrix, units)
        case Node("div", (matrix, divisor)) if is_matrix(matrix):
            return size(divisor) <= 4 and not divisor.letters and is_worked_out(matrix, units)
    return not any(is_matrix(part) or part.name in ("·", "×") for part in walk(written))


def _is_divisor(factor: Node) -> bool:
    """The 1/5 of an inverse may stand in front."""
    factor = factor.args[0] if factor.op == "neg" else factor
    return (
        factor.op == "div"
        and (factor.args[0] == ONE or literal(factor) is None or literal(factor) != 1)
        and (size(factor) <= 5 or bool(factor.letters))
        and not any(map(is_matrix, walk(factor)))
    )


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

"""Judges a step of a row reduction: it must keep the row space, and do what is written beside it."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.evidence import differing, note
from services.proof_check.linear_algebra.landmarks import sources
from services.proof_check.linear_algebra.work import Member, Reduction, Work
from stepmark.marking.checks import Finding
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_same, exact_matrix
from stepmark.maths.matrices.matrix import Matrix, folded, letters_of
from stepmark.maths.matrices.row_operations import operations, results
from stepmark.maths.matrices.spaces import (
    Row,
    Rows,
    are_row_equivalent,
    dot,
    is_consistent,
    number_of,
    numbers_of,
    pivot,
    rank,
    reduced,
    solution,
    spans,
)
from stepmark.maths.numbers import Value, shown
from stepmark.maths.tree import ZERO, div, mul, number, sub

_LOOK_BACK = 12


def origins(work: Work, matrix: Matrix) -> list[Reduction]:
    """The matrices of its width from which it may have been made, the likeliest first."""
    fresh = [Reduction(source, source) for source in sources(work.question, work.current)]
    known = [*work.reductions[: -_LOOK_BACK - 1 : -1], *fresh]
    for step in known[:1]:
        # The column of zeros beside a homogeneous system comes and goes.
        if step.matrix.width == matrix.width + 1 and not any(map(number_of, step.matrix.transposed.rows[-1])):
            known.insert(0, step._replace(matrix=Matrix.of(row[:-1] for row in step.matrix.rows)))
        elif step.matrix.width == matrix.width - 1 and work.question.asks_vectors:
            known.insert(
                0, step._replace(matrix=step.matrix.beside(Matrix.column([number(0)] * step.matrix.height)))
            )
    return [
        step for step in known
        if step.matrix.width == matrix.width and step.matrix.height >= matrix.height
        and letters_of(matrix) <= letters_of(step.source)
    ]  # fmt: skip


def note_source(work: Work, member: Member) -> None:
    """A matrix that was worked out, such as A - 3I, may be reduced next."""
    for source in sources(work.question, work.current) if isinstance(member.true, Matrix) else ():
        if isinstance(member.true, Matrix) and source.size == member.true.size:
            slipped = not are_same(source, member.true)
            if not slipped or (
                work.slips and are_same(work.scope(believing=True).believed(source), member.true)
            ):
                slips = (work.line,) * slipped
                _advance(work, Reduction(member.true, source, work.line, member.written, slips), None)
                return


def step(work: Work, member: Member, matrix: Matrix, trailing: str = "") -> None:
    """`trailing` operations may say how the matrix was made, or what is done next."""
    known = origins(work, matrix)
    if matrix.height == 1 < known[0].matrix.height and rank(numbers_of(known[0].matrix)) > 1:
        matrix = _with_row(known[0].matrix, matrix, work.operations or trailing)
        member = member._replace(written=ZERO)
    rows = numbers_of(matrix)
    announced, work.operations = work.operations, trailing
    tip = known[0]
    if not tip.line or (not work.current and work.question.eigenvalues and not announced):
        alike = (one for one in known if one.matrix.size == matrix.size and (not one.line or one is tip))
        tip = min(alike, key=lambda one: len(differing(one.matrix, matrix)), default=tip)
    expected = [
        (len(differing(result, matrix)), text, result)
        for text in (announced, trailing)
        for result in results(tip.matrix, operations(text))
        if result.size == matrix.size
    ]
    wrong, text, result = min(expected, key=lambda option: option[0], default=(0, "", None))
    if result and text != announced and wrong and wrong >= len(differing(tip.matrix, matrix)):
        result = None
    if result and text != announced:
        work.operations = ""
    fault = None
    origin = next((one for one in known if are_row_equivalent(numbers_of(one.matrix), rows)), None)
    if result and wrong and (origin is None or _is_slip(result, matrix, tip)):
        fault = evidence.wrong_value(
            work.line, result, matrix, member.written, note("operation", operation=text.strip("~→->() "))
        )
    elif origin is None and not (result and not wrong):
        fault = _unnamed_fault(work, tip, member, rows)
    before = tip if fault or origin is None or are_row_equivalent(numbers_of(tip.matrix), rows) else origin
    if before is not tip and before.source == tip.source:
        work.abandoned |= {*tip.slips} - {*before.slips}
    if fault:
        work.charge(fault)
        work.has_progress |= bool(result) and wrong == 1
    else:
        work.confirm(progress=not are_same(matrix, before.source))
    slips = (*before.slips, *[work.line] * bool(fault))
    _advance(
        work, Reduction(matrix, before.source, work.line, member.written, slips), result if fault else None
    )


def _with_row(old: Matrix, row: Matrix, said: str) -> Matrix:
    """A student may write only the row that changes."""
    named = [index - 1 for step in operations(said)[-1:] for index in step if index <= old.height]
    places = named or range(old.height)[::-1]
    options = [Matrix(old.rows[:index] + row.rows + old.rows[index + 1 :]) for index in places]
    return next((one for one in options if are_row_equivalent(numbers_of(old), numbers_of(one))), options[0])


def _is_slip(expected: Matrix, matrix: Matrix, tip: Reduction) -> bool:
    """Of a matrix with the right row space that the named operations do not give.

    With a pivot in every column nearly any slip keeps the row space, but so does a step left unnamed.
    """
    new = numbers_of(matrix)
    if rank(new) < matrix.width:
        return False
    pairs = zip(numbers_of(tip.matrix), numbers_of(expected), new, strict=True)
    for index, (old, due, row) in enumerate(pairs):
        scaled = spans([due], [row]) and (sum(map(bool, row)) > 1 or row[pivot(row) or 0] == 1)
        another_multiple = (
            matrix.width > 2
            and any(spans([old, other], [due, row]) for other in numbers_of(tip.matrix)[:index])
            and pivot(row) == pivot(due)
            and sum(map(bool, due)) > 1
        )
        if old != due != row and not scaled and not another_multiple and due not in new:
            return True
    return False


def _unnamed_fault(work: Work, tip: Reduction, member: Member, rows: Rows) -> Finding:
    old = numbers_of(tip.matrix)
    index = next((index for index, row in enumerate(rows) if not spans(old, [row])), None)
    if index is None:
        return evidence.wrong_step(
            work.line, evidence.against(tip.line), note("rank_lost", before=rank(old), after=rank(rows))
        )
    said = [evidence.against(tip.line), note("foreign_row", row=index + 1)]
    for column, value in () if letters_of(tip.matrix) else _repairs(old, rows[index], index):
        said.append(note("repair", column=column + 1, right=shown(value), wrong=shown(rows[index][column])))
        span = evidence.span_of_entry(member.written, index * len(old[0]) + column)
        return evidence.wrong_step(work.line, *said, span=span)
    return evidence.wrong_step(work.line, *said)


def _repairs(old: Rows, row: Row, index: int) -> Iterator[tuple[int, Value]]:
    """Changes of one entry that make it a combination of old rows, the plainest combinations first."""
    others = old[:index] + old[index + 1 :]
    for count in range(len(old)):
        found = []
        for group in ((old[index], *more) for more in combinations(others, count)):
            columns = list(zip(*group, row, strict=True))
            for column in range(len(row)):
                rest = columns[:column] + columns[column + 1 :]
                if (
                    is_consistent(rest)
                    and rank(rest) == len(group)
                    and (weights := solution(rest, len(group)))[0]
                ):
                    found.append(
                        (weights[0] != 1, not row[column], -column, dot(weights, columns[column][:-1]))
                    )
        yield from ((-column, value) for _, _, column, value in sorted(found, key=lambda one: one[:3]))


def _advance(work: Work, step: Reduction, expected: Matrix | None) -> None:
    work.reductions += (step,)
    work.has_working |= len(work.reductions) > 1 and not are_same(work.reductions[-2].matrix, step.source)
    question, matrix, source = work.question, step.matrix, step.source
    rows, order = numbers_of(matrix), source.height
    if question.eigenvalues and question.matrix:
        eigenvalue = folded(sub(question.matrix.rows[0][0], source.rows[0][0]))
        if len(work.current) != 1 or not are_same(work.current[0], eigenvalue):
            work.current, work.current_since = (eigenvalue,), work.line
    if matrix.width == len(question.unknowns) + 1:
        system = rows
    else:
        homogeneous = question.asks_vectors and matrix.width == len(question.unknowns)
        system = tuple((*row, Fraction(0)) for row in rows) if homogeneous else ()
    if system:
        work.systems, work.stated = (system,) * bool(step.slips), system
    if not step.slips:
        return
    with suppress(ArithmeticError, UndecidedError):
        if source.width == 2 * order and rank(row[:order] for row in rows) == order:
            true, taken = (
                exact_matrix([row[order:] for row in reduced(one)]) for one in (numbers_of(source), rows)
            )
            work.slips += ((work.scope(believing=True).believed(true), taken),)
        elif question.target and not isinstance(question.target, Matrix):
            believed = work.member(question.start).believed
            if question.start.name == "rank":
                work.slips += ((believed, number(rank(rows))),)
            elif expected and not isinstance(believed, Matrix):
                work.slips += (
                    (believed, folded(div(mul(believed, matrix.determinant()), expected.determinant()))),
                )

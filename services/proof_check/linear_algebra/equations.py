"""Judges a linear equation in the unknowns: it must follow from the system, or choose a free value."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, islice

from services.proof_check.algebra import evidence as algebra
from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.slips import corrected
from services.proof_check.linear_algebra.work import Member, Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.linear_forms import constraints, gaps
from stepmark.maths.matrices.matrix import Matrix, Quantity, entries_of, letters_of
from stepmark.maths.matrices.spaces import (
    Row,
    Rows,
    dot,
    is_consistent,
    less,
    null_space,
    number_of,
    numbers_of,
    rank,
    satisfies,
    solution,
    spans,
)
from stepmark.maths.numbers import is_exact, shown
from stepmark.maths.rounding import loose_numbers, rounds_expression
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import ZERO, Node, add, all_of, number, relation, symbol
from stepmark.wording import Message

_MAX_SYSTEMS = 60


def eigenspace(work: Work, eigenvalue: object) -> Rows:
    """The equations of its eigenvectors."""
    rows = numbers_of(work.question.shifted(symbol("λ")), {"λ": eigenvalue})
    return tuple((*row, Fraction(0)) for row in rows)


def true_systems(work: Work) -> list[Rows]:
    question = work.question
    if not question.eigenvalues:
        return [question.system]
    return [eigenspace(work, value) for value in map(number_of, work.current)] or every_eigenspace(work)


def every_eigenspace(work: Work) -> list[Rows]:
    return [eigenspace(work, value) for value in work.question.eigenvalues]


def judge(work: Work, left: Member, right: Member, *, excused: bool = False) -> None:
    """An `excused` equation repeats a slip that has been charged."""
    question = work.question
    zeros = gaps(left.true, right.true)
    is_parametric = bool(add(*zeros).letters - {*question.unknowns} - question.letters)
    is_whole = len(zeros) == len(question.unknowns) > 1
    earlier = work.parametric if is_parametric and not is_whole else ()
    try:
        rows = constraints([*earlier, *zeros], question.unknowns, question.letters)
    except UndecidedError:
        if question.task != "example" or not _meets_conditions(work, zeros):
            raise
        work.confirm()
        return
    is_value = _record_values(work, left, right)
    if question.task == "solve" and is_answered(work):
        work.likely_answer = None
    if _follows(work, rows):
        work.confirm(progress=not _repeats(work, rows) and all(one.line != work.line for one in work.faults))
    elif (
        not is_parametric
        and (is_value or (question.asks_vectors and any(row[-1] for row in rows)))
        and _is_choice(work, rows, right)
    ):
        work.confirm()
    elif is_whole and any(spans(rows, system) for system in (*work.systems, *true_systems(work))):
        work.confirm()  # Some of the solutions
    elif _is_rounded(work, left, right):
        work.confirm()
        return
    else:
        if (
            excused
            or is_eigenvalue_wrong(work)
            or _follows_from_slip(work, left, right)
            or _uses_wrong_inverse(work, rows)
        ):
            work.confirm()
        else:
            work.charge(evidence.wrong_step(work.line, *_witness(work, rows, left, right)))
        work.systems = tuple(islice(_systems_with(work, rows), _MAX_SYSTEMS))
    work.stated = (*work.stated, *(row for row in rows if any(row)))[-12:]
    work.has_working |= not is_value and not _repeats(work, rows)
    if is_parametric:
        work.parametric = (*earlier, *zeros)


def is_eigenvalue_wrong(work: Work) -> bool:
    """It has no eigenvector, so there is nothing to hold the lines about it to."""
    size = len(work.question.unknowns)
    return bool(work.current) and all(rank(system) == size for system in true_systems(work))


def _follows(work: Work, rows: Rows) -> bool:
    if fitting := tuple(system for system in work.systems if spans((*system, *work.choices), rows)):
        work.systems = fitting
        return True
    if any(spans((*system, *work.choices), rows) for system in true_systems(work)):
        return True
    may_have_turned = work.offers and work.current_since <= work.offers[-1].member.line
    if may_have_turned and any(spans(system, rows) for system in every_eigenspace(work)):
        # The student has gone on to the next eigenvalue without naming it.
        work.current = ()
        return True
    if work.systems and work.stated:
        # After a slip the equations disagree, and a value may be put into any of them.
        again = islice(_systems_with(work, work.stated[-1:]), _MAX_SYSTEMS)
        work.systems = (fitting := tuple(system for system in again if spans(system, rows))) or work.systems
    return bool(fitting)


def _repeats(work: Work, rows: Rows) -> bool:
    question = work.question
    return bool(rows) and not question.asks_vectors and all(row in question.system for row in rows)


def _is_choice(work: Work, rows: Rows, right: Member) -> bool:
    """Whether the system leaves the student free to give these values."""
    question = work.question
    if letters_of(right.true) & {*question.unknowns} and not any(row[-1] for row in rows):
        return False
    for choices in (work.choices, ()) if question.asks_vectors else (work.choices,):
        for system in (*work.systems, *true_systems(work)):
            if is_consistent((*system, *choices, *rows)):
                work.choices = (*choices, *rows)
                return True
    return False


def _is_rounded(work: Work, left: Member, right: Member) -> bool:
    names = [entry.name for entry in entries_of(left.true)]
    unknowns, whole = work.question.unknowns, work.question.problem.accuracy != "exact"
    if not {*names} <= {*unknowns} or letters_of(right.true):
        return False
    for system in (*work.systems[:1], *true_systems(work)[:1]):
        point = dict(zip(unknowns, solution(system, len(unknowns)), strict=True))
        if rank(system) == len(unknowns) and all(map(is_exact, point.values())):
            pairs = [
                (number(point[name]), entry)
                for name, entry in zip(names, entries_of(right.true), strict=True)
            ]
            if all(
                rounds_expression(*pair, loose_numbers(pair[1], ZERO, whole=whole), Domain())
                for pair in pairs
            ):
                work.roundings += tuple(pair for pair in pairs if number_of(pair[0]) != number_of(pair[1]))
                return True
    return False


def _follows_from_slip(work: Work, left: Member, right: Member) -> bool:
    question = work.question

    def holds(first: Quantity, second: Quantity) -> bool:
        rows = constraints(gaps(first, second), question.unknowns, question.letters)
        return any(spans(system, rows) for system in true_systems(work))

    return any(holds(left.true, value) for value in corrected(work, right)) or any(
        holds(value, right.true) for value in corrected(work, left)
    )


def _uses_wrong_inverse(work: Work, rows: Rows) -> bool:
    system = work.question.system
    columns = list(zip(*system, strict=True))
    for right, wrong in work.slips:
        if (
            isinstance(right, Matrix)
            and isinstance(wrong, Matrix)
            and right.width == len(system) == right.height == len(columns) - 1
        ):
            true, taken = ([dot(row, columns[-1]) for row in numbers_of(one)] for one in (right, wrong))
            if satisfies(system, true) and satisfies(rows, taken):
                return True
    return False


def _record_values(work: Work, left: Member, right: Member) -> bool:
    """Whether the equation gives unknowns their values."""
    unknowns = {*work.question.unknowns}
    for subject, value in ((left, right), (right, left)):
        names = [entry.name for entry in entries_of(subject.true)]
        if {*names} <= unknowns and len(entries := entries_of(value.true)) == len(names):
            for name, entry in zip(names, entries, strict=True):
                is_final = name in work.values and not letters_of(work.values[name].true) & unknowns
                if not (entry.letters & unknowns and is_final):
                    work.values = {**work.values, name: value._replace(true=entry)}
            return not letters_of(value.true) & unknowns
    return False


def _systems_with(work: Work, wrong: Rows) -> Iterator[Rows]:
    """The wrong equations with enough earlier ones to be solved, in each way."""
    true = (*work.systems, *true_systems(work))[0]
    earlier = list(dict.fromkeys(row for row in (*work.stated[::-1], *true) if any(row[:-1])))
    wanted = rank(row[:-1] for row in true)
    if not is_consistent(wrong):
        yield wrong
    for others in islice(combinations(earlier, max(wanted - rank(wrong), 0)), 4 * _MAX_SYSTEMS):
        if is_consistent(system := (*wrong, *others)) and rank(system) >= wanted:
            yield system


def _points(system: Sequence[Row], size: int) -> list[Row]:
    base = solution(system, size)
    return [
        base,
        *(less(base, free, Fraction(-1)) for free in null_space((row[:-1] for row in system), size)),
    ]


def _witness(work: Work, rows: Rows, left: Member, right: Member) -> list[Message]:
    unknowns = work.question.unknowns
    system = (*(*work.systems, *true_systems(work))[0], *work.choices)
    failing = (
        point for point in (_points(system, len(unknowns)) if is_consistent(system) else ())
        if not satisfies(rows, point)
    )  # fmt: skip
    if (point := next(failing, None)) is None:
        return [evidence.note("no_consequence")]
    said = [algebra.note("not_a_consequence", at=evidence.listed(point))]
    sides = [side.true for side in (left, right)]
    if not any(
        isinstance(side, Matrix) or side.op == "symbol" or side.letters - {*unknowns} for side in sides
    ):
        values = [shown(number_of(_only(side), dict(zip(unknowns, point, strict=True)))) for side in sides]
        said.append(algebra.note("would_say", left=values[0], sign="=", right=values[1]))
    return said


def _only(quantity: Quantity) -> Node:
    return entries_of(quantity)[0]


def conclude(work: Work, *, solvable: bool) -> None:
    """Of `no solution` and `infinitely many solutions`."""
    size = len(work.question.unknowns)
    systems = (*work.systems, *true_systems(work))
    if any(is_consistent(one) == solvable and (not solvable or rank(one) < size) for one in systems):
        work.confirm()
    elif is_consistent(systems[0]):
        key = "one_solution" if solvable else "has_solution"
        work.charge(
            evidence.wrong_step(work.line, evidence.note(key, at=evidence.listed(solution(systems[0], size))))
        )
    else:
        work.charge(evidence.wrong_step(work.line, evidence.note("has_no_solution")))
    work.unsolvable = not solvable


def is_answered(work: Work) -> bool:
    unknowns = work.question.unknowns
    return all(
        name in work.values and letters_of(work.values[name].true).isdisjoint(unknowns) for name in unknowns
    )


def _meets_conditions(work: Work, zeros: Sequence[Node]) -> bool:
    """Of an equation that is not linear: whether some example that is asked for meets it."""
    question = work.question
    conditions = all_of(*(relation(gap, "=", ZERO) for gap in (*question.equations(question.whole), *zeros)))
    return bool(solutions(conditions, Domain()))

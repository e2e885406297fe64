"""Judges a vector that is one answer of many by what it must satisfy."""

from services.proof_check.linear_algebra import evidence
from services.proof_check.linear_algebra.equations import (
    eigenspace,
    every_eigenspace,
    is_eigenvalue_wrong,
    true_systems,
)
from services.proof_check.linear_algebra.evidence import listed, note
from services.proof_check.linear_algebra.posing import chosen_eigenvalue
from services.proof_check.linear_algebra.work import Member, Offer, Work
from stepmark.maths.matrices.linear_forms import linear_rows
from stepmark.maths.matrices.matrix import Matrix, entries_of, letters_of
from stepmark.maths.matrices.spaces import Row, Rows, dot, number_of, numbers_of, rank, satisfies, spans
from stepmark.maths.numbers import shown
from stepmark.maths.tree import ZERO, add, branches
from stepmark.wording import Message


def generators(work: Work, member: Member) -> list[Row]:
    """The vector itself, or those of which `s(1, 0, 2) + t(0, 1, 1)` is made."""
    parameters = sorted(letters_of(member.true) - work.question.letters)
    rows = linear_rows([branches(entry)[0] for entry in entries_of(member.true)], parameters)
    *directions, constant = zip(*rows, strict=True)
    constant = tuple(-value for value in constant)
    return [*filter(any, directions), *[constant] * (any(constant) or not parameters)]


def offer(work: Work, member: Member, *, excused: bool = False) -> None:
    for vector in generators(work, member):
        said = _objection(work, vector) if any(vector) else [note("zero_vector")]
        repeated = any(not one.is_right and spans([one.numbers], [vector]) for one in work.offers)
        # A slip that leaves only the zero vector leaves nothing to follow through from.
        is_hopeless = is_eigenvalue_wrong(work) or any(rank(one) == len(vector) for one in work.systems)
        carried = any(vector) and (excused or repeated or any(satisfies(one, vector) for one in work.systems))
        if said and not (carried or is_hopeless):
            work.charge(evidence.wrong_step(work.line, *said))
        else:
            work.confirm()
        work.offers += (Offer(vector, member, not said),)
    work.choices, work.values, work.parametric = (), {}, ()


def _objection(work: Work, vector: Row) -> list[Message]:
    matrix = work.question.matrix
    assert matrix  # noqa: S101 - these tasks are about one
    if work.question.task == "column_space":
        return (
            []
            if spans(numbers_of(matrix.transposed), [vector])
            else [note("not_in_columns", vector=listed(vector))]
        )
    if any(satisfies(system, vector) for system in _allowed(work)):
        return []
    image = listed([dot(row, vector) for row in numbers_of(matrix)])
    if not work.question.eigenvalues:
        return [note("not_in_null_space", vector=listed(vector), image=image)]
    if len(work.current) == 1:
        value = shown(number_of(work.current[0]))
        return [note("not_for_eigenvalue", vector=listed(vector), image=image, value=value)]
    return [note("not_eigenvector", vector=listed(vector), image=image)]


def _allowed(work: Work) -> list[Rows]:
    """An eigenvalue that has its vectors no longer speaks for the lines below."""
    systems = true_systems(work)
    is_stale = (
        work.current_since < work.line and work.offers and work.offers[-1].member.line >= work.current_since
    )
    if work.question.eigenvalues and is_stale and not work.question.problem.eigenvalue:
        return [*systems, *every_eigenspace(work)]
    chosen = chosen_eigenvalue(work.question)
    return [*systems, eigenspace(work, number_of(chosen))] if chosen else systems


def missing(work: Work, system: Rows) -> int:
    """How many more independent solutions there are than the student has given."""
    given = [one.numbers for one in work.offers if satisfies(system, one.numbers)]
    return len(work.question.unknowns) - rank(system) - rank(given)


def unmet_condition(work: Work, member: Member) -> Message | None:
    """For `task: example`."""
    question = work.question
    ((name, outline),) = question.whole.items()
    entries = iter(branches(entry)[0] for entry in entries_of(member.true))
    value: Matrix = outline.map(lambda _: next(entries))
    if not any(map(number_of, value.entries)):
        return note("zero_vector")
    gaps = question.equations({name: value})
    miss = next(filter(None, map(number_of, gaps)), None)
    if miss is None:
        return None
    return (
        note("condition_fails_generally")
        if add(*gaps).letters
        else note("condition_fails", gap=shown(abs(miss)))
    )


def offer_values(work: Work) -> None:
    """`x = 1, y = 2` gives a vector too."""
    unknowns = work.question.unknowns
    values = (work.values[name].true for name in unknowns if name in work.values)
    entries = [entries_of(one)[0] for one in values if letters_of(one).isdisjoint(unknowns)]
    if len(entries) == len(unknowns) and work.question.task != "example":
        member = Member(ZERO, vector := Matrix.column(entries), vector, work.line)
        systems = (*true_systems(work), *work.systems)
        found = filter(any, generators(work, member))
        work.offers += tuple(
            Offer(one, member, True) for one in found if any(satisfies(s, one) for s in systems)
        )

"""What the answer as a whole comes to: whether the task is finished, and in what form."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from services.proof_check.algebra import evidence as algebra
from services.proof_check.algebra.finish import expression_shortfall
from services.proof_check.algebra.outcome import outcome
from services.proof_check.algebra.question import question_of
from services.proof_check.linear_algebra import equations, vectors
from services.proof_check.linear_algebra.evidence import listed, note
from services.proof_check.linear_algebra.finish import is_worked_out
from services.proof_check.linear_algebra.landmarks import inverts
from services.proof_check.linear_algebra.posing import chosen_eigenvalue
from services.proof_check.linear_algebra.work import Member, Work
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.forms import untidy_part
from stepmark.maths.matrices.evaluation import are_alike, are_same
from stepmark.maths.matrices.linear_forms import constraints
from stepmark.maths.matrices.matrix import Matrix, entries_of, letters_of
from stepmark.maths.matrices.reading import CROSS, SIGNS, cells_of, is_matrix
from stepmark.maths.matrices.spaces import echelon_fault, is_consistent, number_of, numbers_of, rank
from stepmark.maths.notation import plain
from stepmark.maths.numbers import shown
from stepmark.maths.rounding import Accuracy, is_roundable
from stepmark.maths.tree import Node, sub, symbol, walk
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import Message

_ARITHMETIC = AlgebraProblem(type="algebra", task="evaluate", start="1")


def finding(kind: str, line: int | None, said: Message) -> Finding:
    return Finding(kind, line or None, Basis.PROVED, (said,))


def shortfalls(work: Work) -> list[Finding]:
    question = work.question
    if question.target is not None or question.task == "example":
        return list(_of_value(work))
    if question.task.endswith("form"):
        return list(_of_reduction(work))
    return list(_of_vectors(work) if question.asks_vectors else _of_system(work))


def scalar_findings(work: Work, *, settled: bool) -> tuple[list[Finding], frozenset[int]]:
    """With the lines that only seemed to lose solutions."""
    assert work.question.scalar and work.scalar  # noqa: S101, PT018 - only called for such a problem
    scalar = work.scalar._replace(prepared=True)
    result = outcome(work.question.scalar, scalar, settled=settled, complete=True, empty=False)
    return [replace(one, span=None) for one in result.findings], result.cleared


def form_of(work: Work, member: Member) -> Finding | None:
    """What is left to work out or to tidy in a value."""
    scope = work.scope(believing=False)
    named = member.written.letters - letters_of(member.true) - {"I", *scope.units} - SIGNS
    member = member._replace(written=_without_common_factor(work, member.written))
    if named or not is_worked_out(member.written, scope.units):
        return finding("unfinished", member.line, note("not_worked_out"))
    for cell in cells_of(member.written):
        if cell.letters:
            untidy = untidy_part(cell)
            if untidy and not (
                cell.letters & {*scope.units} and untidy.op == "mul" and len(untidy.args) == 2
            ):
                return finding("form", member.line, algebra.note("untidy", part=plain(untidy)))
        elif shortfall := expression_shortfall(question_of(_ARITHMETIC), work.question.in_unit(cell)):
            return finding(shortfall.kind, member.line, algebra.note(shortfall.reason, part=plain(cell)))
    return None


def _without_common_factor(work: Work, written: Node) -> Node:
    """5(1, -1, 1) is as finished as (5, -5, 5), unless multiplying it out is the task."""
    if written.op == "neg" and inverts(work.question):
        return written.args[0]  # The determinant is -1.
    if written.op != "mul" or len(written.args) != 2 or written.args[0].op != "number":
        return written
    factor, rest = written.args
    is_vector = is_matrix(rest) or (rest.op == "add" and rest.letters & {*work.question.scope.units})
    return rest if is_vector and CROSS in walk(work.question.start) and factor.value > 1 else written


def final_answer(work: Work) -> Member | None:
    """The last value that is worked out, since a check may follow it."""
    done = (one for one in work.answers[::-1] if (form := form_of(work, one)) is None or form.kind == "form")
    return next(done, work.answers[-1] if work.answers else None)


def _of_value(work: Work) -> Iterator[Finding]:
    answer = final_answer(work)
    if answer is None and work.announced and work.subject:
        yield Finding("wrong_step", work.announced, Basis.HEURISTIC, (note("other_quantity"),))
        return
    if answer is None:
        # The last result may be what was worked out in its place, such as b × a for a × b.
        last, target = work.subject, work.question.target
        is_alike = last and isinstance(target, Matrix) and are_alike(last.true, target)
        yield finding("unfinished", last.line if last and is_alike else None, note("no_answer"))
        return
    tidy = [one for one in work.answers if are_same(one.true, answer.true) and not form_of(work, one)]
    if not tidy and (form := form_of(work, answer)):
        yield form
        if form.kind == "unfinished":
            return
    exact = [one for one in work.answers if not form_of(work, one) and not _is_rounded(work, one)]
    target = work.question.target
    true = entries_of(target) if target is not None and not work.has_slipped else None
    yield from _rounding(
        work, entries_of(answer.true), true, answer.line, is_rounded=not exact and _is_rounded(work, answer)
    )


def _is_rounded(work: Work, member: Member) -> bool:
    if work.question.target is not None and not work.has_slipped:
        return not are_same(member.true, work.question.target)
    return any(are_same(member.true, rounded) for _, rounded in work.roundings)


def _rounding(
    work: Work, given: Sequence[Node], true: Sequence[Node] | None, line: int, *, is_rounded: bool
) -> Iterator[Finding]:
    accuracy = Accuracy.named(work.question.problem.accuracy)
    if accuracy is None:
        if is_rounded:
            yield finding("rounding", line, algebra.note("exact_wanted"))
        return
    pairs = [
        (number_of(a), number_of(b)) for a, b in zip(given, true or given, strict=False) if not a.letters
    ]
    if any(is_roundable(exact) and value != accuracy.rounded(exact) for value, exact in pairs):
        key = "figures_wanted" if accuracy.significant else "places_wanted"
        yield finding("rounding", line, algebra.note(key, digits=accuracy.digits))


def _of_reduction(work: Work) -> Iterator[Finding]:
    if not work.reductions:
        yield finding("unfinished", None, note("no_answer"))
        return
    last = work.reductions[-1]
    if fault := echelon_fault(numbers_of(last.matrix), fully=work.question.task.startswith("reduced")):
        yield finding("unfinished", last.line, note(fault[0], row=fault[1]))
    elif last.written and (form := form_of(work, Member(last.written, last.matrix, last.matrix, last.line))):
        yield form


def _of_system(work: Work) -> Iterator[Finding]:
    question, values = work.question, work.values
    unknowns, system = question.unknowns, question.system
    if work.unsolvable:
        return
    line = max((one.line for one in values.values()), default=0)
    bound = {name for name, one in values.items() if one.true != symbol(name)}
    open_ = [name for name in unknowns if name not in values or letters_of(values[name].true) & bound]
    zeros = [sub(symbol(name), entries_of(values[name].true)[0]) for name in unknowns if name not in open_]
    fixed = rank(constraints(zeros, unknowns, question.letters)) if zeros else 0
    wanted = rank(row[:-1] for row in (work.systems or [system])[0])
    if not is_consistent(system) and not work.has_slipped:
        yield finding(
            "unfinished" if open_ else "extra_solution",
            line,
            note("say_whether_solvable" if open_ else "has_no_solution"),
        )
    elif open_ and fixed < wanted:
        yield finding("unfinished", None, note("values_missing"))
    elif fixed != wanted and not work.has_slipped:
        kind = "lost_solution" if fixed > wanted else "extra_solution"
        yield finding(
            kind, line, note("parameters", wanted=len(unknowns) - wanted, given=len(unknowns) - fixed)
        )
    elif form := next(filter(None, (_form_of_solution(work, one) for one in values.values())), None):
        yield form
    else:
        given = [entries_of(one.true)[0] for one in values.values()]
        exact = {rounded: true for true, rounded in work.roundings}
        true = [entries_of(exact.get(one, one))[0] for one in given]
        yield from _rounding(work, given, true, line, is_rounded=true != given)


def _form_of_solution(work: Work, member: Member) -> Finding | None:
    is_family = bool(member.written.letters - work.scope(believing=False).names.keys() - SIGNS)
    return None if is_family else form_of(work, member)


def _of_vectors(work: Work) -> Iterator[Finding]:
    question, offers = work.question, work.offers
    matrix = question.matrix
    assert isinstance(matrix, Matrix)  # noqa: S101 - these tasks are about one
    if not offers:
        yield finding("unfinished", None, note("no_answer"))
        return
    line = offers[-1].member.line
    last = [one.numbers for one in offers if one.member.line == line and one.member.written.args]
    if question.task == "eigenvectors":
        chosen = chosen_eigenvalue(question)
        for value in [number_of(chosen)] if chosen else question.eigenvalues:
            lacking = vectors.missing(work, equations.eigenspace(work, value))
            if lacking and not work.has_slipped:
                # The student may have taken another eigenvalue than the one asked for.
                is_other = chosen and not all(are_same(chosen, one) for one in work.current)
                yield finding(
                    "lost_solution",
                    work.current_since if is_other else None,
                    note("eigenvectors_missing", count=lacking, value=shown(value)),
                )
        return
    if question.task == "null_space":
        lacking = vectors.missing(work, question.system)
    else:
        lacking = rank(numbers_of(matrix)) - rank(one.numbers for one in offers)
    if work.has_slipped:
        return
    distinct = list(dict.fromkeys(last))
    if lacking:
        yield finding("lost_solution", None, note("basis_short", count=lacking))
    elif question.task == "column_space" and len({one.member.line for one in offers}) == len(offers):
        distinct = list(dict.fromkeys(one.numbers for one in offers))
    if spare := next((one for i, one in enumerate(distinct) if rank(distinct[: i + 1]) <= i), None):
        yield finding("extra_solution", line, note("dependent", vector=listed(spare)))

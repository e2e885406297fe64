"""Finds the unknowns of a problem, and the equations that they must meet."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product

from services.proof_check.algebra import question as algebra
from services.proof_check.linear_algebra.question import Question, formula, scalar_problem
from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import exact_matrix
from stepmark.maths.matrices.linear_forms import NotLinearError, linear_rows
from stepmark.maths.matrices.matrix import MAX_ROWS, DimensionError, Matrix, entries_of
from stepmark.maths.matrices.reading import SIGNS
from stepmark.maths.matrices.spaces import Rows, is_consistent, numbers_of, rank, solution
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    STATEMENTS,
    Node,
    symbol,
)


def components(count: int) -> tuple[str, ...]:
    return tuple(f"x_{index + 1}" for index in range(count))


def to_solve(question: Question) -> Question:
    names = tuple(formula(name, "for", question.conventions).name for name in question.problem.unknowns)
    if question.start.op not in (*STATEMENTS, "list"):
        return _from_augmented(question, names)
    free = question.start.letters - question.scope.names.keys() - {*question.scope.units} - SIGNS
    free -= {"O", *"".join(filter(str.isalpha, question.scope.names))} if len(free) > 1 else set()
    names = names or tuple(sorted(free - question.letters or question.letters))
    if not names or not {*names} <= free | question.letters:
        raise UnusableError("for", "Name the unknowns, which must appear in `start` or `given`.")
    if (
        len(names) == 1
        and names[0] not in question.letters
        and (found := _with_whole_unknown(question, names[0]))
    ):
        return found
    if question.task == "example":
        raise UnusableError("start", "`task: example` needs conditions on one unknown vector or matrix.")
    question = replace(question, letters=question.letters - {*names})
    if len(names) == 1 and question.start.op == "relation":
        sides = [question.scope.value(question.in_unit(side)) for side in question.start.args]
        if all(isinstance(side, Node) for side in sides):
            return with_scalar(
                question, question.start.with_args(entries_of(one)[0] for one in sides), names[0]
            )
    return _with_system(replace(question, unknowns=names), {})


def _from_augmented(question: Question, names: tuple[str, ...]) -> Question:
    matrix = question.scope.value(question.start)
    if not isinstance(matrix, Matrix) or matrix.width < 2 or question.task == "example":
        raise UnusableError(
            "start", "Write equations, or for `task: solve` an augmented matrix: [1 2 | 5; 3 4 | 6]."
        )
    if names and len(names) != matrix.width - 1:
        raise UnusableError("for", f"Name {matrix.width - 1} unknowns, one for each column before the last.")
    return replace(
        question, unknowns=names or components(matrix.width - 1), system=numbers_of(matrix), matrix=matrix
    )


def _with_whole_unknown(question: Question, name: str) -> Question | None:
    """None if the letter stands for a number."""
    with suppress(DimensionError, UndecidedError, UnusableError):
        count = len(question.equations({}))
        is_times_matrix = question.matrix and count == len(question.matrix.entries) and name in "xvu"
        if question.task == "solve" and name.islower() and not is_times_matrix:
            return None
    sizes = range(2, MAX_ROWS + 1)
    for height, width in (*(product(sizes, sizes) if name.isupper() else ()), *product(sizes, [1])):
        unknowns = components(height * width)
        whole = {name: Matrix.of(map(symbol, unknowns[i * width : (i + 1) * width]) for i in range(height))}
        with suppress(DimensionError):
            sized = _with_system(replace(question, unknowns=unknowns, whole=whole), whole)
            return _to_one_matrix(sized, name, width) if width > 1 and question.task == "solve" else sized
    if question.start.op == "relation" and question.start.name != "=":
        return None
    raise UnusableError(
        "start", f"The sizes do not match, whatever the size of `{name}`. Check the matrices."
    )


def _with_system(question: Question, whole: Mapping[str, Matrix]) -> Question:
    rows: Rows = ()
    for gap in question.equations(whole):
        try:
            rows += linear_rows([gap], question.unknowns)
        except NotLinearError:
            if question.task == "solve":
                raise UnusableError("start", "With several unknowns, the equations must be linear.") from None
    return replace(question, system=rows)


def _to_one_matrix(question: Question, name: str, width: int) -> Question:
    count = len(question.unknowns)
    if not is_consistent(question.system) or rank(question.system) < count:
        raise UnusableError(
            "start", f"Not exactly one matrix `{name}` fits. Correct it, or use `task: example`."
        )
    entries = solution(question.system, count)
    target = exact_matrix([entries[index : index + width] for index in range(0, count, width)])
    scope = replace(question.scope, names={**question.scope.names, name: target})
    return replace(question, scope=scope, target=target, unknowns=(), whole={}, system=())


def with_scalar(question: Question, statement: Node, unknown: str, *, imaginary: bool = False) -> Question:
    blank = algebra.question_of(scalar_problem(question.problem, **{"for": unknown}))
    conventions = question.conventions._replace(imaginary=imaginary, variable=unknown)
    scalar = blank._replace(
        conventions=conventions, written=(statement,), start=statement, domain=Domain(imaginary=imaginary),
        letters=statement.letters | {unknown}, unknowns=(unknown,),
    )  # fmt: skip
    return replace(question, scalar=scalar, conventions=conventions)

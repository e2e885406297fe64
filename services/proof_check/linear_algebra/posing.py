"""Reads a problem, and works out what its task asks for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from services.proof_check.algebra import question as algebra
from services.proof_check.linear_algebra.evidence import mismatch
from services.proof_check.linear_algebra.question import EIGENVALUE, Question, formula, scalar_problem
from services.proof_check.linear_algebra.systems import components, to_solve, with_scalar
from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.matrices.evaluation import Scope
from stepmark.maths.matrices.matrix import MAX_ROWS, DimensionError, Matrix, Quantity, entries_of, letters_of
from stepmark.maths.matrices.reading import CROSS, is_matrix
from stepmark.maths.matrices.spaces import number_of, numbers_of
from stepmark.maths.numbers import is_real
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import (
    STATEMENTS,
    ZERO,
    Node,
    all_of,
    is_equation,
    relation,
    walk,
)
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.wording import say

_USUAL_LETTERS = frozenset("IOijkxyzλ")


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    try:
        yield
    except DimensionError as error:
        raise UnusableError(key, say(mismatch(error))) from None
    except UndefinedError:
        raise UnusableError(
            key, "This has no value: look for a matrix with no inverse, or a division by zero."
        ) from None
    except UndecidedError as error:
        reason = "Check that every matrix is in `given`." if not error.message.values else say(error.message)
        raise UnusableError(key, f"The checker cannot work this out. {reason}") from None


@lru_cache(maxsize=128)
def question_of(problem: LinearAlgebraProblem) -> Question:
    question = _stated(problem)
    with _blaming("start"):
        if problem.task == "evaluate":
            return _to_evaluate(question)
        if problem.task in ("solve", "example"):
            return to_solve(question)
        matrix = question.scope.value(question.in_unit(question.start))
        if not isinstance(matrix, Matrix):
            raise UnusableError("start", f"`task: {problem.task}` needs a matrix, such as [1 2; 3 4].")
        question = replace(question, matrix=matrix, letters=question.letters | letters_of(matrix))
        if problem.task.startswith("eigen"):
            return _with_eigenvalues(question, matrix)
        if problem.task == "null_space":
            system = tuple((*row, number_of(ZERO)) for row in numbers_of(matrix))
            return replace(question, unknowns=components(matrix.width), system=system)
        return replace(question, unknowns=components(matrix.height) if question.asks_vectors else ())


def _units(problem: LinearAlgebraProblem, written: list[Node]) -> str:
    """The letters that are unit vectors. A k with no i or j beside it is a number."""
    used = all_of(*written).letters
    taken = {*(part.args[0].name for part in written[:-1] if is_equation(part)), *problem.unknowns}
    columns = (part for part in walk(all_of(*written)) if is_matrix(part) and len(part.args[0].args) == 1)
    lengths = {len(column.args) for column in columns}
    if taken & {"i", "j"} or not (used & {"i", "j"} or (lengths and "k" not in used)):
        return ""
    is_plane = lengths == {2} or "k" in taken or (not lengths and "k" not in used)
    return "ij" if is_plane and CROSS.name not in used else "ijk"


def _name(written: Node) -> str:
    """One letter, or the two capitals of a vector from one point to another."""
    is_arrow = written.op == "mul" and [one.name.isupper() for one in written.args] == [True, True]
    return "".join(one.name for one in written.args) if is_arrow else written.name * (written.op == "symbol")


def _stated(problem: LinearAlgebraProblem) -> Question:
    conventions = algebra.usual_conventions(scalar_problem(problem))._replace(letters=frozenset("x"))
    keys = [*(f"given.{index}" for index in range(len(problem.given))), "start"]
    written = [
        formula(*pair, conventions) for pair in zip((*problem.given, problem.start), keys, strict=True)
    ]
    used, units = all_of(*written).letters, _units(problem, written)
    names: dict[str, Quantity] = {}
    scope = Scope(names, units, problem.angles == "degrees")
    question = Question(problem, conventions, tuple(written), scope, frozenset())
    for key, definition in zip(keys, written[:-1], strict=False):
        name = _name(definition.args[0]) if is_equation(definition) else ""
        if not name or name in names:
            raise UnusableError(key, "Give one new letter a value, as in `A = [1 2; 3 4]`.")
        with _blaming(key):
            names[name] = scope.value(question.in_unit(definition.args[1]))
    with _blaming("start"):
        typed = [scope.value(part) for part in walk(question.start) if is_matrix(part)]
    asked = [names[name] for name in sorted(question.start.letters) if name in names]
    matrices = [
        one for one in (*asked, *typed, *names.values()) if isinstance(one, Matrix) and not one.is_vector
    ]
    letters = frozenset().union(*map(letters_of, (*names.values(), *typed)))
    order = next(
        (matrix.height for matrix in matrices if matrix.is_square), matrices[0].height if matrices else 0
    )
    for name in {"I", "E"} - names.keys() if order else ():
        names[name] = Matrix.identity(order)
    names |= {f"I_{order}": Matrix.identity(order) for order in range(2, MAX_ROWS + 1)}
    conventions = conventions._replace(letters=(used | _USUAL_LETTERS) - {"·", "×"}, prose=True)
    return replace(question, conventions=conventions, letters=letters, matrix=next(iter(matrices), None))


def _to_evaluate(question: Question) -> Question:
    if question.start.op in STATEMENTS:
        raise UnusableError(
            "start", "`task: evaluate` needs an expression. For an equation, use `task: solve`."
        )
    target = question.scope.value(question.in_unit(question.start))
    if missing := sorted(name for name in letters_of(target) - question.letters if name.isupper()):
        raise UnusableError("start", f"`{missing[0]}` has no value. Add it to `given`.")
    for entry in entries_of(target):
        number_of(entry)
    return replace(question, target=target, letters=question.letters | letters_of(target))


def _with_eigenvalues(question: Question, matrix: Matrix) -> Question:
    matrix.require_square()
    if letters_of(matrix) and question.task == "eigenvectors":
        raise UnusableError("start", "For eigenvectors, every entry must be a number.")
    equation = relation(question.shifted(EIGENVALUE).determinant(), "=", ZERO)
    roots = tuple(point["λ"] for point in solutions(equation, Domain(imaginary=True), ["λ"]))
    imaginary = not letters_of(matrix) and not all(map(is_real, roots))
    names = {**question.scope.names, **dict.fromkeys({"A"} - question.scope.names.keys(), matrix)}
    question = replace(question, scope=Scope(names, degrees=question.scope.degrees))
    question = with_scalar(question, equation, "λ", imaginary=imaginary)
    return replace(question, eigenvalues=roots, unknowns=components(matrix.height))


def chosen_eigenvalue(question: Question) -> Node | None:
    if not question.problem.eigenvalue:
        return None
    written = formula(question.problem.eigenvalue, "eigenvalue", question.conventions._replace(prose=False))
    return written.args[1] if is_equation(written) else written

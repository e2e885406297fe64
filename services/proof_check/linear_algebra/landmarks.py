"""What a student may be expected to work out on the way, so that it is known without a label."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from services.proof_check.linear_algebra.posing import question_of
from services.proof_check.linear_algebra.question import EIGENVALUE, Question
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_same, exact_matrix
from stepmark.maths.matrices.matrix import Matrix, Quantity, folded, inner
from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.numbers import is_exact
from stepmark.maths.tree import ONE, ZERO, Node, call, mul, neg, number, walk
from stepmark.problems.linear_algebra import LinearAlgebraProblem


def is_landmark(question: Question, value: Quantity) -> bool:
    return any(are_same(value, known) for known in landmarks_of(question.problem))


def nearly_cofactors(question: Question, value: Quantity) -> Matrix | None:
    """The cofactors, if the value is those but for a slip or two and is nothing else to be expected."""
    if not isinstance(value, Matrix) or value.height < 3 or not inverts(question):
        return None
    for cofactors in (one.cofactors() for one in _squares(question)[:1] if not is_landmark(question, value)):
        if cofactors.fits(value) and sum(map(are_same, cofactors.entries, value.entries)) + 2 >= len(
            value.entries
        ):
            return cofactors
    return None


def _parts(question: Question) -> Iterator[tuple[Node, Quantity]]:
    def inner_first(node: Node) -> Iterator[Node]:
        for arg in () if is_matrix(node) else node.args:
            yield from inner_first(arg)
        if node.op == "mul":
            yield from (mul(*node.args[index : index + 2]) for index in range(len(node.args) - 1))
        yield node

    for part in inner_first(question.in_unit(question.start)):
        with suppress(ArithmeticError, UndecidedError):
            yield part, question.scope.value(part)


def _squares(question: Question) -> list[Matrix]:
    values = [*(value for _, value in _parts(question)), question.matrix, *coefficients(question)]
    matrices = (one for one in values if isinstance(one, Matrix) and one.is_square and one.height > 1)
    return list(dict.fromkeys(one for one in matrices if one != question.target))[:3]


def coefficients(question: Question) -> list[Matrix]:
    """The system's matrix without its right side, and with it."""
    with suppress(UndecidedError):
        if question.system:
            return [exact_matrix([row[:-1] for row in question.system]), exact_matrix(question.system)]
    return []


@lru_cache(maxsize=128)
def landmarks_of(problem: LinearAlgebraProblem) -> list[Quantity]:
    question = question_of(problem)
    found = [value for part, value in _parts(question) if part.op != "number"]
    vectors = [
        one for one in (*found, *question.scope.names.values()) if isinstance(one, Matrix) and one.is_vector
    ]
    for first in vectors[:4]:
        found += [inner(first.entries, other.entries) for other in vectors[:4] if first.fits(other)]
        found.append(call("sqrt", inner(first.entries, first.entries)))
    found += [Matrix.column(matrix.transposed.rows[-1]) for matrix in coefficients(question)[1:]]
    if question.eigenvalues:
        shifted = question.shifted(EIGENVALUE)
        found += [shifted, shifted.scaled(neg(ONE)), shifted.determinant(), neg(shifted.determinant())]
    elif question.scalar:
        found += question.scalar.start.args
    for matrix in _squares(question) if _needs_determinant(question) else ():
        cofactors = matrix.cofactors()
        found += [matrix.determinant(), matrix.minors(), cofactors, cofactors.transposed]
        if matrix.height > 2:
            terms = map(mul, matrix.entries, cofactors.entries)
            found += [*matrix.minors().entries, *cofactors.entries, *map(folded, terms)]
    return found


def _needs_determinant(question: Question) -> bool:
    return question.task == "solve" or inverts(question) or _names(question, "det", "abs", "adj", "cof")


def _names(question: Question, *functions: str) -> bool:
    return any(part.name in functions for part in walk(question.start))


def inverts(question: Question) -> bool:
    powers = (part for part in walk(question.start) if part.op == "pow" and part.args[1].op == "neg")
    return question.task == "solve" or _names(question, "inverse") or any(powers)


def sources(question: Question, eigenvalues: tuple[Node, ...]) -> list[Matrix]:
    """The matrices from which a row reduction may set out."""
    matrix, found = question.matrix, coefficients(question)
    if question.eigenvalues:
        true = (number(value) for value in question.eigenvalues if is_exact(value))
        found = [question.shifted(value) for value in dict.fromkeys((*eigenvalues, *true))]
        return [*found, *(one.beside(Matrix.column([ZERO] * one.height)) for one in found)]
    if inverts(question):
        found += [one.beside(Matrix.identity(one.height)) for one in _squares(question)]
    if matrix and (
        question.task.endswith(("form", "space")) or _names(question, "rank", "det", "abs", "rref")
    ):
        found.insert(0, matrix)
        found += [matrix.transposed] * (question.task in ("column_space", "evaluate"))
    return found


def usual_names(question: Question) -> dict[str, Quantity]:
    """Letters that students use without saying what they stand for."""
    names: dict[str, Quantity] = {}
    square = next(iter(_squares(question)), None) if _needs_determinant(question) else None
    if matrix := next(iter(coefficients(question)), question.matrix):
        names["A"] = matrix
    if question.task == "solve" and (both := coefficients(question)):
        names["b"] = Matrix.column(both[1].transposed.rows[-1])
    for letter, table in (("M", square.minors()), ("C", square.cofactors())) if square else ():
        for i, row in enumerate(table.rows, start=1):
            names |= {f"{letter}_{i}{j}": entry for j, entry in enumerate(row, start=1)}
    if question.asks_angle and question.target:
        names |= dict.fromkeys("θφαγ", question.target)
    taken = {*question.scope.names, *question.letters, *question.unknowns, *question.whole}
    return {name: value for name, value in names.items() if name not in taken}

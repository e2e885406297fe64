"""Finds what would make a problem impossible to answer or to mark."""

from collections.abc import Iterator

from services.proof_check.linear_algebra.posing import chosen_eigenvalue, question_of
from services.proof_check.linear_algebra.question import Question
from services.proof_check.linear_algebra.results import true_results
from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.spaces import is_consistent, number_of, numbers_of, rank, solution
from stepmark.maths.numbers import are_close, shown
from stepmark.problems.faults import Fault, Validation
from stepmark.problems.linear_algebra import LinearAlgebraProblem


def validate(problem: LinearAlgebraProblem) -> Validation:
    try:
        question = question_of(problem)
        faults = tuple(_faults(question))
        results = () if faults else true_results(question)
        found = "\n".join(f"{one.name or problem.start} = {one.text}" for one in results)
        return Validation(faults, found, results)
    except UnusableError as error:
        return Validation(error.faults)
    except (UndecidedError, ArithmeticError):
        return Validation((Fault("start", "This has no value that the checker can work out. Check it."),))


def _faults(question: Question) -> Iterator[Fault]:
    problem, size = question.problem, len(question.unknowns)
    if problem.unknowns and problem.task not in ("solve", "example"):
        yield Fault("for", "Only `task: solve` and `task: example` have unknowns. Remove `for`.")
    if problem.eigenvalue and problem.task != "eigenvectors":
        yield Fault("eigenvalue", "This is only for `task: eigenvectors`. Remove it.")
    elif (chosen := chosen_eigenvalue(question)) and not any(
        are_close(number_of(chosen), value) for value in question.eigenvalues
    ):
        yield Fault(
            "eigenvalue",
            f"The eigenvalues are {', '.join(map(shown, question.eigenvalues))}. Name one of them.",
        )
    if problem.task == "column_space" and question.matrix and not rank(numbers_of(question.matrix)):
        yield Fault("start", "Every column is zero, so there is no basis to find. Change the matrix.")
    if problem.task in ("null_space", "example"):
        only_zero = rank(question.system) == size and not any(solution(question.system, size))
        if only_zero or not is_consistent(question.system):
            yield Fault(
                "start", "No vector other than zero fits, so there is no answer to give. Change the numbers."
            )

"""A problem with its mathematics read, and what can be worked out from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from services.proof_check.algebra import question as algebra
from services.proof_check.algebra.question import in_degrees
from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UnreadError
from stepmark.maths.matrices.evaluation import Scope
from stepmark.maths.matrices.linear_forms import gaps
from stepmark.maths.matrices.matrix import Matrix, Quantity
from stepmark.maths.matrices.reading import readings
from stepmark.maths.matrices.spaces import Rows
from stepmark.maths.notation import Conventions
from stepmark.maths.numbers import Value
from stepmark.maths.tree import (
    PI,
    Node,
    flattened,
    is_equation,
    neg,
    number,
    symbol,
    walk,
)
from stepmark.maths.tree import replace as swap
from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.wording import say

EIGENVALUE = symbol("λ")


@dataclass(frozen=True, slots=True)
class Question:
    problem: LinearAlgebraProblem
    conventions: Conventions
    written: tuple[Node, ...]
    """The givens, and then `start`."""
    scope: Scope
    letters: frozenset[str]
    """Those that stand for any number."""
    matrix: Matrix | None = None
    """The one that `det` alone, or a row reduction, is about."""
    target: Quantity | None = None
    """The one value that is asked for."""
    unknowns: tuple[str, ...] = ()
    """The entries of the unknown vector."""
    whole: Mapping[str, Matrix] = field(default_factory=dict)
    """The unknown vector or matrix, under its name in `start`."""
    system: Rows = ()
    """The linear equations in the unknowns, each with its right side last."""
    scalar: algebra.Question | None = None
    """The equation in one number, such as the characteristic one."""
    eigenvalues: tuple[Value, ...] = ()

    @property
    def start(self) -> Node:
        return self.written[-1]

    @property
    def task(self) -> str:
        return self.problem.task

    @property
    def asks_angle(self) -> bool:
        return self.start.name == "angle"

    @property
    def asks_vectors(self) -> bool:
        return self.task in ("eigenvectors", "null_space", "column_space", "example")

    def in_unit(self, node: Node) -> Node:
        """With its angles in the problem's unit. One with π in it is in radians whatever that is."""
        if not self.scope.degrees or ("call" not in node.ops and "constant" not in node.ops):
            return node
        if PI not in walk(node):
            return in_degrees(node)
        is_converted = any(part.name in ("180", "degree") for part in walk(node))
        return in_degrees(swap(node, PI, number(180))) if self.asks_angle and not is_converted else node

    def equations(self, names: Mapping[str, Quantity]) -> list[Node]:
        """What `start` says is zero, entry by entry."""
        scope = replace(self.scope, names={**self.scope.names, **names})
        parts = flattened(self.start, "list" if self.start.op == "list" else "and")
        if not all(map(is_equation, parts)):
            raise UnusableError("start", "Write one or more equations, joined by `and`.")
        return [
            gap for part in parts for gap in gaps(*(scope.value(self.in_unit(side)) for side in part.args))
        ]

    def shifted(self, eigenvalue: Node) -> Matrix:
        """A - λI."""
        assert self.matrix  # noqa: S101 - the tasks with eigenvalues have one
        return self.matrix.plus(Matrix.identity(self.matrix.height).scaled(neg(eigenvalue)))


def formula(text: str, key: str, conventions: Conventions) -> Node:
    text = (
        "; ".join(filter(None, map(str.strip, text.splitlines())))
        if "[" in text
        else text.replace("\n", ", ")
    )
    try:
        return next(readings(text.strip(", "), conventions)).claims[0].written
    except UnreadError as error:
        raise UnusableError(key, say(error.message(text))) from None


def scalar_problem(problem: LinearAlgebraProblem, **keys: object) -> AlgebraProblem:
    shared = {"type": "algebra", "language": problem.language, "accuracy": problem.accuracy}
    return AlgebraProblem.model_validate({**shared, "task": "solve", "start": "x = 0", **keys})

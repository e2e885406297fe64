"""The keys of `type: linear_algebra`."""

from fractions import Fraction
from typing import Literal

from pydantic import ConfigDict, Field

from stepmark.problems.algebra import AccuracyName, Angles, Letters, StepScheme
from stepmark.problems.common import CommonKeys, OneOrMore, Percentage

Task = Literal[
    "evaluate", "solve", "echelon_form", "reduced_echelon_form", "eigenvalues", "eigenvectors",
    "null_space", "column_space", "example",
]  # fmt: skip


class Scheme(StepScheme):
    dimensions: Percentage = Fraction(25)


class LinearAlgebraProblem(CommonKeys):
    model_config = ConfigDict(serialize_by_alias=True)

    type: Literal["linear_algebra"]
    task: Task
    given: OneOrMore = Field(default=(), max_length=20)
    """Named matrices, vectors, points and numbers, such as `A = [1 2; 3 4]`."""
    start: str = Field(min_length=1)
    unknowns: Letters = Field(default=(), alias="for")
    eigenvalue: str = ""
    """The one whose eigenvectors are wanted; all of them if not given."""
    angles: Angles = "degrees"
    accuracy: AccuracyName = "exact"
    working: Literal["optional", "required"] = "optional"
    scheme: Scheme = Scheme()

    def __hash__(self) -> int:
        return hash((self.task, self.given, self.start))

    @property
    def statements(self) -> tuple[tuple[str, str], ...]:
        """What the student is shown, each with the catalogue key of its label."""
        return (
            *(("work.given", text) for text in self.given),
            (f"linear_algebra.task_{self.task}", self.start),
            *[("linear_algebra.for_eigenvalue", self.eigenvalue)] * bool(self.eigenvalue),
        )

"""The keys of `type: teacher_marked`."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from stepmark.problems.common import CommonKeys, DistinctNames, Points, Section


class Criterion(Section):
    name: str = Field(min_length=1, max_length=200)
    points: Annotated[Points, Field(gt=0)] = Fraction(1)
    text: str = Field(default="", max_length=5_000)
    """What earns the points, where the name does not say it all."""


class TeacherMarkedProblem(CommonKeys):
    type: Literal["teacher_marked"]
    question: str = Field(min_length=1, max_length=20_000)
    criteria: Annotated[tuple[Criterion, ...], DistinctNames] = Field(default=(), max_length=30)

    @property
    def takes_sketches(self) -> bool:
        return True

    @model_validator(mode="after")
    def _total_by_default(self) -> Self:
        if self.criteria:
            self._default("max_score", sum(criterion.points for criterion in self.criteria))
        return self

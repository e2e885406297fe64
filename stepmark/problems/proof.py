"""The keys of `type: proof`."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from stepmark.problems.common import CommonKeys, DistinctNames, OneOrMore, Points, Section

RubricDesign = Literal["plain", "approachability", "milestones", "none"]
Workflow = Literal["refgrader", "single_turn", "vision", "no_model"]

MAX_CRITERIA = 50


class Criterion(Section):
    """One item of the teacher's rubric."""

    name: str = Field(min_length=1, max_length=200)
    points: Annotated[Points, Field(gt=0)] = Fraction(1)
    text: str = ""
    """What earns the points, where the name does not say it all."""
    reaches: OneOrMore = ()
    """Mathematics that shows it was met. Any one of them will do, in any equivalent form."""


class ProofProblem(CommonKeys):
    type: Literal["proof"]
    references: OneOrMore = Field(default=(), max_length=20)
    criteria: Annotated[tuple[Criterion, ...], DistinctNames] = Field(default=(), max_length=MAX_CRITERIA)
    workflow: Workflow = "refgrader"
    rubric_design: RubricDesign = "milestones"
    samples: int = Field(default=1, ge=1, le=5)
    """How many times the model marks each answer."""

    @property
    def worked_solutions(self) -> tuple[str, ...]:
        """The references, or failing those the `solution`."""
        return self.references or ((self.solution,) if self.solution.strip() else ())

    @field_validator("references")
    @classmethod
    def _none_empty(cls, references: tuple[str, ...]) -> tuple[str, ...]:
        if not all(reference.strip() for reference in references):
            raise ValueError("one of them is empty. Write the solution, or remove the entry")
        return references

    @model_validator(mode="after")
    def _total_by_default(self) -> Self:
        if self.criteria:
            self._default("max_score", sum(criterion.points for criterion in self.criteria))
        return self

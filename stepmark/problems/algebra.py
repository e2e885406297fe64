"""The keys of `type: algebra`."""

import re
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, field_validator, model_validator

from stepmark.problems.common import CommonKeys, DistinctNames, OneOrMore, Percentage, Points, Section

Task = Literal["solve", "simplify", "expand", "factor", "evaluate", "prove", "differentiate", "integrate"]
Form = Literal[
    "completed_square", "partial_fractions", "standard_form", "lowest_terms", "rational_denominator",
    "ratio", "unit_ratio",
]  # fmt: skip
Angles = Literal["degrees", "radians"]

_MOST_DIGITS = 15


def _one_name_each(written: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for entry in written for name in re.split(r"\s+and\s+|[,\s]+", entry) if name)


def _known_accuracy(written: str) -> str:
    name = re.sub(r"[\s.]", "", written.lower())
    found = re.fullmatch(r"exact|([1-9][0-9]?)sf|([0-9]{1,2})dp", name)
    if not found or int(found[1] or found[2] or 0) > _MOST_DIGITS:
        raise ValueError(f"write exact, or up to {_MOST_DIGITS} figures or places as in 3sf or 2dp")
    return name


Letters = Annotated[OneOrMore, AfterValidator(_one_name_each)]
AccuracyName = Annotated[str, AfterValidator(_known_accuracy)]


class StepScheme(Section):
    """What each kind of finding costs, out of 100."""

    wrong_step: Percentage = Fraction(25)
    lost_solution: Percentage = Fraction(25)
    extra_solution: Percentage = Fraction(25)
    rounding: Percentage = Fraction(10)
    form: Percentage = Fraction(10)
    unfinished: Percentage = Fraction(50)
    missing_working: Percentage = Fraction(50)
    no_progress: Percentage = Fraction(100)


class Scheme(StepScheme):
    missing_constant: Percentage = Fraction(10)


class Criterion(Section):
    """Met by a line that `reaches` what is given or, without that key, by a finished answer."""

    name: str = Field(min_length=1)
    points: Annotated[Points, Field(gt=0)] = Fraction(1)
    reaches: OneOrMore = ()
    """Any one of them will do."""
    match: Literal["equivalent", "written"] = "equivalent"
    follow_through: bool = False
    """Whether a finished answer counts when it follows from an earlier slip."""


class AlgebraProblem(CommonKeys):
    model_config = ConfigDict(serialize_by_alias=True)

    type: Literal["algebra"]
    task: Task
    start: str = Field(min_length=1)
    assume: OneOrMore = Field(default=(), max_length=20)
    unknowns: Letters = Field(default=(), alias="for")
    domain: Literal["real", "complex"] = "real"
    initial: OneOrMore = Field(default=(), max_length=4)
    """Values that fix the constants of a differential equation's solution, such as `y(0) = 1`."""
    form: Form | None = None
    angles: Angles | None = None
    """Told from the problem if not given."""
    accuracy: AccuracyName = "exact"
    working: Literal["optional", "required"] = "optional"
    log: Literal["either", "10", "e"] = "either"
    """The base of a `log` that is written without one."""
    scheme: Scheme = Scheme()
    criteria: Annotated[tuple[Criterion, ...], DistinctNames] = Field(default=(), max_length=50)

    def __hash__(self) -> int:
        # Hashing every key, with the scheme's fractions, takes longer than reading `start`.
        return hash((self.task, self.start))

    @field_validator("log", mode="before")
    @classmethod
    def _base_as_text(cls, written: object) -> str:
        return str(written)

    @model_validator(mode="after")
    def _total_by_default(self) -> Self:
        if self.criteria:
            self._default("max_score", sum(criterion.points for criterion in self.criteria))
        return self

    @property
    def statements(self) -> tuple[tuple[str, str], ...]:
        """What the student is shown, each with the catalogue key of its label."""
        label = (
            f"algebra.task_{self.form}" if self.form and self.task != "solve" else f"work.task_{self.task}"
        )
        return ((label, self.start), *(("work.given", text) for text in self.initial))

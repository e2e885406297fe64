"""The keys of `type: calculation`."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field, field_validator

from stepmark.problems.algebra import AccuracyName, Angles, StepScheme
from stepmark.problems.common import CommonKeys, OneOrMore, Percentage

_Text = Annotated[str, Field(min_length=1, max_length=2000)]


class Scheme(StepScheme):
    wrong_setup: Percentage = Fraction(50)
    unit: Percentage = Fraction(10)


class CalculationProblem(CommonKeys):
    """Students see `question` alone, since the other keys would give the set-up away."""

    type: Literal["calculation"]
    given: OneOrMore = Field(default=(), max_length=30)
    """Values, formulas, functions, data and distributions."""
    unknowns: dict[_Text, _Text] = Field(default_factory=dict, max_length=30)
    """The true values of the quantities that a student may find on the way, by name."""
    answer: OneOrMore = Field(min_length=1, max_length=12)
    """Everything that must be found."""
    accuracy: AccuracyName | None = None
    """Without it, the exact value or any fair rounding will do."""
    units: Literal["any", "same"] = "any"
    """Whether the answer may be in any unit of the right kind."""
    angles: Angles | None = None
    working: Literal["optional", "required"] = "optional"
    scheme: Scheme = Scheme()

    def __hash__(self) -> int:
        return hash((self.question, self.answer))

    @field_validator("answer", mode="before")
    @classmethod
    def _as_text(cls, written: object) -> object:
        if isinstance(written, dict):
            return [f"{name} = {value}" for name, value in written.items()]
        return str(written) if isinstance(written, int | float) else written

    @property
    def statements(self) -> tuple[tuple[str, str], ...]:
        return ()

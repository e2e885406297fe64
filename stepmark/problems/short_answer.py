"""The keys of `type: short_answer`."""

from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from stepmark.problems.common import CommonKeys, DistinctNames, Points, Section

MAX_LEVELS = 20

Dimension = Literal["performance", "knowledge", "skill"]
RubricText = Annotated[str, Field(max_length=5_000)]


class Level(Section):
    points: Points
    text: RubricText = ""


class Criterion(Section):
    """Either `levels`, which exclude each other, or one item: a `text` that earns its `points` or nothing."""

    name: str = Field(min_length=1, max_length=300)
    dimension: Dimension = "performance"
    levels: tuple[Level, ...] = Field(default=(), max_length=MAX_LEVELS)
    text: RubricText = ""
    points: Annotated[Points, Field(gt=0)] | None = None

    @field_validator("levels")
    @classmethod
    def _rising(cls, levels: tuple[Level, ...]) -> tuple[Level, ...]:
        if len({level.points for level in levels}) < len(levels):
            raise ValueError("give each level a different number of points")
        if len(levels) == 1:
            raise ValueError("give at least two levels, or write one item as `text` and `points` instead")
        return tuple(sorted(levels, key=lambda level: level.points))

    @model_validator(mode="after")
    def _levels_or_item(self) -> Self:
        if self.levels and (self.text or self.points):
            raise ValueError("give either `levels`, or `text` and `points`, but not both")
        if not self.levels and not self.text.strip():
            raise ValueError("add `levels`, or a `text` that says what earns the points")
        return self

    @property
    def scale(self) -> tuple[Level, ...]:
        """The levels, lowest first. An item has two, and the lower has no text."""
        return self.levels or (
            Level(points=Fraction(0)),
            Level(points=self.points or Fraction(1), text=self.text),
        )


class Example(Section):
    """An answer that the teacher has marked, on all criteria or on some."""

    answer: str = ""
    points: dict[str, Points]


class ShortAnswerProblem(CommonKeys):
    type: Literal["short_answer"]
    question: str = Field(min_length=1, max_length=20_000)
    sample_answer: str = Field(default="", max_length=20_000)
    criteria: Annotated[tuple[Criterion, ...], DistinctNames] = Field(min_length=1, max_length=30)
    examples: tuple[Example, ...] = ()
    examples_file: str = ""
    """What `examples` held, if it named a file: a path on the command line, a blob's key on a server."""
    release_accuracy: float = Field(default=0.9, ge=0.5, le=1)

    @model_validator(mode="before")
    @classmethod
    def _file_of_examples(cls, written: Any) -> Any:
        if isinstance(written, dict) and isinstance(written.get("examples"), str):
            return {**written, "examples": (), "examples_file": written["examples"]}
        return written

    @field_validator("release_accuracy", mode="before")
    @classmethod
    def _share(cls, written: object) -> object:
        if not isinstance(written, str):
            return written
        number = written.strip().replace(",", ".")
        return f"{number[:-1].strip()}e-2" if number.endswith("%") else number

    @model_validator(mode="after")
    def _total_by_default(self) -> Self:
        self._default("max_score", self.total)
        return self

    @property
    def total(self) -> Fraction:
        return sum((criterion.scale[-1].points for criterion in self.criteria), Fraction(0))

    @property
    def model_answers(self) -> tuple[str, ...]:
        """The teacher's own, which earn full marks."""
        return tuple(filter(None, (" ".join(text.split()) for text in (self.sample_answer, self.solution))))

    def with_examples(self, file: str) -> Self:
        """The problem with the examples of `file` in place of its own."""
        return self.model_copy(update={"examples": (), "examples_file": file})

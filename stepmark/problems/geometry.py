"""The keys of `type: geometry`, and its deduction scheme."""

import re
from fractions import Fraction
from itertools import takewhile
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from stepmark.maths.geometry.levels import Level
from stepmark.problems.algebra import AccuracyName
from stepmark.problems.common import CommonKeys, OneOrMore, Percentage, Points, Section
from stepmark.problems.faults import KeyFaultError

MAX_POINTS = 40
MAX_LINES = 120
MAX_GIVENS = 60
MAX_ITEMS = 8


def _point_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z](\d{1,2}|'{1,2})?", name):
        raise ValueError(f"`{name}` cannot name a point. Use a capital letter, as in A, B1 or C'")
    return name


def _joined(written: object) -> object:
    return "".join(map(str, written)) if isinstance(written, list | tuple) else written


PointName = Annotated[str, AfterValidator(_point_name)]
PointNames = Annotated[str, BeforeValidator(_joined), Field(max_length=4 * MAX_POINTS)]
Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=-1e6, le=1e6)]


class Circle(Section):
    center: PointName | None = None
    through: PointNames


class Item(Section):
    prove: str = ""
    find: str = ""
    accuracy: AccuracyName | None = None
    share: Annotated[Points, Field(gt=0)] | None = None


class LevelFigures(Section):
    missing: Percentage
    missing_strict: Percentage
    wrong_reason: Percentage
    close_reason: Percentage
    no_reason: Percentage
    no_reason_or_support: Percentage


_LEVELS = {
    Level.SIGNIFICANT_THEOREM: (30, 30, 10, 5, 5, 10),
    Level.BASIC_THEOREM: (20, 30, 10, 5, 5, 10),
    Level.SIGNIFICANT_DEFINITION: (10, 10, 5, 2, 2, 5),
    Level.ALGEBRA: (5, 10, 2, 2, 0, 0),
    Level.BASIC_DEFINITION: (2, 2, 5, 2, 0, 0),
    Level.TRIVIAL: (0, 0, 2, 2, 0, 0),
}


class Scheme(Section):
    """Every figure is out of 100, whatever the problem's `max_score`."""

    significant_theorem: LevelFigures
    basic_theorem: LevelFigures
    significant_definition: LevelFigures
    algebra: LevelFigures
    basic_definition: LevelFigures
    trivial: LevelFigures
    wrong_statement: Percentage = Fraction(20)
    correction: Percentage = Fraction(10)
    small_correction: Percentage = Fraction(2)
    vertex_order: Percentage = Fraction(0)
    missing_condition: Percentage = Fraction(5)
    missing_condition_strict: Percentage = Fraction(10)
    missing_proportion: Percentage = Fraction(5)
    circular: Percentage = Fraction(10)
    redundant: Percentage = Fraction(2)
    no_progress: Percentage = Fraction(100)
    corrections_cap: Percentage = Fraction(20)
    reasons_cap: Percentage = Fraction(25)
    redundant_cap: Percentage = Fraction(10)
    redundant_until_lost: Percentage = Fraction(60)
    wrong_setup: Percentage = Fraction(50)
    wrong_step: Percentage = Fraction(25)
    lost_solution: Percentage = Fraction(25)
    extra_solution: Percentage = Fraction(25)
    unit: Percentage = Fraction(10)
    rounding: Percentage = Fraction(10)
    unfinished: Percentage = Fraction(50)
    missing_working: Percentage = Fraction(50)

    @model_validator(mode="before")
    @classmethod
    def _fill_levels(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        filled = dict(written)
        for level, figures in _LEVELS.items():
            own = written.get(level.value, {})
            if isinstance(own, dict):
                defaults = dict(zip(LevelFigures.model_fields, figures, strict=True))
                # A level that strict mode leaves alone stays so when its figure is changed.
                if "missing" in own and defaults["missing"] == defaults["missing_strict"]:
                    defaults["missing_strict"] = own["missing"]
                filled[level.value] = defaults | own
        return filled

    def figures(self, level: Level) -> LevelFigures:
        figures: LevelFigures = getattr(self, level.value)
        return figures


class GeometryProblem(CommonKeys):
    type: Literal["geometry"]
    points: dict[PointName, tuple[Coordinate, Coordinate]] = Field(min_length=2, max_length=MAX_POINTS)
    lines: tuple[PointNames, ...] = Field(default=(), max_length=MAX_LINES)
    circles: tuple[Circle, ...] = Field(default=(), max_length=6)
    angle_labels: dict[str, PointNames] = Field(default_factory=dict, max_length=MAX_LINES)
    """Labels such as `1: ABC`, so that ∠1 can be written."""
    given: OneOrMore = Field(default=(), max_length=MAX_GIVENS)
    prove: str = ""
    find: str = ""
    items: tuple[Item, ...] = Field(default=(), max_length=MAX_ITEMS)
    accuracy: AccuracyName | None = None
    working: Literal["optional", "required", "reasons"] = "optional"
    """With `reasons`, finding a value is marked as a proof of it."""
    ambiguous: bool = False
    """Whether the givens may allow several figures, so that every value must be found."""
    strict: bool = False
    follow_through: bool = False
    forbidden: OneOrMore = Field(default=(), max_length=200)
    scheme: Scheme = Field(default_factory=lambda: Scheme.model_validate({}))

    @model_validator(mode="after")
    def _one_task(self) -> Self:
        if sum(map(bool, (self.prove, self.find, self.items))) != 1:
            raise ValueError("say what is to be done with just one of `prove`, `find` and `items`")
        for index, item in enumerate(self.items):
            if bool(item.prove) == bool(item.find):
                raise KeyFaultError(f"items.{index}", "Give this part either `prove` or `find`.")
            if item.prove and index >= len(self.goals):
                message = "A proof cannot follow a calculation. Put it first, or use `type: parts`."
                raise KeyFaultError(f"items.{index}.prove", message)
        if len({item.share is None for item in self.items}) > 1:
            raise ValueError("give a `share` to every one of the `items`, or to none")
        return self

    @property
    def tasks(self) -> tuple[Item, ...]:
        return self.items or (Item(prove=self.prove, find=self.find),)

    @property
    def goals(self) -> tuple[str, ...]:
        """What is to be proved. These items come first."""
        return tuple(item.prove for item in takewhile(lambda item: item.prove, self.tasks))

    @property
    def sought(self) -> tuple[str, ...]:
        return tuple(item.find for item in self.tasks if item.find)

    @property
    def statements(self) -> tuple[tuple[str, str], ...]:
        """What a page shows, each with the catalogue key of its label."""
        return (
            *(("work.given", given) for given in self.given),
            *(("work.task_prove", goal) for goal in self.goals),
            *(("geometry.task_find", name) for name in self.sought),
        )

    @property
    def is_calculation(self) -> bool:
        """Whether no row needs a reason."""
        return not self.goals and self.working != "reasons"

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """Each item's part of 100."""
        weights = [item.share or Fraction(1) for item in self.items] or [Fraction(1)]
        return tuple(100 * weight / sum(weights) for weight in weights)

    def missing_price(self, level: Level) -> Fraction:
        figures = self.scheme.figures(level)
        return figures.missing_strict if self.strict else figures.missing

    def condition_price(self, level: Level) -> Fraction:
        least = self.scheme.missing_condition_strict if self.strict else self.scheme.missing_condition
        return max(least, self.missing_price(level))

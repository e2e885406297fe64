"""The keys of `type: geometry`, and its deduction scheme."""

import re
from fractions import Fraction
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from stepmark.maths.geometry.levels import Level
from stepmark.problems.common import CommonKeys, Points, Section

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


def _listed(written: object) -> object:
    return [written] if isinstance(written, str) else written


PointName = Annotated[str, AfterValidator(_point_name)]
PointNames = Annotated[str, BeforeValidator(_joined), Field(max_length=4 * MAX_POINTS)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=-1e6, le=1e6)]


class Circle(Section):
    center: PointName | None = None
    through: PointNames


class Item(Section):
    prove: str
    share: Annotated[Points, Field(gt=0)] | None = None


class LevelFigures(Section):
    missing: Points
    missing_strict: Points
    wrong_reason: Points
    close_reason: Points
    no_reason: Points
    no_reason_or_support: Points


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
    wrong_statement: Points = Fraction(20)
    correction: Points = Fraction(10)
    small_correction: Points = Fraction(2)
    vertex_order: Points = Fraction(0)
    missing_condition: Points = Fraction(5)
    missing_condition_strict: Points = Fraction(10)
    missing_proportion: Points = Fraction(5)
    circular: Points = Fraction(10)
    redundant: Points = Fraction(2)
    no_progress: Points = Fraction(100)
    corrections_cap: Points = Fraction(20)
    reasons_cap: Points = Fraction(25)
    redundant_cap: Points = Fraction(10)
    redundant_until_lost: Points = Fraction(60)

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
    angles: dict[str, PointNames] = Field(default_factory=dict, max_length=MAX_LINES)
    """Labels such as `1: ABC`, so that ∠1 can be written."""
    given: Texts = Field(default=(), max_length=MAX_GIVENS)
    prove: str = ""
    items: tuple[Item, ...] = Field(default=(), max_length=MAX_ITEMS)
    strict: bool = False
    follow_through: bool = False
    forbidden: Texts = Field(default=(), max_length=200)
    scheme: Scheme = Field(default_factory=lambda: Scheme.model_validate({}))

    @model_validator(mode="after")
    def _one_task(self) -> Self:
        if bool(self.prove) == bool(self.items):
            raise ValueError("say what is to be proved with either `prove` or `items`")
        if len({item.share is None for item in self.items}) > 1:
            raise ValueError("give a `share` to every one of the `items`, or to none")
        return self

    @property
    def goals(self) -> tuple[str, ...]:
        return tuple(item.prove for item in self.items) or (self.prove,)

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

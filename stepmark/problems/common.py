"""The keys that every type of problem has."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
)

_MOST_POINTS = 1_000_000


def _points(written: object) -> Fraction:
    return _number(str(written), _MOST_POINTS)


def _percentage(written: object) -> Fraction:
    return _number(str(written).strip().removesuffix("%"), 100)


@lru_cache(maxsize=1024)
def _number(written: str, most: int) -> Fraction:
    if re.fullmatch(r"\s*[1-9]\d{0,2},\d{3}\s*", written):
        raise ValueError(f"{written} could mean two numbers. Write it with no comma, or with a decimal point")
    text = written.strip().replace(",", ".")
    try:
        # A long exponent could ask for a number too large to build.
        points = None if re.search(r"[eE][-+]?[\d_]{3}", text) else Fraction(text)
    except (ValueError, ZeroDivisionError):
        points = None
    if points is None or not 0 <= points <= most:
        raise ValueError(f"write a number from 0 to {most}, such as 10 or 7.5")
    return points


Points = Annotated[Fraction, PlainValidator(_points), PlainSerializer(str)]
Percentage = Annotated[Fraction, PlainValidator(_percentage), PlainSerializer(str)]

Listed = BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
OneOrMore = Annotated[tuple[str, ...], Listed]


def _distinct_names(criteria: tuple[Any, ...]) -> tuple[Any, ...]:
    if len({criterion.name for criterion in criteria}) < len(criteria):
        raise ValueError("give each criterion a name of its own")
    return criteria


DistinctNames = AfterValidator(_distinct_names)


class Section(BaseModel):
    """A mapping in a problem file. Unknown keys are refused, since they are usually misspellings."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    def _default(self, key: str, value: object) -> None:
        """For a validator: gives a key that was not written a value that depends on other keys."""
        if key not in self.model_fields_set:
            # The model is frozen for everyone else.
            object.__setattr__(self, key, value)


class CommonKeys(Section):
    title: str = Field(default="", max_length=200)
    question: str = ""
    max_score: Annotated[Points, Field(gt=0)] = Fraction(100)
    language: str = "en"
    solution: str = ""
    hints: OneOrMore = Field(default=(), max_length=20)
    """Given one at a time, in practice."""

    @property
    def whole_solution(self) -> str:
        return self.solution

    @property
    def takes_sketches(self) -> bool:
        """Whether the teacher marks some of it, so that a photo with no lines to read can be an answer."""
        return False

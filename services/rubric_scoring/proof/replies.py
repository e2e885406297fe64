"""The shapes of the model's replies. None holds a total: code adds the points."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

from stepmark.marking.answers import MAX_ANSWER_LINES

_MOST_STEPS = 10
# A weak model fills every list to its limit, and would be cut off before it came to the marks.
_MOST_FAULTS = 4

Name = Annotated[str, Field(min_length=1, max_length=100)]
Sentence = Annotated[str, Field(max_length=300)]
Words = Annotated[str, Field(max_length=500)]


class Cluster(BaseModel):
    strategy: Name
    references: list[int] = Field(min_length=1, max_length=20)


class Clusters(BaseModel):
    clusters: list[Cluster] = Field(min_length=1, max_length=20)


class Match(BaseModel):
    reason: Sentence
    approach: int


class KeyIdea(BaseModel):
    idea: Words
    substeps: list[Words] = Field(max_length=8)


class Analysis(BaseModel):
    key_ideas: list[KeyIdea] = Field(min_length=1, max_length=_MOST_STEPS)


class DesignedItem(BaseModel):
    name: Name
    rule: Words
    rating: Literal[1, 2, 3, 4, 5]


class Design(BaseModel):
    items: list[DesignedItem] = Field(min_length=1, max_length=_MOST_STEPS)


class Quoted(BaseModel):
    line: int
    quote: Sentence
    comment: Sentence


class Fault(Quoted):
    kind: Literal["calculation", "reasoning", "contradicts_reference"]


class Credit(Quoted):
    points: float = Field(ge=0)


class ItemCredit(Quoted):
    percent: Literal[0, 25, 50, 75, 100]


class Comparison(BaseModel):
    item: int
    written: Words
    expected: Words
    equivalent: bool


class Assessment(BaseModel):
    faults: list[Fault] = Field(max_length=_MOST_FAULTS)
    addresses_marker: list[int] = Field(max_length=_MOST_FAULTS)


class WholeAssessment(Assessment):
    credits: list[Credit] = Field(max_length=_MOST_STEPS)


class ItemAssessment(Assessment):
    @property
    def item_credits(self) -> list[ItemCredit]:
        """The fields that `item_assessment` adds."""
        return [value for _, value in self if isinstance(value, ItemCredit)]

    @property
    def credited(self) -> list[ItemCredit]:
        return [one for one in self.item_credits if one.percent]

    @property
    def completed_otherwise(self) -> Quoted | None:
        conclusion: Quoted | None = self.__dict__["other_route"]
        return conclusion


class Transcribed(BaseModel):
    transcript: list[Words] = Field(max_length=MAX_ANSWER_LINES)
    comparisons: list[Comparison] = Field(max_length=2 * _MOST_STEPS)


class PageAssessment(ItemAssessment, Transcribed):
    """The transcript comes first, so that it is written before the marks."""


@cache
def item_assessment(base: type[ItemAssessment], count: int) -> type[ItemAssessment]:
    """With a field for each item, a server that enforces the schema lets none be left out or repeated."""
    fields: dict[str, Any] = {f"item_{number}": (ItemCredit, ...) for number in range(1, count + 1)}
    return create_model("Marking", __base__=base, **fields, other_route=(Quoted | None, ...))

"""The keys of `type: parts`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.calculation import CalculationProblem
from stepmark.problems.carrying import Reference, carried_into, references
from stepmark.problems.common import CommonKeys
from stepmark.problems.faults import KeyFaultError
from stepmark.problems.geometry import GeometryProblem
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.problems.teacher_marked import TeacherMarkedProblem

LABELS = "abcdefgh"

Item: TypeAlias = (
    AlgebraProblem | CalculationProblem | GeometryProblem | LinearAlgebraProblem | TeacherMarkedProblem
)

ITEM_TYPES: dict[str, type[Item]] = {
    "algebra": AlgebraProblem,
    "calculation": CalculationProblem,
    "geometry": GeometryProblem,
    "linear_algebra": LinearAlgebraProblem,
    "teacher_marked": TeacherMarkedProblem,
}

_LEARNS = "its marks are calibrated against yours for a whole question"
_NEVER_A_PART = {
    "short_answer": _LEARNS,
    "proof": _LEARNS,
    "program": "a program is a file of its own",
    "parts": "parts do not nest",
}
_SHARED_KEYS = ("parameters", "require")
_SHOWN_KEYS = ("title", "question", "hints", "solution")


def _item(written: Any) -> Item:
    if not isinstance(written, dict):
        raise KeyFaultError("", "A part is a set of `key: value` lines, such as `type: algebra`.")
    kind = str(written.get("type", ""))
    if kind in _NEVER_A_PART:
        remedy = "Set it as a question of its own, or make this part `teacher_marked`."
        raise KeyFaultError("type", f"A part cannot be `{kind}`, since {_NEVER_A_PART[kind]}. {remedy}")
    if kind not in ITEM_TYPES:
        cause = f"`{kind}` is not a type of part." if kind else "This key is missing."
        raise KeyFaultError("type", f"{cause} Write one of: {', '.join(ITEM_TYPES)}.")
    for key in _SHARED_KEYS:
        if key in written:
            raise KeyFaultError(key, "All parts share this. Move it out of `items`, to the top of the file.")
    if kind == "geometry" and written.get("items"):
        raise KeyFaultError("items", "Parts do not nest. Make each of these a part of its own.")
    item = ITEM_TYPES[kind].model_validate(written)
    if "max_score" not in written and not written.get("criteria"):
        raise KeyFaultError("max_score", "This key is missing. Say how many points the part is worth.")
    return item


def _document(item: Item) -> dict[str, Any]:
    return item.model_dump(mode="json", by_alias=True)


@dataclass(frozen=True)
class Part:
    label: str
    item: Item
    """As it was written, so it may still hold `<<part a>>`."""

    @property
    def key(self) -> str:
        return f"items.{LABELS.index(self.label)}"

    @cached_property
    def references(self) -> list[tuple[str, Reference]]:
        """The earlier results that it uses, each with the key that names it."""
        return references(_document(self.item))

    def using(self, values: Mapping[Reference, str]) -> Item:
        """Raises pydantic's `ValidationError` if a key cannot hold its value."""
        if not self.references:
            return self.item
        return type(self.item).model_validate(carried_into(_document(self.item), values))


class PartsProblem(CommonKeys):
    type: Literal["parts"]
    items: tuple[Annotated[Item, PlainValidator(_item), PlainSerializer(_document)], ...] = Field(
        max_length=len(LABELS)
    )

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            Part(label, item.model_copy(update={"language": self.language}))
            for label, item in zip(LABELS, self.items, strict=False)
        )

    @property
    def whole_solution(self) -> str:
        """`solution`, or else those of the parts under their labels."""
        own = (f"({part.label})\n{part.item.solution.strip()}" for part in self.parts if part.item.solution)
        return self.solution or "\n".join(own)

    @property
    def takes_sketches(self) -> bool:
        return any(item.takes_sketches for item in self.items)

    @model_validator(mode="after")
    def _sound_as_a_whole(self) -> Self:
        if len(self.items) < 2:
            raise KeyFaultError("items", "Give at least two parts, or set the one as a problem of its own.")
        total = sum(item.max_score for item in self.items)
        if "max_score" in self.model_fields_set and self.max_score != total:
            raise KeyFaultError("max_score", f"The parts add up to {float(total):g}. Remove this key.")
        for error in self._misplaced_references():
            raise error
        self._default("max_score", total)
        return self

    def _misplaced_references(self) -> Iterator[KeyFaultError]:
        shown = "Students read this, so it would give the answer away. Write “your answer to (a)” in words."
        for key, _ in references(self.model_dump(mode="json", include=set(_SHOWN_KEYS))):
            yield KeyFaultError(key, shown)
        for part in self.parts:
            for key, reference in part.references:
                place = f"{part.key}.{key}"
                if key.partition(".")[0] in _SHOWN_KEYS or part.item.type == "teacher_marked":
                    remedy = "Write the value out." if key == "solution" else shown
                    yield KeyFaultError(place, f"`{reference}` cannot stand here. {remedy}")
                elif reference.part >= part.label:
                    yield KeyFaultError(place, f"`{reference}` must name a part before ({part.label}).")
                elif self.items[LABELS.index(reference.part)].type == "teacher_marked":
                    yield KeyFaultError(place, f"`{reference}` has no value, since you mark that part.")

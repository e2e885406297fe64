"""What checking an answer yields: verdicts and findings, but no points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Protocol

from stepmark.marking.diagram import Diagram, Shape
from stepmark.problems.carrying import Result
from stepmark.problems.faults import Validation
from stepmark.problems.types import Problem
from stepmark.wording import Message


@dataclass(frozen=True, slots=True)
class Line:
    """A non-empty line of an answer. `number` counts from 1, as in an editor."""

    number: int
    text: str
    before: str = field(default="", compare=False, repr=False)
    """All of the white space since the last line's text, which a program needs."""

    @property
    def indent(self) -> str:
        return self.before.rpartition("\n")[2]


class Verdict(StrEnum):
    VALID = "valid"
    INVALID = "invalid"
    UNSUPPORTED = "unsupported"
    UNDECIDED = "undecided"
    UNREAD = "unread"
    TEXT = "text"


class Basis(StrEnum):
    PROVED = "proved"
    SAMPLED = "sampled"
    TESTED = "tested"
    MODEL = "model"
    TEACHER = "teacher"
    HEURISTIC = "heuristic"


@dataclass(frozen=True, slots=True)
class Span:
    """Characters `start` up to `end` of a line's text."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reading:
    """How a line was understood, before anything is said about whether it is right."""

    line: Line
    latex: str = ""
    """Empty when the line is words, or could not be read."""
    unread: bool = False
    notes: tuple[Message, ...] = ()
    """Where reading stopped, or which meaning of an ambiguous form was taken."""
    mentions: tuple[Shape, ...] = ()


@dataclass(frozen=True, slots=True)
class CheckedLine:
    reading: Reading
    verdict: Verdict
    basis: Basis | None = None
    rests_on: tuple[int, ...] = ()
    """The lines it was judged against; 0 is the problem itself."""
    notes: tuple[Message, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault, with the evidence for it."""

    kind: str
    line: int | None
    basis: Basis
    explanation: tuple[Message, ...]
    span: Span | None = None
    cause: str = ""
    """The misconception or theorem behind it, where one is known."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """What else the subject's scheme needs in order to price it."""
    diagram: Diagram | None = None


@dataclass(frozen=True, slots=True)
class Milestone:
    """The line at which the answer met one of the teacher's criteria."""

    criterion: str
    line: int
    share: Fraction = Fraction(1)
    """How much of it the answer shows, from 0 to 1."""
    notes: tuple[Message, ...] = ()
    """What was matched with what."""


@dataclass(frozen=True, slots=True)
class Check:
    lines: tuple[CheckedLine, ...]
    findings: tuple[Finding, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    doubts: tuple[Message, ...] = ()
    """What could not be settled, beyond undecided and unread lines."""
    diagram: Diagram | None = None
    results: tuple[Result, ...] = ()
    """Where the answer ends, right or wrong, for a later part to go on from."""

    @property
    def needs_review(self) -> bool:
        unsettled = (Verdict.UNDECIDED, Verdict.UNREAD)
        return bool(self.doubts) or any(line.verdict in unsettled for line in self.lines)


@dataclass(frozen=True, slots=True)
class Preview:
    """The task and an unfinished answer, as the student sees them while typing."""

    task: tuple[Reading, ...]
    """What the problem states (`start`, or the givens and the goal), each with line number 0."""
    lines: tuple[Reading, ...]
    diagram: Diagram | None = None
    completions: tuple[str, ...] = ()
    """Phrases that the editor may offer, such as the names of theorems."""


class ProofCheck(Protocol):
    def __hash__(self) -> int: ...

    def check(self, problem: Problem, lines: Sequence[Line]) -> Check: ...

    def preview(self, problem: Problem, lines: Sequence[Line]) -> Preview: ...

    def validate(self, problem: Problem) -> Validation: ...

    def hint(self, problem: Problem, lines: Sequence[Line]) -> tuple[Message, ...]: ...

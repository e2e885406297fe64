"""What a teacher's workbench sends for mining, and what comes back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from stepmark.errors import BadInputError
from stepmark.marking.checks import Span
from stepmark.wording import Message

MAX_MINED_ANSWERS = 20_000
MAX_MINED_BYTES = 12_000_000


@dataclass(frozen=True, slots=True)
class MarkedProgram:
    code: str
    correct: bool
    user: str = ""
    """Without one, a program counts as a student of its own."""


@dataclass(frozen=True, slots=True)
class Term:
    pattern: str
    present: bool = True
    description: tuple[Message, ...] = ()
    """Said together, these are one phrase that names what the pattern matches."""


@dataclass(frozen=True, slots=True)
class ProgramMatch:
    index: int
    """Among the programs given."""
    code: str
    spans: tuple[Span, ...]
    """Characters of the whole code, in order and with no overlap."""


@dataclass(frozen=True, slots=True)
class ProgramRule:
    terms: tuple[Term, ...]
    predicts_correct: bool
    students: int
    """How many have a matching program of the kind that it predicts."""
    wrong: int
    right: int
    """Matching programs that are incorrect, and that are correct."""
    examples: tuple[ProgramMatch, ...]
    """A few of the kind that it predicts, each different in more than its names."""
    exceptions: tuple[ProgramMatch, ...]
    """A few of the other kind."""


@dataclass(frozen=True, slots=True)
class Coverage:
    """Shares of the incorrect programs that n-rules cover, and of the correct ones that p-rules do."""

    n_presence: float
    n: float
    p: float


@dataclass(frozen=True, slots=True)
class MinedPrograms:
    users: int
    submissions: int
    correct: int
    unreadable: int
    coverage: Coverage
    rules: tuple[ProgramRule, ...]
    """Those for incorrect programs and then those for correct ones, each by the students they explain."""


@dataclass(frozen=True, slots=True)
class MarkedStep:
    before: str
    after: str
    unexplained: bool
    """It is wrong, and no known misconception accounts for it."""
    user: str = ""


@dataclass(frozen=True, slots=True)
class StepMatch:
    index: int
    before: str
    after: str
    before_spans: tuple[Span, ...]
    after_spans: tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class RecurringMistake:
    before: str
    after: str
    """Its commonest form, in plain notation with letters for numbers: `a x + b = c`, then `a x = b + c`."""
    terms: tuple[Term, ...]
    students: int
    wrong: int
    right: int
    examples: tuple[StepMatch, ...]


class Mining(Protocol):
    def mine_programs(self, programs: Sequence[MarkedProgram]) -> MinedPrograms: ...

    def try_rule(
        self, programs: Sequence[MarkedProgram], present: Sequence[str], absent: Sequence[str] = ()
    ) -> ProgramRule:
        """As a rule for incorrect programs. `BadInputError` says what is wrong with a pattern."""

    def make_pattern(self, code: str, selection: Span) -> Term: ...

    def mine_steps(self, steps: Sequence[MarkedStep]) -> tuple[RecurringMistake, ...]: ...


def check_size(answers: Sequence[str]) -> None:
    size = sum(len(answer.encode(errors="replace")) for answer in answers)
    if len(answers) > MAX_MINED_ANSWERS or size > MAX_MINED_BYTES:
        limits = f"{MAX_MINED_ANSWERS:,} answers and {MAX_MINED_BYTES:,} bytes"
        raise BadInputError(f"At most {limits} can be mined at once. Give a sample of them.")


def count_students(users: Iterable[str]) -> int:
    return len({user or index for index, user in enumerate(users)})

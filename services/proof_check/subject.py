"""What a subject (algebra, geometry…) gives the proof-check service."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, TypeVar

from stepmark.marking.checks import Check, Line, Preview
from stepmark.problems.faults import Validation
from stepmark.wording import Message

Admit: TypeAlias = Callable[[int], bool]
"""Called with a line's number before work on it, and with 0 before work on the answer as a whole.

It tells the guard what to blame should the process have to be killed. It answers False for work that has
been killed twice already: that line is then `undecided` (for 0, a doubt), and the rest is still checked.
"""

ProblemT_contra = TypeVar("ProblemT_contra", contravariant=True)


def admit_all(_line: int) -> bool:
    return True


class Subject(Protocol[ProblemT_contra]):
    """The package `services.proof_check.<type>`. Its functions are pure, and bounded by counted budgets.

    `validate` reports what is wrong with a problem; the others raise `BadInputError` if it is unusable.
    """

    def check(self, problem: ProblemT_contra, lines: Sequence[Line], admit: Admit = admit_all) -> Check: ...

    def preview(self, problem: ProblemT_contra, lines: Sequence[Line]) -> Preview:
        """Runs as the student types, so it is quick and gives no verdict away."""

    def validate(self, problem: ProblemT_contra) -> Validation: ...

    def hint(self, problem: ProblemT_contra, lines: Sequence[Line]) -> tuple[Message, ...]:
        """A next step from where the student stands; empty when there is none to give."""

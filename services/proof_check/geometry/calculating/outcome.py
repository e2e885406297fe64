"""What judging the lines of a calculation yields."""

from dataclasses import dataclass, field

from services.proof_check.geometry.calculating.chains import Chain, Side
from services.proof_check.geometry.calculating.evidence import Mistake
from services.proof_check.geometry.calculating.letters import Letter
from services.proof_check.geometry.calculating.quantities import Quantity


@dataclass(frozen=True, slots=True)
class Stated:
    """A value that the student gives for a quantity."""

    quantity: Quantity
    letter: Letter | None
    side: Side
    value: float
    """In the figure's unit."""
    cause: int
    chain: Chain
    drifted: bool
    """Whether it is rightly rounded from what the student's own line before gives."""


@dataclass(slots=True)
class Outcome:
    stated: list[Stated] = field(default_factory=list)
    mistakes: dict[int, Mistake] = field(default_factory=dict)
    follows: dict[int, int] = field(default_factory=dict)
    """The lines that go on rightly from a mistake, each with its line."""
    undecided: dict[int, str] = field(default_factory=dict)
    """Each with the entry that says why."""
    judged: set[int] = field(default_factory=set)
    worked: set[int] = field(default_factory=set)
    """The lines that calculate with the figure's values, rightly or wrongly."""
    gained: set[int] = field(default_factory=set)
    """The lines that say something true of the figure that was not given."""
    about: dict[int, set[Quantity]] = field(default_factory=dict)
    run_on: list[int] = field(default_factory=list)
    """The lines in which = stands for "and then"."""
    suspects: list[tuple[Letter, Quantity]] = field(default_factory=list)
    """Letters that a false line takes for these quantities, so that the mistake may be an earlier one."""

    @property
    def progress(self) -> set[int]:
        """The lines that lead, or may lead, towards an answer."""
        return self.worked.union(self.gained - self.mistakes.keys(), self.follows, self.undecided)

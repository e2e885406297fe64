"""The state of an answer so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from services.proof_check.algebra import work as algebra
from services.proof_check.linear_algebra.question import Question
from stepmark.marking.checks import Finding
from stepmark.maths.matrices.evaluation import Scope
from stepmark.maths.matrices.matrix import Matrix, Quantity
from stepmark.maths.matrices.spaces import Row, Rows
from stepmark.maths.tree import Node, substitute

MAX_BELIEFS = 12
ANGLES = frozenset("θφαγ")


Slips: TypeAlias = tuple[tuple[Quantity, Quantity], ...]
"""Each right result, with the one that the student has in its place."""


class Member(NamedTuple):
    """What stands between two equals signs."""

    written: Node
    true: Quantity
    believed: Quantity
    """With the student's earlier results, slips and all."""
    line: int


class Suspect(NamedTuple):
    """A fault that shows only against the question's own values, so that its cause may lie earlier."""

    wrong: tuple[Node, ...]
    """The entries that differ, as written."""
    place: int
    """Of the first of them."""
    value: Quantity


class Reduction(NamedTuple):
    """A matrix on the way to echelon form."""

    matrix: Matrix
    source: Matrix
    """The matrix from which the reduction set out."""
    line: int = 0
    written: Node | None = None
    slips: tuple[int, ...] = ()
    """The lines with wrong steps on the way here."""


class Offer(NamedTuple):
    """A vector put forward as the answer, or as part of it."""

    numbers: Row
    member: Member
    is_right: bool


@dataclass(slots=True)
class Work:
    """No field is changed in place, so a shallow copy is enough to try another reading of a line."""

    question: Question
    line: int = 0
    previous_line: int = 0
    """The last one that claimed anything."""
    confirmed: int = 0
    """How many statements have been found true."""
    faults: tuple[Finding, ...] = ()
    suspects: Mapping[int, Suspect] = field(default_factory=dict)
    """By line."""
    own_equations: frozenset[int] = frozenset()
    """The lines with equations in letters of the student's own, which are passed over."""
    abandoned: frozenset[int] = frozenset()
    has_progress: bool = False
    has_working: bool = False

    names: Mapping[str, Quantity] = field(default_factory=dict)
    fixed_names: frozenset[str] = frozenset()
    """Those that have their meaning by custom, such as C₁₂, and cannot be given another."""
    mentions_unknown: bool = False
    """Whether the claim in hand does."""
    slips: Slips = ()
    roundings: Slips = ()
    subject: Member | None = None
    """What a line that starts with `=` is equal to."""
    subject_since: tuple[int, int] = (0, 0)
    """The claim in which it first had this value."""
    heading: str = ""
    """The student's name for it."""
    announced: int = 0
    """The line that opened the calculation in hand as the answer, with a formula that has no value."""
    is_named: bool = False
    """Whether the calculation in hand began with a formula in named matrices."""
    answers: tuple[Member, ...] = ()
    """The line of work that leads to the value asked for."""
    is_on_answer: bool = False
    likely_answer: tuple[int, int] | None = None
    """The last claim that could be meant as the answer, though it does not follow."""

    reductions: tuple[Reduction, ...] = ()
    operations: str = ""
    """Row operations that have been announced and not yet seen done."""

    systems: tuple[Rows, ...] = ()
    """After a slip, the systems that the student may now be solving."""
    components: tuple[str, ...] = ()
    """The student's own letters for the entries of the unknown vector."""
    equated: Member | None = None
    """The side with the unknowns, if `subject` is the other side of an equation."""
    stated: Rows = ()
    parametric: tuple[Node, ...] = ()
    """The equations that tie the student's parameters to the unknowns."""
    choices: Rows = ()
    values: Mapping[str, Member] = field(default_factory=dict)
    unsolvable: bool = False

    scalar: algebra.Work | None = None
    provisional: int = 0
    """How many of its lines look wrong. One case of several does, until the others are seen."""
    eigenvalues: tuple[Node, ...] = ()
    """All that the student has stated."""
    current: tuple[Node, ...] = ()
    """Those that the lines are now about."""
    current_since: int = 0
    offers: tuple[Offer, ...] = ()

    def scope(self, *, believing: bool) -> Scope:
        given = self.question.scope
        beliefs = (*self.slips, *self.roundings)[-MAX_BELIEFS:] if believing else ()
        return replace(given, names={**given.names, **self.names}, beliefs=beliefs)

    def member(self, written: Node) -> Member:
        question = self.question
        angles = dict.fromkeys(ANGLES - question.letters, question.start) if question.asks_angle else {}
        node = question.in_unit(substitute(written, angles))
        true = self.scope(believing=False).value(node)
        believed = self.scope(believing=True).value(node) if self.slips or self.roundings else true
        return Member(written, true, believed, self.line)

    def confirm(self, *, progress: bool = True) -> None:
        self.confirmed += 1
        self.has_progress |= progress

    def charge(self, fault: Finding) -> None:
        self.faults += (fault,)

    @property
    def has_slipped(self) -> bool:
        scalar = self.scalar is not None and any(step.is_wrong for step in self.scalar.tip.path())
        return scalar or any(fault.line not in self.abandoned for fault in self.faults)

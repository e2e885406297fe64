"""The state of a solution so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from services.proof_check.algebra.differential.equation import Equation
from services.proof_check.algebra.work import Coefficients
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.tree import Node
from stepmark.wording import Message


@dataclass(slots=True)
class Work:
    """No field is changed in place, so a shallow copy is enough to try another reading of a line."""

    equation: Equation
    line: int = 0
    is_last: bool = False
    names_factor: bool = False
    """Whether the line in hand says that it gives the integrating factor."""
    names_trial: bool = False
    """Or a trial solution."""
    confirmed: int = 0
    has_progress: bool = False
    faults: tuple[Finding, ...] = ()
    slips: tuple[Node, ...] = ()
    """What each wrong line says is zero. The lines after it may follow from that instead."""
    has_wrong_aside: bool = False
    """Whether a wrong side result, such as an integrating factor, is still to be used."""
    definitions: Mapping[str, Node] = field(default_factory=dict)
    subject: tuple[Node, ...] = ()
    """The first and the last member of the line before, as written."""
    solution: Node | None = None
    """The latest equation between the function and its variable alone."""
    solution_line: int = 0
    first_solution_line: int = 0
    general: Node | None = None
    """The latest of those with constants in it."""
    constants: Coefficients | None = None
    """Those that the initial values fix."""
    trial: Coefficients | None = None
    """Those of a trial solution."""
    roots: tuple[Node, ...] = ()
    """Each wrong auxiliary equation or list of its roots, in the letter λ."""
    particular: Node | None = None
    is_homogeneous: bool = False
    """Whether the student has turned to the equation without its right side."""
    may_be_in_parts: bool = True
    """Whether a solution of that equation may stand unannounced, as a part of the whole."""

    def confirm(self, *, progress: bool = True) -> None:
        self.confirmed += 1
        self.has_progress |= progress

    def charge(self, *said: Message) -> None:
        self.faults += (Finding("wrong_step", self.line, Basis.SAMPLED, said),)

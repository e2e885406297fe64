"""The state of an answer so far: a tree of steps, each resting on the one it follows from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from stepmark.marking.checks import Basis, Finding, Verdict
from stepmark.maths.numbers import Point
from stepmark.maths.tree import Node
from stepmark.wording import Message

MAX_LOOK_BACK = 12


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    line: int
    written: Node
    meant: Node
    """With the student's own letters replaced by what they stand for."""
    parent: "Step | None" = None
    fault: Finding | None = None
    rounded: bool = False
    partial: bool = False
    """Whether it is one case of its parent."""
    carries_slip: bool = False
    """Whether it follows from a wrong side calculation."""
    linked: bool = True
    """False where a proof starts afresh from one side."""
    implied: bool = False
    """Whether the checker wrote it out, from the values that the student gave to a template."""

    def path(self) -> Iterator["Step"]:
        """From this step back to the question."""
        step: Step | None = self
        while step:
            yield step
            step = step.parent

    @property
    def is_wrong(self) -> bool:
        return self.carries_slip or (self.fault is not None and self.fault.kind == "wrong_step")

    def since_slip(self) -> list["Step"]:
        """The path back to the last wrong step, from which the work follows through."""
        steps = []
        for step in self.path():
            steps.append(step)
            if step.is_wrong:
                break
        return steps


@dataclass(frozen=True, slots=True)
class Coefficients:
    """Constants that the student sets out to find."""

    letters: frozenset[str]
    variable: str
    points: Sequence[Point]
    """Their true values; empty if none will do."""
    known: tuple[Node, ...] = ()
    """What the student's equations so far say is zero, the latest first."""
    values: Mapping[str, Node] = field(default_factory=dict)
    has_slipped: bool = False

    @property
    def is_complete(self) -> bool:
        return self.values.keys() >= self.letters


class Work(NamedTuple):
    steps: tuple[Step, ...]
    """The question first, and last the step that the next line is judged against."""
    cases: tuple[Step, ...] = ()
    """The last steps of the other cases."""
    definitions: Mapping[str, Node] = MappingProxyType({})
    subject: Node | None = None
    """What a line that starts with `=` is equal to."""
    rejected: tuple[Node, ...] = ()
    side_faults: tuple[Finding, ...] = ()
    mistaken: tuple[tuple[Node, Node], ...] = ()
    """Each wrong result of a side calculation, with what it should have been."""
    asides: tuple[Node, ...] = ()
    prepared: bool = False
    """Whether side work has done a part of the task, such as finding an inequality's end points."""
    systems: tuple[Node, ...] = ()
    """After a slip in simultaneous equations, the systems that the student may now be solving."""
    coefficients: Coefficients | None = None
    template: Node | None = None
    """The answer with those coefficients still as letters."""

    @property
    def tip(self) -> Step:
        return self.steps[-1]

    def earlier(self) -> list[Step]:
        """The steps to which a line may return, latest first, and the question."""
        recent = self.steps[:0:-1][:MAX_LOOK_BACK]
        return [*recent, self.steps[0]]

    def with_step(self, step: Step) -> "Work":
        return self._replace(steps=(*self.steps, step))


class Place(NamedTuple):
    """Where a claim stands in the answer."""

    line: int
    is_last: bool
    is_alone: bool


class Judged(NamedTuple):
    work: Work
    verdict: Verdict
    basis: Basis | None = None
    rests_on: tuple[int, ...] = ()
    notes: tuple[Message, ...] = ()


def basis_of(proved: bool) -> Basis:
    return Basis.PROVED if proved else Basis.SAMPLED


def stepped(work: Work, step: Step, proved: bool = True) -> Judged:
    rests_on = (step.parent.line,) if step.parent else ()
    if step.fault:
        return Judged(work.with_step(step), Verdict.INVALID, step.fault.basis, rests_on)
    return Judged(work.with_step(step), Verdict.VALID, basis_of(proved), rests_on)


def aside(work: Work, statement: Node, proved: bool = True) -> Judged:
    """A true remark that the next line need not follow from."""
    return Judged(work._replace(asides=(*work.asides, statement)), Verdict.VALID, basis_of(proved))


def side_fault(work: Work, fault: Finding) -> Judged:
    return Judged(work._replace(side_faults=(*work.side_faults, fault)), Verdict.INVALID, fault.basis)

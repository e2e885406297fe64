"""Marks a part below the working of an earlier one, whose slip it may take up without naming it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from stepmark.marking.answers import Script
from stepmark.marking.checks import Basis, Line
from stepmark.marking.parts.outcomes import Outcome
from stepmark.problems.linear_algebra import LinearAlgebraProblem
from stepmark.problems.multipart import Item
from stepmark.wording import Message


class Earlier(NamedTuple):
    label: str
    item: Item
    outcome: Outcome

    @property
    def working(self) -> tuple[Line, ...]:
        """A value is said to be what it is, since bare arithmetic would mean nothing in another part."""
        item, check = self.item, self.outcome.check
        if isinstance(item, LinearAlgebraProblem) and item.task == "evaluate":
            return tuple(Line(one.line, f"{item.start} = {one.text}") for one in check.results[:1])
        return tuple(line.reading.line for line in check.lines)


def after_slip(
    assess: Callable[[Item, Script], Outcome], item: Item, script: Script, earlier: Earlier
) -> Outcome | None:
    """None unless the part is seen to go on from a fault in the earlier working."""
    above = earlier.working if item.type in ("calculation", "linear_algebra") else ()
    if not above or not script.lines or above[-1].number >= script.lines[0].number:
        return None
    whole = assess(item, replace(script, lines=above + script.lines))
    numbers = {line.number for line in above}
    slips = [one for one in whole.check.findings if one.line in numbers and not one.facts]
    if not slips or whole.marks.score is None:
        return None
    own = _without(whole, numbers)
    ends = [
        line
        for line in own.check.lines
        if any(one.line == line.reading.line.number for one in own.check.results)
    ]
    is_explained = any(slip.line in line.rests_on for line in ends for slip in slips)
    # Linear algebra holds every result to the student's own values, whatever it rests on.
    if is_explained or (item.type == "linear_algebra" and (ends or own.is_faulted)):
        return own.noting(Message("parts.slip_reused", {"part": earlier.label}))
    is_likely = item.type == "linear_algebra" or any(slip.basis is Basis.HEURISTIC for slip in slips)
    return own.for_the_teacher(Message("parts.carried_unsure")) if is_likely and not own.is_faulted else None


def _without(whole: Outcome, numbers: set[int]) -> Outcome:
    check = replace(
        whole.check,
        lines=tuple(line for line in whole.check.lines if line.reading.line.number not in numbers),
        findings=tuple(one for one in whole.check.findings if one.line not in numbers),
    )
    charges = tuple(one for one in whole.marks.deductions if one.finding.line not in numbers)
    score = whole.marks.max_score - sum(one.points for one in charges)
    marks = replace(whole.marks, score=score, deductions=charges)
    return Outcome(check, marks)

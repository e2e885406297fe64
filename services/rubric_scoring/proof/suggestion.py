"""Suggests a score with no model, from the milestones that the checker found. A person always decides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import floor

from stepmark.marking.checks import Check, Milestone, Verdict
from stepmark.marking.marks import CriterionMark, Deduction, Marks, format_points
from stepmark.problems.mark_scheme import Part, read_scheme, step_key, step_name, working_key
from stepmark.problems.part_labels import part_labels, parts_of
from stepmark.problems.proof import ProofProblem
from stepmark.wording import Message

_SCORER = "milestones-1"

# What working of the student's own is taken to be worth, for the share of a step that was not found in it.
_ANOTHER_WAY = Fraction(1)
_IMPLIED = Fraction(1, 2)
_ATTEMPTED = Fraction(1, 4)

_MOSTLY = Fraction(1, 2)
_FALLACIES = {"proof_by_example": Fraction(1, 4), "assumes_goal": Fraction(1, 2)}
_GAPS = (
    "missing_base_case",
    "missing_hypothesis",
    "missing_step",
    "hypothesis_unused",
    "missing_case",
    "no_contradiction",
)
_QUOTED = 120


@dataclass(frozen=True, slots=True)
class _Item:
    mark: CriterionMark
    expected: str = ""
    """What the reference has there, if the answer does not show it all."""


def suggest(problem: ProofProblem, check: Check) -> Marks:
    """The score is None if the problem has neither references nor criteria."""
    explained = tuple(Deduction(finding, Fraction(0)) for finding in check.findings)
    if not (problem.criteria or problem.worked_solutions):
        return Marks(None, problem.max_score, needs_review=True, deductions=explained, scorer=_SCORER)
    reached = {milestone.criterion: milestone for milestone in check.milestones}
    by_reference = [
        _against(problem, check, reached, index) for index in range(len(problem.worked_solutions))
    ]
    items = max(by_reference, key=_total, default=[])
    if problem.criteria:
        items = list(_by_criteria(problem, reached, _total(items) / problem.max_score))
    criteria = tuple(_in_halves(_after_fallacies(item.mark, check)) for item in items)
    return Marks(
        sum((mark.points for mark in criteria), Fraction(0)),
        problem.max_score,
        needs_review=True,
        deductions=explained,
        criteria=criteria,
        doubts=(Message("proof.suggested"), *_scheme_doubts(problem), *_not_found(items)),
        scorer=_SCORER,
    )


def _total(items: Sequence[_Item]) -> Fraction:
    return sum((item.mark.points for item in items), Fraction(0))


def _against(
    problem: ProofProblem, check: Check, reached: Mapping[str, Milestone], index: int
) -> list[_Item]:
    scheme = read_scheme(problem.worked_solutions[index], problem.question, problem.max_score)
    labels = parts_of((one.reading.line.text for one in check.lines), part_labels(problem.question))
    faulty = {label for label, one in zip(labels, check.lines, strict=True) if one.verdict is Verdict.INVALID}
    has_gap = any(finding.kind in _GAPS for finding in check.findings)
    # Working counts only in an answer that is on the subject.
    relevant = any(one.notes for one in reached.values())
    items: list[_Item] = []
    for part in scheme.parts:
        sound = not has_gap and faulty.isdisjoint(("", part.label))
        routes = (
            list(_route(reached if relevant else {}, index, part, route, sound=sound))
            for route in range(len(part.routes))
        )
        items += max(routes, key=_total)
    return items


def _route(
    reached: Mapping[str, Milestone], index: int, part: Part, route: int, *, sound: bool
) -> Iterator[_Item]:
    steps = part.routes[route]
    found = [reached.get(step_key(index, part, route, number)) for number in range(len(steps))]
    shares = [one.share if one else Fraction(0) for one in found]
    working = reached.get(working_key(index, part, route))
    for number, (step, milestone, share) in enumerate(zip(steps, found, shares, strict=True)):
        benefit, reason = _benefit(shares, number, sound=sound)
        extra = (1 - share) * benefit * (working.share if working else 0)
        notes = (*(milestone.notes if milestone else (Message("proof.not_found"),)), *[reason] * bool(extra))
        mark = CriterionMark(
            step_name(part, route, number),
            step.points * (share + extra),
            step.points,
            confidence=float(max(share, 1 - share) * (1 - extra / 2)),
            line=milestone.line if milestone else None,
            notes=notes,
        )
        yield _Item(mark, step.text if share < 1 else "")


def _benefit(shares: Sequence[Fraction], number: int, *, sound: bool) -> tuple[Fraction, Message]:
    if sound and shares[-1] > _MOSTLY:
        return _ANOTHER_WAY, Message("proof.another_way")
    if any(share > _MOSTLY for share in shares[number:]):
        return _IMPLIED, Message("proof.implied")
    return _ATTEMPTED, Message("proof.attempted")


def _by_criteria(
    problem: ProofProblem, reached: Mapping[str, Milestone], overall: Fraction
) -> Iterator[_Item]:
    scale = problem.max_score / sum(criterion.points for criterion in problem.criteria)
    for criterion in problem.criteria:
        name, worth = criterion.name, criterion.points * scale
        if (found := reached.get(name)) and found.share:
            confidence = float(max(found.share, 1 - found.share))
            mark = CriterionMark(
                name, worth * found.share, worth, confidence, line=found.line, notes=found.notes
            )
        elif criterion.reaches or found:
            mark = CriterionMark(name, Fraction(0), worth, notes=(Message("proof.not_found"),))
        else:
            mark = CriterionMark(
                name, worth * overall, worth, confidence=0, notes=(Message("proof.in_proportion"),)
            )
        yield _Item(mark)


def _after_fallacies(mark: CriterionMark, check: Check) -> CriterionMark:
    for finding in check.findings:
        if finding.kind in _FALLACIES and mark.points:
            notes = (*mark.notes, Message(f"proof.less_for_{finding.kind}"))
            return replace(mark, points=mark.points * _FALLACIES[finding.kind], notes=notes)
    return mark


def _in_halves(mark: CriterionMark) -> CriterionMark:
    """Of a point, or of a step that is worth less than one."""
    halves = max(2, round(2 * mark.max_points))
    earned = floor(halves * mark.points / mark.max_points + Fraction(1, 2))
    return replace(mark, points=mark.max_points * earned / halves)


def _scheme_doubts(problem: ProofProblem) -> Iterator[Message]:
    for number, reference in enumerate(() if problem.criteria else problem.worked_solutions, start=1):
        total = read_scheme(reference, problem.question, problem.max_score).stated_total
        if total not in (None, problem.max_score):
            values = {"number": str(number), "total": format_points(total or Fraction(0))}
            yield Message("proof.scheme_scaled", values | {"max_score": format_points(problem.max_score)})


def _not_found(items: Sequence[_Item]) -> Iterator[Message]:
    """These quote the reference, so they are for the teacher alone."""
    for item in items:
        if text := " ".join(item.expected.split()):
            quoted = text if len(text) <= _QUOTED else f"…{text[-_QUOTED:]}"
            yield Message("proof.expected", {"name": item.mark.name, "text": quoted})

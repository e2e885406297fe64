"""Holds one reply to account: looks its quotes up, lets the checker overrule it, and prices what is left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rapidfuzz import fuzz

from services.rubric_scoring.proof.excerpts import Shown, bare
from services.rubric_scoring.proof.replies import Assessment, ItemAssessment, Quoted, WholeAssessment
from stepmark.marking.checks import Basis, Check, Finding, Line, Verdict
from stepmark.marking.marks import CriterionMark, format_points
from stepmark.marking.rubrics import RubricItem
from stepmark.runtime.models.latex import with_backslashes
from stepmark.wording import Message

_MOST_USES_OF_A_QUOTE = 2
_SAME_LINE = 80
_ROUNDING = Fraction(1, 100)


@dataclass(frozen=True, slots=True)
class Sample:
    criteria: tuple[CriterionMark, ...]
    """With confidence 0 where the model was overruled."""
    findings: tuple[Finding, ...]
    doubts: tuple[Message, ...]

    @property
    def total(self) -> Fraction:
        return sum((one.points for one in self.criteria), Fraction(0))


class Account:
    """`shown` is what the reply quotes from: the checked lines, or the model's own `transcript` of them."""

    def __init__(self, reply: Assessment, shown: Shown, check: Check, *, transcript: bool = False) -> None:
        self._reply = reply
        self._shown = shown
        self._lines = {one.reading.line.number: one for one in check.lines}
        self._transcript = transcript
        self._doubts: list[Message] = []
        self._addressing = [line for number in reply.addresses_marker if (line := shown.line(number))]

    def doubt(self, entry: str, **values: object) -> None:
        self._doubts.append(Message(f"rubric.{entry}", {name: str(value) for name, value in values.items()}))

    def whole(self, reply: WholeAssessment, name: str, most: Fraction) -> Sample:
        claimed = [
            (one, Fraction(str(one.points)).limit_denominator(100)) for one in reply.credits if one.points
        ]
        marks = [self._mark(name, one, points, points) for one, points in claimed]
        self._note_repeats(one for one, _ in claimed)
        earned = [mark for mark in marks if mark.points]
        total = sum((mark.points for mark in earned), Fraction(0))
        whole = CriterionMark(
            name,
            most if most - total <= _ROUNDING else total,
            most,
            confidence=min((mark.confidence for mark in marks), default=1),
            line=max((mark.line for mark in earned if mark.line), default=None),
            notes=tuple(note for mark in marks for note in mark.notes),
        )
        return self._sample([whole])

    def by_items(self, reply: ItemAssessment, items: Sequence[RubricItem]) -> Sample:
        claimed = reply.item_credits
        marks = [
            self._mark(item.name, credit, _share(item.points, credit.percent), item.points)
            for item, credit in zip(items, claimed, strict=True)
        ]
        taken = _best_alternatives(items, marks)
        self._note_repeats(claimed[at] for at in taken if marks[at].points)
        return self._sample(self._with_other_route([marks[at] for at in taken], reply.completed_otherwise))

    def _mark(self, name: str, credit: Quoted, points: Fraction, most: Fraction) -> CriterionMark:
        if not points:
            return CriterionMark(name, points, most, notes=_said(credit))
        lines = self._shown.find(credit.quote, credit.line)
        numbers = self._checked(lines)
        refuted = next((n for n in numbers if self._lines[n].verdict is Verdict.INVALID), None)
        if not lines or any(line in self._addressing for line in lines):
            self.doubt("quote_not_found" if not lines else "quote_instructs", item=name)
            return CriterionMark(name, Fraction(0), most, 0, notes=(Message("rubric.not_found"),))
        if refuted:
            self.doubt("credited_refuted", item=name, line=refuted)
            note = Message("rubric.refuted", {"line": str(refuted)})
            return CriterionMark(name, Fraction(0), most, 0, line=refuted, notes=(note,))
        read_before = [self._lines[number].reading.line for number in numbers]
        if self._transcript and (not numbers or _digits(lines) != _digits(read_before)):
            self.doubt("read_differently", item=name, quote=with_backslashes(credit.quote))
        quoted = Message("rubric.quoted", {"quote": with_backslashes(credit.quote).strip()})
        return CriterionMark(
            name, points, most, line=next(iter(numbers), None), notes=(quoted, *_said(credit))
        )

    def _checked(self, lines: Sequence[Line]) -> list[int]:
        """The numbers that the checker has for these lines. In a transcript, it may have none."""
        if not self._transcript:
            return [line.number for line in lines]
        found = []
        for line in lines:
            likeness = {
                n: fuzz.ratio(bare(line.text), bare(one.reading.line.text)) for n, one in self._lines.items()
            }
            if max(likeness.values(), default=0) >= _SAME_LINE:
                found.append(max(likeness, key=likeness.__getitem__))
        return found

    def _note_repeats(self, credited: Iterable[Quoted]) -> None:
        quotes = [bare(one.quote) for one in credited]
        if any(quotes.count(quote) > _MOST_USES_OF_A_QUOTE for quote in quotes):
            self.doubt("one_quote")

    def _with_other_route(self, marks: list[CriterionMark], conclusion: Quoted | None) -> list[CriterionMark]:
        if conclusion is None or all(mark.points == mark.max_points for mark in marks):
            return marks
        numbers = self._checked(self._shown.find(conclusion.quote, conclusion.line))
        refuted = any(line.verdict is Verdict.INVALID for line in self._lines.values())
        if not numbers or refuted or self._reply.faults or self._addressing or self._doubts:
            self.doubt("other_route_unproved")
            return marks
        self.doubt("other_route")
        notes = (Message("rubric.needless"),)
        return [
            mark
            if mark.points == mark.max_points
            else replace(mark, points=mark.max_points, line=numbers[0], notes=notes)
            for mark in marks
        ]

    def _sample(self, marks: Sequence[CriterionMark]) -> Sample:
        findings = self._findings()
        for number in self._checked(self._addressing):
            self.doubt("instruction_seen", line=number)
        if self._addressing and not self._checked(self._addressing):
            self.doubt("instruction_on_page")
        if findings and all(mark.points == mark.max_points for mark in marks):
            self.doubt("full_despite_own_fault")
        return Sample(tuple(marks), findings, tuple(self._doubts))

    def _findings(self) -> tuple[Finding, ...]:
        findings: dict[int, Finding] = {}
        for fault in self._reply.faults:
            numbers = self._checked(self._shown.find(fault.quote, fault.line))
            verdicts = {self._lines[number].verdict for number in numbers}
            if not numbers:
                self.doubt("fault_not_found")
            elif verdicts == {Verdict.VALID} and fault.kind == "calculation":
                self.doubt("accused_valid", line=numbers[0])
            elif Verdict.INVALID not in verdicts:
                kind = "contradicts_reference" if fault.kind == "contradicts_reference" else "questioned"
                findings.setdefault(numbers[0], Finding(kind, numbers[0], Basis.MODEL, _said(fault)))
        return tuple(findings.values())


def refuse_invention(shown: Shown, credited: Sequence[Quoted]) -> None:
    """A reply with no real quote is no marking at all, and must not pass for a zero."""
    if credited and not any(shown.find(one.quote, one.line) for one in credited):
        raise ValueError("None of its quotes is in the answer. Copy each one exactly.")


def refuse_excess(reply: WholeAssessment, most: Fraction) -> None:
    if not sum(one.points for one in reply.credits) <= most + _ROUNDING:
        raise ValueError(f"Its points add up to more than the maximum of {format_points(most)}.")


def _digits(lines: Iterable[Line]) -> list[str]:
    """Two readers may spell a formula differently, but should see the same figures."""
    return [one for line in lines for one in bare(line.text) if one.isdigit()]


def _share(points: Fraction, percent: int) -> Fraction:
    """Part of an item is rounded to a half point, as a teacher would, unless that leaves nothing or all."""
    exact = points * percent / 100
    rounded = Fraction(round(exact * 2), 2)
    return rounded if 0 < rounded < points and percent < 100 else exact


def _best_alternatives(items: Sequence[RubricItem], marks: Sequence[CriterionMark]) -> list[int]:
    ways: dict[str, dict[int, list[int]]] = {}
    for at, item in enumerate(items):
        ways.setdefault(item.part, {}).setdefault(item.alternative, []).append(at)
    best = (max(part.values(), key=lambda way: sum(marks[at].points for at in way)) for part in ways.values())
    return [at for way in best for at in way]


def _said(entry: Quoted) -> tuple[Message, ...]:
    comment = " ".join(with_backslashes(entry.comment).split())
    return (Message("rubric.comment", {"comment": comment}),) if comment else ()

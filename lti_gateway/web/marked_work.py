"""A submission and its marks, arranged for reading, with no more in them than the reader may see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy.orm import Session

from lti_gateway.assignments.variants import asks_the_same
from lti_gateway.gradebook.decisions import same_share
from lti_gateway.marks.appeals import appeals_on, may_appeal
from lti_gateway.marks.history import PresentMark, present_mark
from lti_gateway.marks.rulings import Account, Charge, Credit, PartAccount, account_of
from lti_gateway.storage.tables import Appeal, Delivery, Disclosure, Progress, StoredProblem, Submission
from lti_gateway.submissions.handwritten import Paper, paper_of
from lti_gateway.web.proof_graph import statement_and_reason
from lti_gateway.web.task import style_of
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import Check, CheckedLine, Line
from stepmark.marking.diagram import Diagram
from stepmark.marking.grade import Grade
from stepmark.marking.parts.splitting import is_only_a_label
from stepmark.problems.multipart import PartsProblem
from stepmark.problems.types import Problem
from stepmark.runtime.wire import decode_problem


@dataclass(frozen=True, slots=True)
class MarkedLine:
    line: Line
    checked: CheckedLine | None
    remark: str
    charges: list[Charge]

    @property
    def pieces(self) -> tuple[str, str, str] | None:
        """The text before, in and after the part that is at fault, unless that is all of it."""
        text = self.line.text
        span = next((one.finding.span for one in self.charges if one.finding and not one.dismissed), None)
        if span is None or span.end - span.start >= len(text):
            return None
        return text[: span.start], text[span.start : span.end], text[span.end :]

    @property
    def reason(self) -> str:
        """Of a proof's row that can be typeset. A slip of notation would vanish, so that stays as typed."""
        slipped = any(one.finding and one.finding.kind == "small_correction" for one in self.charges)
        return "" if slipped else statement_and_reason(self.line.text)[1]

    @property
    def cleared(self) -> bool:
        """The teacher has dismissed all that was held against it."""
        return bool(self.charges) and all(charge.dismissed for charge in self.charges)


@dataclass(frozen=True, slots=True)
class Section:
    """What is shown together: the whole answer, or one part of it."""

    problem: Problem
    lines: list[MarkedLine]
    charges: list[Charge]
    """Those that belong to none of its lines."""
    credits: Sequence[Credit]
    diagram: Diagram | None
    part: PartAccount | None = None

    @property
    def style(self) -> str:
        return style_of(self.problem)

    @property
    def label(self) -> str:
        """As it heads the names of the part's criteria, and of its findings that have no line."""
        return f"({self.part.mark.label})" if self.part else ""

    @property
    def check(self) -> Check:
        findings = (one.finding for line in self.lines for one in line.charges if one.finding)
        return Check(
            tuple(line.checked for line in self.lines if line.checked),
            (*findings, *(one.finding for one in self.charges if one.finding)),
            diagram=self.diagram,
        )

    @property
    def is_for_teacher(self) -> bool:
        return any(credit.criterion.awaits_teacher for credit in self.credits)


@dataclass(frozen=True)
class MarkedWork:
    submission: Submission
    mark: PresentMark
    disclosure: Disclosure | None
    """None where nothing of the marking may be shown yet."""
    appeals: Sequence[Appeal] = ()
    may_appeal: bool = False
    problem_changed: bool = False
    paper: Paper | None = None
    total_is_sent: bool = False

    @cached_property
    def problem(self) -> Problem:
        return decode_problem(self.submission.problem_json)

    @property
    def itemised(self) -> bool:
        return self.disclosure not in (None, Disclosure.SCORE)

    @property
    def explained(self) -> bool:
        return self.disclosure in (Disclosure.EXPLANATIONS, Disclosure.SOLUTION)

    @property
    def grade(self) -> Grade | None:
        return self.mark.grade if self.itemised else None

    @property
    def comment(self) -> str:
        return self.mark.ruling.comment if self.mark.ruling and self.disclosure else ""

    @cached_property
    def account(self) -> Account:
        if not self.itemised:
            return Account(self.submission.max_score, (), (), None)
        whole = account_of(self.grade, self.mark.ruling, self.submission.max_score)
        if self.explained:
            return whole
        charges = tuple(replace(one, text="") if one.finding else one for one in whole.charges)
        return replace(whole, charges=charges, credits=tuple(replace(one, text="") for one in whole.credits))

    @cached_property
    def lines(self) -> list[MarkedLine]:
        grade = self.grade
        checked = {one.reading.line.number: one for one in grade.check.lines} if grade else {}
        return [
            MarkedLine(
                line,
                checked.get(line.number),
                grade.feedback.remark_on(line.number) if grade and self.explained else "",
                [charge for charge in self.account.charges if charge.line == line.number],
            )
            for line in numbered_lines(self.submission.answer_text)
        ]

    @property
    def general_charges(self) -> list[Charge]:
        return _unplaced(self.account.charges, self.lines)

    @cached_property
    def whole(self) -> Section:
        """Of an answer in parts, only what belongs to none of them."""
        account, grade = self.account, self.grade
        in_parts = {number for part in account.part_marks for number in part.lines}
        lines = [one for one in self.lines if one.line.number not in in_parts]
        credits_ = () if account.part_marks else account.credits
        diagram = grade.check.diagram if grade else None
        return Section(self.problem, lines, _unplaced(account.outside_parts, lines), credits_, diagram)

    @cached_property
    def parts(self) -> list[Section]:
        items = self.problem.items if isinstance(self.problem, PartsProblem) else ()
        sections = []
        for item, part in zip(items, self.account.parts, strict=False):
            own = [one for one in self.lines if one.line.number in part.mark.lines]
            lines = [one for one in own if one.charges or not is_only_a_label(one.line)]
            sections.append(
                Section(item, lines, _unplaced(part.charges, lines), part.credits, part.mark.diagram, part)
            )
        return sections

    @property
    def delivery(self) -> str:
        """As its student should hear of it."""
        standing = self.submission.standing
        if standing.delivery in (Delivery.WAITING, Delivery.OVERRIDDEN):
            return standing.delivery
        if standing.delivery in (Delivery.HELD, Delivery.STOPPED):
            return "none"
        return "delivered" if self.total_is_sent else "later"

    def appeal_on(self, item: str) -> Appeal | None:
        current = (one for one in self.appeals if one.grade_revision == self.mark.grade_revision)
        return next((one for one in current if one.item == item), None)


def _unplaced(charges: Sequence[Charge], lines: Sequence[MarkedLine]) -> list[Charge]:
    numbers = {one.line.number for one in lines}
    return [charge for charge in charges if charge.line not in numbers]


def for_teacher(session: Session, submission: Submission) -> MarkedWork:
    return _marked(session, submission, Disclosure.SOLUTION)


def for_student(session: Session, submission: Submission) -> MarkedWork:
    """Checked lines help while the rest waits for the teacher. A model's suggestion is not feedback."""
    assignment = submission.standing.assignment
    withheld = assignment.holds_marks or submission.scorer or submission.unvouched
    partly = submission.progress is Progress.IN_REVIEW and not withheld
    shown = partly or submission.progress is Progress.RELEASED
    work = _marked(session, submission, assignment.disclosure if shown else None)
    ruling = work.mark.ruling
    overruled = submission.scorer and ruling and ruling.score is not None and work.account.adjustment
    mark = replace(work.mark, grade=None) if overruled else work.mark
    return replace(work, mark=mark, may_appeal=may_appeal(submission))


def _marked(session: Session, submission: Submission, disclosure: Disclosure | None) -> MarkedWork:
    present = submission.question.problem
    changed = submission.problem_id != present.id and not asks_the_same(
        present, session.get_one(StoredProblem, submission.problem_id)
    )
    standing = submission.standing
    share = float((standing.total or 0) / standing.assignment.max_score)
    return MarkedWork(
        submission,
        present_mark(session, submission),
        disclosure,
        appeals_on(session, submission),
        problem_changed=changed,
        paper=paper_of(session, submission),
        total_is_sent=same_share(share, standing.delivered_share),
    )

"""A submission and its marks, arranged for the page that students and teachers both see."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.storage.tables import Revision, Standing, Submission
from lti_gateway.submissions.variants import problem_for
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import CheckedLine, Line
from stepmark.marking.grade import Explanation, Grade
from stepmark.marking.marks import Deduction
from stepmark.problems.types import Problem
from stepmark.runtime.wire import decode, decode_problem, parse
from stepmark.v1 import marking_pb2


@dataclass(frozen=True, slots=True)
class MarkedLine:
    checked: CheckedLine
    remark: str
    findings: list[tuple[Deduction, Explanation]]

    @property
    def pieces(self) -> tuple[str, str, str] | None:
        """The text before, in and after the part that is at fault, unless that is all of it."""
        text = self.checked.reading.line.text
        span = next(
            (deduction.finding.span for deduction, _ in self.findings if deduction.finding.span), None
        )
        if span is None or span.end - span.start >= len(text):
            return None
        return text[: span.start], text[span.start : span.end], text[span.end :]


@dataclass(frozen=True, slots=True)
class MarkedWork:
    submission: Submission
    grade: Grade | None
    """The pipeline's latest."""
    teachers_mark: Revision | None
    """Present when a person has had the last word."""
    problem_changed: bool

    @property
    def typed_lines(self) -> tuple[Line, ...]:
        return numbered_lines(self.submission.answer_text)

    @property
    def lines(self) -> list[MarkedLine]:
        if self.grade is None:
            return []
        numbered = ((checked.reading.line.number, checked) for checked in self.grade.check.lines)
        return [
            MarkedLine(checked, self.grade.feedback.remark_on(number), self.findings(number))
            for number, checked in numbered
        ]

    def findings(self, line: int | None) -> list[tuple[Deduction, Explanation]]:
        return self.grade.explained_at(line) if self.grade else []


def _current_problem(standing: Standing) -> Problem:
    return problem_for(standing.assignment, standing.user_id)


def marked_work(session: Session, submission: Submission) -> MarkedWork:
    known = (
        select(Revision).filter_by(submission_id=submission.id).where(Revision.number <= submission.revision)
    )
    revisions = session.scalars(known.order_by(Revision.number.desc())).all()
    stored = next((revision.grade for revision in revisions if revision.grade is not None), None)
    return MarkedWork(
        submission,
        grade=None if stored is None else decode(Grade, parse(marking_pb2.Grade, stored)),
        teachers_mark=revisions[0] if revisions and revisions[0].marker_id else None,
        problem_changed=decode_problem(submission.problem_json) != _current_problem(submission.standing),
    )

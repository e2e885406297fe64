"""The class's answers, in the form that the miner takes."""

import json
from collections.abc import Iterator

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from lti_gateway.marks.history import PRESENT_REVISION, unpack
from lti_gateway.storage.tables import SETTLED, Mistake, Progress, Question, Revision, Submission
from stepmark.marking.checks import Verdict
from stepmark.marking.grade import Grade
from stepmark.marking.mining import MAX_MINED_ANSWERS, MarkedProgram, MarkedStep

MOST_ANSWERS = 2_000
_LONGEST_PROGRAM = 5_000
_TEACHERS_OWN = ("hint", "rule", "teacher")


def programs_of(session: Session, question: Question) -> tuple[MarkedProgram, ...]:
    """Earlier tries too. A program is correct if no failed test stands against it."""
    failed = exists().where(Mistake.submission_id == Submission.id, Mistake.kind.not_in(_TEACHERS_OWN))
    marked = select(Submission.answer_text, failed, Submission.standing_id).where(
        Submission.question_id == question.id,
        Submission.progress.in_(SETTLED),
        Submission.suggested.is_not(None),
    )
    rows = session.execute(marked.order_by(Submission.submitted_at.desc()).limit(MOST_ANSWERS))
    return tuple(
        MarkedProgram(code, not wrong, str(student))
        for code, wrong, student in rows
        if len(code) <= _LONGEST_PROGRAM
    )


def steps_of(session: Session, question: Question) -> tuple[MarkedStep, ...]:
    """From answers that no person has ruled on, since they may have dismissed the checker's verdict."""
    marked = select(Revision.grade, Submission.problem_json, Submission.standing_id)
    marked = marked.join(Revision, PRESENT_REVISION).where(
        Submission.question_id == question.id, Submission.progress != Progress.FAILED, ~Submission.unvouched
    )
    rows = session.execute(marked.order_by(Submission.submitted_at.desc()).limit(MOST_ANSWERS))
    return tuple(
        step
        for grade, problem, student in rows
        if grade
        for step in _steps(unpack(grade), json.loads(problem).get("start", ""), str(student))
    )[:MAX_MINED_ANSWERS]


def _steps(grade: Grade, start: str, student: str) -> Iterator[MarkedStep]:
    written = {0: start} | {line.reading.line.number: line.reading.line.text for line in grade.check.lines}
    explained = {finding.line for finding in grade.check.findings if finding.cause}
    for line in grade.check.lines:
        number, before = line.reading.line.number, written.get(line.rests_on[-1]) if line.rests_on else None
        if before and line.verdict in (Verdict.VALID, Verdict.INVALID) and number not in explained:
            yield MarkedStep(before, written[number], line.verdict is Verdict.INVALID, student)

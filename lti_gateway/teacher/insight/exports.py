"""The class's marks and attempts as CSV, read and sent a few students at a time."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from babel.numbers import get_decimal_symbol
from flask import Response, request, stream_with_context
from sqlalchemy import select
from sqlalchemy.orm import Session, defer
from werkzeug.utils import secure_filename

from lti_gateway.marks.history import PRESENT_REVISION
from lti_gateway.storage.tables import (
    SETTLED,
    Assignment,
    CriterionScore,
    Mistake,
    Progress,
    Question,
    Revision,
    Role,
    Submission,
)
from lti_gateway.teacher.headings import heading_of
from lti_gateway.teacher.insight.class_list import Answered, Listed, answers_of, by_name, delivery_of
from lti_gateway.teacher.insight.spreadsheet import Cell, Dialect, as_csv
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import criterion_name, language, plain, points

exports = signed_in_pages("exports", __name__)

Item = TypeVar("Item")

_AT_ONCE = 100
_ATTEMPT_COLUMNS = (
    *("question", "problem", "attempt", "submitted", "late", "penalty", "state", "counts"),
    *("mark", "out_of", "answer", "findings", "criteria", "comment"),
)


@exports.get("/class/export")
@only(Role.TEACHER)
def download(visit: Visit) -> Response:
    """`rows` is `students` or `attempts`; `separator` is `comma` or `semicolon`."""
    with visit.gateway.database.read() as session:
        listed = by_name(session, visit.assignment)
    kind = "attempts" if request.args.get("rows") == "attempts" else "students"
    rows = _attempt_rows(visit, listed) if kind == "attempts" else _student_rows(visit, listed)
    dialect = Dialect.__members__.get(request.args.get("separator", "").upper()) or usual_dialect()
    response = Response(stream_with_context(as_csv(rows, dialect)), mimetype="text/csv")
    name = secure_filename(f"{visit.assignment.title[:80]} {plain(f'insight.file_{kind}')}.csv")
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@exports.app_template_global()
def usual_dialect() -> Dialect:
    return Dialect.SEMICOLON if get_decimal_symbol(language()) == "," else Dialect.COMMA


def _student_rows(visit: Visit, listed: Sequence[Listed]) -> Iterator[list[Cell]]:
    assignment = visit.assignment
    marks = [(plain("work.question", number=one.position), one.weight) for one in assignment.questions]
    marks.append((plain("work.total"), assignment.max_score))
    yield [
        *_who_columns(assignment),
        *(plain("insight.column_points", what=what, most=points(most)) for what, most in marks),
        *(plain(f"insight.column_{name}") for name in ("state", "late", "extended_to", "gradebook")),
    ]
    for batch in _batches(listed):
        with visit.gateway.database.read() as session:
            answers = answers_of(session, assignment, [one.standing.id for one in batch])
        for student in batch:
            standing = student.standing
            own = [answers[standing.id].get(question.id) for question in assignment.questions]
            given = [one for one in own if one]
            yield [
                *_who(assignment, student),
                *map(_earned, assignment.questions, own),
                standing.total,
                plain(f"insight.state_{_state_of_total(given)}"),
                _yes_or_no(any(one.late for one in given)),
                standing.extended_to,
                plain(f"insight.delivery_{delivery_of(standing, answers[standing.id])}"),
            ]


def _earned(question: Question, answered: Answered | None) -> Fraction | None:
    return question.weight * answered.counting.share if answered and answered.counting else None


def _state_of_total(answers: Sequence[Answered]) -> str:
    if not answers:
        return "unanswered"
    if any(one.unmarked for one in answers):
        return "incomplete"
    return "held" if any(one.latest.progress is Progress.HELD for one in answers) else "released"


def _attempt_rows(visit: Visit, listed: Sequence[Listed]) -> Iterator[list[Cell]]:
    assignment, database = visit.assignment, visit.gateway.database
    yield [*_who_columns(assignment), *(plain(f"insight.column_{name}") for name in _ATTEMPT_COLUMNS)]
    for batch in _batches(listed):
        students = {student.standing.id: student for student in batch}
        with database.read() as session:
            ids = _attempts_in_order(session, list(students))
        for some in _batches(ids):
            with database.read() as session:
                rows = [
                    [*_who(assignment, students[standing_id]), *cells]
                    for standing_id, cells in _described(session, some)
                ]
            yield from rows


def _attempts_in_order(session: Session, standing_ids: list[int]) -> list[str]:
    theirs = select(Submission.id, Submission.standing_id).where(Submission.standing_id.in_(standing_ids))
    order = Question.retired, Question.position, Question.id, Submission.attempt
    rows = session.execute(theirs.join(Submission.question).order_by(*order))
    return [row.id for row in sorted(rows, key=lambda row: standing_ids.index(row.standing_id))]


def _described(session: Session, ids: Sequence[str]) -> Iterator[tuple[int, list[Cell]]]:
    chosen = (
        select(Submission, Revision.ruling)
        .outerjoin(Revision, PRESENT_REVISION)
        .where(Submission.id.in_(ids))
    )
    found = {row[0].id: row for row in session.execute(chosen.options(defer(Submission.problem_json)))}
    mistakes, criteria = _itemised(session, Mistake, ids), _itemised(session, CriterionScore, ids)
    for one, ruling in (found[key] for key in ids):
        question, marked = one.question, one.progress in SETTLED
        state = one.progress if marked or one.latest else "replaced"
        yield (
            one.standing_id,
            [
                plain("insight.removed_question") if question.retired else question.position,
                question.problem.title,
                one.attempt,
                one.submitted_at,
                _yes_or_no(one.late),
                one.late_penalty,
                plain(f"insight.state_{state}"),
                _yes_or_no(one.counts),
                one.final_score if marked else None,
                one.max_score,
                one.answer_text,
                "\n".join(_finding(question, mistake, marked) for mistake in mistakes[one.id]),
                "\n".join(map(_criterion, criteria[one.id])) if marked else "",
                ruling["comment"] if ruling else "",
            ],
        )


def _itemised(
    session: Session, table: type[Mistake | CriterionScore], ids: Sequence[str]
) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {key: [] for key in ids}
    for row in session.execute(
        select(table.__table__).where(table.submission_id.in_(ids)).order_by(table.number)
    ):
        found[row.submission_id].append(row)
    return found


def _finding(question: Question, mistake: Any, marked: bool) -> str:
    title = heading_of(question.problem.type, mistake.kind, mistake.cause).title
    key = "insight.finding" if marked else "insight.finding_suggested"
    heading = plain(key, heading=title, points=points(mistake.points))
    return f"{heading}: {mistake.line}" if mistake.step else heading


def _criterion(score: Any) -> str:
    return plain(
        "insight.criterion_points",
        name=criterion_name(score.name),
        points=points(score.points),
        most=points(score.max_points),
    )


def _who_columns(assignment: Assignment) -> list[str]:
    return [plain("desk.student"), *([] if assignment.hide_names else [plain("insight.column_lms_id")])]


def _who(assignment: Assignment, student: Listed) -> list[str]:
    return [student.name, *([] if assignment.hide_names else [student.standing.subject])]


def _yes_or_no(true: bool) -> str:
    return plain("history.yes" if true else "history.no")


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + _AT_ONCE] for start in range(0, len(items), _AT_ONCE))

"""The class as a list. It is searched and sorted by the name shown, so a hidden name decides nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from sqlalchemy import ColumnElement, or_, select, true
from sqlalchemy.orm import Session, load_only

from lti_gateway.storage.tables import Assignment, Delivery, Progress, Question, Standing, Submission, User
from lti_gateway.teacher.insight.counted import NO_MARK_YET, UNDELIVERED, awaiting_a_mark, counting
from lti_gateway.teacher.names import folded, name_of, sort_key


class Show(StrEnum):
    EVERYONE = "everyone"
    UNMARKED = "unmarked"
    LATE = "late"
    EXTENDED = "extended"
    UNDELIVERED = "undelivered"


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    standing: Any
    """The columns of their `Standing` that the list shows, and their `subject`."""


@dataclass(slots=True)
class Answered:
    """One student's attempts at one question."""

    latest: Submission
    counting: Submission | None = None

    @property
    def unmarked(self) -> bool:
        return self.latest.progress in NO_MARK_YET

    @property
    def late(self) -> bool:
        return (self.counting or self.latest).late or (self.unmarked and self.latest.late)


def delivery_of(standing: Any, answers: Mapping[int, Answered]) -> str:
    """A total is sent only once it is final, so what was delivered earlier is not the one shown."""
    if not standing.obstacle and standing.delivery in (Delivery.NONE, Delivery.WAITING, Delivery.DELIVERED):
        if any(one.counting is None for one in answers.values()):
            return "incomplete"
        if any(one.counting and one.counting.progress is Progress.HELD for one in answers.values()):
            return "unreleased"
    return str(standing.delivery)


def by_name(
    session: Session, assignment: Assignment, show: Show = Show.EVERYONE, search: str = ""
) -> list[Listed]:
    shown = Standing.id, Standing.total, Standing.delivery, Standing.obstacle, Standing.extended_to
    rows = session.execute(
        select(*shown, Standing.extra_attempts, User.name, User.subject)
        .join(Standing.user)
        .where(Standing.assignment_id == assignment.id, _condition(show, assignment.questions))
        .order_by(Standing.id)
    )
    everyone = [Listed(name_of(row.name, row.subject), row) for row in rows]
    if words := folded(search).split():
        everyone = [one for one in everyone if all(map(folded(one.name).__contains__, words))]
    return sorted(everyone, key=lambda one: sort_key(one.name))


def shares_in(session: Session, question: Question) -> dict[int, float]:
    """By standing, after any late penalty."""
    marks = Submission.standing_id, Submission.score, Submission.max_score, Submission.late_penalty
    rows = session.execute(select(*marks).where(counting([question])))
    return {key: float(score or 0) / float(most) * (100 - penalty) for key, score, most, penalty in rows}


def by_mark(
    listed: list[Listed], marks: Mapping[int, Fraction | float | None], falling: bool
) -> list[Listed]:
    """Those with no mark come last either way."""

    def place(one: Listed) -> tuple[bool, float]:
        mark = marks.get(one.standing.id)
        return mark is None, float(mark or 0) * (-1 if falling else 1)

    return sorted(listed, key=place)


def answers_of(
    session: Session, assignment: Assignment, standing_ids: Sequence[int]
) -> dict[int, dict[int, Answered]]:
    """By standing, and then by question."""
    one, asked = Submission, {question.id for question in assignment.questions}
    found: dict[int, dict[int, Answered]] = {key: {} for key in standing_ids}
    place = one.standing_id, one.question_id, one.counts, one.progress
    mark = one.score, one.max_score, one.late, one.late_penalty
    telling = (
        select(one).where(one.standing_id.in_(found), one.latest | one.counts).order_by(one.attempt.desc())
    )
    for submission in session.scalars(telling.options(load_only(*place, *mark, raiseload=True))):
        if submission.question_id not in asked:
            continue
        answered = found[submission.standing_id].setdefault(submission.question_id, Answered(submission))
        if submission.counts:
            answered.counting = submission
    return found


def _condition(show: Show, questions: Sequence[Question]) -> ColumnElement[bool]:
    owners = select(Submission.standing_id)
    telling = counting(questions) | awaiting_a_mark(questions)
    conditions: dict[Show, ColumnElement[bool]] = {
        Show.EVERYONE: true(),
        Show.UNMARKED: Standing.id.in_(owners.where(awaiting_a_mark(questions))),
        Show.LATE: Standing.id.in_(owners.where(Submission.late, telling)),
        Show.EXTENDED: or_(Standing.extended_to.is_not(None), Standing.extra_attempts > 0),
        Show.UNDELIVERED: Standing.delivery.in_([*UNDELIVERED, Delivery.OVERRIDDEN]),
    }
    return conditions[show]

"""What waits for a person, most doubtful first, with answers that are the same case kept together."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, and_, false, func, literal_column, or_, select, true
from sqlalchemy.orm import Session, joinedload

from lti_gateway.clock import now
from lti_gateway.storage.tables import (
    OPEN_FOR,
    SETTLED,
    WITH_TEACHER,
    Appeal,
    Assignment,
    Counting,
    Mistake,
    Outcome,
    Question,
    Standing,
    Submission,
    User,
)

LISTED = 40
MOST_AT_ONCE = 250

_CASE = func.coalesce(func.nullif(Submission.signature, literal_column("''")), Submission.id)


class Scope(StrEnum):
    DOUBTFUL = "doubtful"
    UNSEEN = "unseen"
    """Also the marks that needed no review."""


@dataclass(frozen=True, slots=True)
class Case:
    example: Submission
    answers: int
    mistakes: list[Mistake]

    @property
    def faults(self) -> list[tuple[str, str]]:
        """Each kind and cause, once."""
        return list(dict.fromkeys((one.kind, one.cause) for one in self.mistakes))


def in_scope(assignment: Assignment, scope: Scope, question_id: int | None = None) -> ColumnElement[bool]:
    """An attempt that can no longer count needs nobody's time."""
    questions = [one.id for one in assignment.questions if question_id in (None, one.id)]
    may_count = true() if assignment.counting is Counting.BEST else Submission.latest
    doubtful = and_(Submission.progress.in_(WITH_TEACHER), may_count)
    unseen = and_(Submission.progress.in_(SETTLED), Submission.counts, Submission.marker_id.is_(None))
    return and_(
        Submission.question_id.in_(questions), or_(doubtful, unseen if scope is Scope.UNSEEN else false())
    )


def extent(session: Session, wanted: ColumnElement[bool]) -> tuple[int, int]:
    """How many answers, and in how many cases."""
    answers, cases = session.execute(select(func.count(), func.count(_CASE.distinct())).where(wanted)).one()
    return answers, cases


def cases(session: Session, wanted: ColumnElement[bool]) -> list[Case]:
    sizes = {
        row[0]: row[1] for row in session.execute(_by_doubt(wanted).add_columns(func.count()).limit(LISTED))
    }
    chosen = select(Submission).where(Submission.id.in_(sizes))
    related = joinedload(Submission.standing).joinedload(Standing.user)
    examples = {one.id: one for one in session.scalars(chosen.options(related))}
    mistakes = session.scalars(
        select(Mistake).where(Mistake.submission_id.in_(sizes)).order_by(Mistake.number)
    ).all()
    return [
        Case(examples[key], size, [one for one in mistakes if one.submission_id == key])
        for key, size in sizes.items()
    ]


def next_case(
    session: Session, wanted: ColumnElement[bool], marker_id: int, after: Submission | None
) -> str | None:
    """The first one past `after`, coming round to the start. One that a colleague has open comes last."""
    theirs = and_(Submission.opened_by != marker_id, Submission.opened_at > now() - OPEN_FOR)
    order = _by_doubt(wanted).add_columns(_CASE, func.count().filter(theirs))
    listed = session.execute(order).all()
    here = next(
        (index for index, row in enumerate(listed) if after and row[1] == (after.signature or after.id)), None
    )
    onward = listed if here is None else [*listed[here + 1 :], *listed[:here]]
    return next((row[0] for row in sorted(onward, key=lambda row: bool(row[2]))), None)


def alike(session: Session, assignment: Assignment, submission: Submission) -> Sequence[Any]:
    """The other answers that a decision on this one can settle."""
    if not submission.signature:
        return []
    same = select(Submission.id, Submission.revision, Submission.answer_text, User.name, User.subject)
    same = same.select_from(Submission).join(Standing).join(User, User.id == Standing.user_id)
    wanted = (
        in_scope(assignment, Scope.UNSEEN, submission.question_id),
        Submission.signature == submission.signature,
    )
    others = same.where(*wanted, Submission.id != submission.id).order_by(Submission.id)
    return session.execute(others.limit(MOST_AT_ONCE)).all()


def open_appeals(session: Session, assignment: Assignment) -> Sequence[Any]:
    waiting = (
        select(Appeal, User.name, User.subject, Question.position)
        .select_from(Appeal)
        .where(Appeal.assignment_id == assignment.id, Appeal.outcome == Outcome.OPEN)
        .join(Submission, Submission.id == Appeal.submission_id)
        .join(Submission.standing)
        .join(Submission.question)
        .join(User, User.id == Standing.user_id)
    )
    return session.execute(waiting.order_by(Appeal.id).limit(LISTED)).all()


def _by_doubt(wanted: ColumnElement[bool]) -> Any:
    lessons_first = func.min(Submission.lesson).nulls_last()
    order = lessons_first, func.max(Submission.doubt).desc(), func.count().desc(), func.min(Submission.id)
    return select(func.min(Submission.id)).where(wanted).group_by(_CASE).order_by(*order)

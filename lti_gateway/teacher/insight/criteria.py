"""The class on each criterion, and how far the suggested points agree with the teacher's."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from lti_gateway.marks.history import PRESENT_REVISION
from lti_gateway.storage.tables import CriterionScore, Question, Revision, Submission
from lti_gateway.teacher.insight.counted import counting

_SHARED_DIMENSIONS = ("knowledge", "skill")


@dataclass(slots=True)
class Mastery:
    name: str
    question: Question | None
    """None for a concept or skill, which is added up over the questions that name it."""
    points: float = 0
    max_points: float = 0
    answers: int = 0
    in_full: int = 0


@dataclass(frozen=True, slots=True)
class Rubrics:
    mastery: dict[str, list[Mastery]]
    """By dimension, the weakest first."""
    agreement: list[tuple[Question, Any]]
    """Each row has `name`, and how many were `decided`, `raised` and `lowered`."""


def rubrics_of(session: Session, questions: Sequence[Question]) -> Rubrics:
    score, by_id = CriterionScore, {question.id: question for question in questions}
    item, decided = (score.question_id, score.dimension, score.name), Submission.marker_id.is_not(None)
    rows = session.execute(
        select(
            *item,
            func.sum(score.points).label("points"),
            func.sum(score.max_points).label("max_points"),
            func.count().label("answers"),
            func.count().filter(score.points >= score.max_points).label("in_full"),
            func.count().filter(decided).label("decided"),
            func.count().filter(score.points > score.suggested).label("raised"),
            func.count().filter(score.points < score.suggested).label("lowered"),
        )
        .join(Submission)
        .where(counting(questions), Submission.id.not_in(_marked_as_a_whole(questions)))
        .group_by(*item)
        .order_by(func.min(score.number))
    ).all()
    agreement = [(one, row) for one in questions for row in rows if row.question_id == one.id and row.decided]
    return Rubrics(_mastery(rows, by_id), agreement)


def changed_marks(session: Session, questions: Sequence[Question]) -> Counter[str]:
    """The automatic marks that a person has decided on, by what was at fault; empty where nothing was.

    Typed work cannot be misread from a page, so its changes are counted apart, as `typed`.
    """
    decided = counting(questions), Submission.marker_id.is_not(None), Submission.suggested.is_not(None)
    alike = Submission.at_fault, Submission.handwritten
    found: Counter[str] = Counter()
    for fault, handwritten, marks in session.execute(
        select(*alike, func.count()).where(*decided).group_by(*alike)
    ):
        found["typed" if fault and not handwritten else fault] += marks
    return found


def _marked_as_a_whole(questions: Sequence[Question]) -> Select[str]:
    """Where the teacher overruled the total alone, the criteria still hold mere suggestions."""
    overruled = Submission.marker_id.is_not(None), Revision.ruling["score"].as_string().is_not(None)
    return (
        select(Submission.id)
        .join(Revision, PRESENT_REVISION)
        .where(counting(questions), *overruled)
        .correlate(None)
    )


def _mastery(rows: Sequence[Any], questions: dict[int, Question]) -> dict[str, list[Mastery]]:
    found: dict[str, dict[object, Mastery]] = {one: {} for one in (*_SHARED_DIMENSIONS, "performance")}
    for row in rows:
        shared = row.dimension in _SHARED_DIMENSIONS
        blank = Mastery(row.name, None if shared else questions[row.question_id])
        one = found[row.dimension if shared else "performance"].setdefault((row.name, blank.question), blank)
        one.points += row.points
        one.max_points += row.max_points
        one.answers += row.answers
        one.in_full += row.in_full
    return {
        dimension: sorted(worth, key=lambda one: one.points / one.max_points)
        for dimension, items in found.items()
        if (worth := [one for one in items.values() if one.max_points])
    }

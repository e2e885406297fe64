"""What needs the teacher now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select
from sqlalchemy.orm import Session, contains_eager

from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.storage.tables import Appeal, Assignment, HandIn, Outcome, Progress, Standing, Submission
from lti_gateway.teacher.insight.counted import UNDELIVERED, awaiting_a_mark, counting
from lti_gateway.teacher.review.queue import Scope, in_scope

_UNDER_WAY = (Progress.READING, Progress.STORED)


@dataclass(frozen=True, slots=True)
class Attention:
    submitted: int
    to_review: int
    appeals: int
    held: int
    being_marked: int
    undelivered: int
    obstacles: list[tuple[Obstacle, int]]
    """With how many students' marks each stands in the way of."""
    stuck: Sequence[HandIn]


def attention_for(session: Session, assignment: Assignment) -> Attention:
    questions, answers = assignment.questions, select(func.count()).select_from(Submission)
    appeals = select(func.count()).select_from(Appeal)
    counts = (
        answers.where(in_scope(assignment, Scope.DOUBTFUL)),
        appeals.filter_by(assignment_id=assignment.id, outcome=Outcome.OPEN),
        answers.where(counting(questions), Submission.progress == Progress.HELD),
        answers.where(awaiting_a_mark(questions), Submission.progress.in_(_UNDER_WAY)),
    )
    to_review, appealed, held, being_marked = session.execute(
        select(*(count.scalar_subquery() for count in counts))
    ).one()
    deliveries = session.execute(
        select(Standing.delivery, Standing.obstacle, func.count())
        .where(Standing.assignment_id == assignment.id, Standing.attempts > 0)
        .group_by(Standing.delivery, Standing.obstacle)
    ).all()
    obstacles: Counter[Obstacle] = Counter()
    for _, name, students in deliveries:
        if name:
            obstacles[Obstacle[name]] += students
    return Attention(
        submitted=sum(students for _, _, students in deliveries),
        to_review=to_review,
        appeals=appealed,
        held=held,
        being_marked=being_marked,
        undelivered=sum(students for delivery, _, students in deliveries if delivery in UNDELIVERED),
        obstacles=obstacles.most_common(),
        stuck=_stuck_hand_ins(session, assignment),
    )


def _stuck_hand_ins(session: Session, assignment: Assignment) -> Sequence[HandIn]:
    """Only latest attempts, since an earlier one no longer decides a grade."""
    query = select(HandIn).join(Standing).filter_by(assignment_id=assignment.id)
    query = query.where(HandIn.obstacle != "", HandIn.attempt == Standing.attempts)
    return session.scalars(query.options(contains_eager(HandIn.standing).joinedload(Standing.user))).all()

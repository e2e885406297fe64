"""Chooses the attempts that count, and adds them up. Callers hold the lock on the standing."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import inspect, select
from sqlalchemy.orm import Session, defer

from lti_gateway.storage.tables import SETTLED, Assignment, Counting, Progress, Standing, Submission


@dataclass(frozen=True, slots=True)
class Tally:
    attempts: Sequence[Submission]
    counting: dict[int, Submission]
    """By question."""
    final: Fraction | None
    """The total, unless part of it is provisional or held."""
    newest: Submission | None
    """The released attempt that a post of the total speaks of."""


def attempts_of(session: Session, standing: Standing) -> Sequence[Submission]:
    if "submissions" not in inspect(standing).unloaded:
        return standing.submissions
    own = select(Submission).filter_by(standing_id=standing.id).order_by(Submission.attempt)
    return session.scalars(own.options(defer(Submission.answer_text), defer(Submission.problem_json))).all()


def tally(session: Session, standing: Standing) -> Tally:
    assignment = standing.assignment
    weights = {question.id: question.weight for question in assignment.questions}
    attempts = attempts_of(session, standing)
    counting: dict[int, Submission] = {}
    for one in attempts:
        rival = counting.get(one.question_id)
        outdone = rival and assignment.counting is Counting.BEST and rival.share > one.share
        if one.question_id in weights and one.progress in SETTLED and not outdone:
            counting[one.question_id] = one
    for one in attempts:
        one.counts = counting.get(one.question_id) is one
    earned = (weights[question_id] * one.share for question_id, one in counting.items())
    standing.total = sum(earned, Fraction(0)) if counting else None
    released = [one for one in attempts if one.progress is Progress.RELEASED]
    newest = max(released, key=lambda one: (one.counts, one.submitted_at), default=None)
    pending = any(
        _could_still_count(one, assignment, counting.get(one.question_id))
        for one in attempts
        if one.question_id in weights
    )
    return Tally(
        attempts, counting, None if pending or newest is None else standing.total or Fraction(0), newest
    )


def _could_still_count(attempt: Submission, assignment: Assignment, counting: Submission | None) -> bool:
    if attempt.progress is Progress.RELEASED:
        return False
    if counting is None or attempt.counts:
        return True
    # Where the best counts, an attempt that never had a mark can only raise the total, as a new one can.
    return attempt.latest if assignment.counting is Counting.LAST else attempt.shown_at is not None

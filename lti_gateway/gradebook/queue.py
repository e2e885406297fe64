"""Puts posts in a student's queue. Callers hold the lock on the standing."""

from collections.abc import Sequence
from fractions import Fraction

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.gradebook.decisions import same_share
from lti_gateway.gradebook.totals import Tally, tally
from lti_gateway.storage.tables import (
    UNMARKED,
    Channel,
    Counting,
    Delivery,
    HandIn,
    Passback,
    Progress,
    Standing,
    Submission,
)
from stepmark.marking.marks import format_points
from stepmark.runtime.tracing import current_trace
from stepmark.wording import Message, say


def queue_passback(session: Session, submission: Submission, overwrite: bool = False) -> None:
    """A provisional or held mark is never sent, and an earlier attempt never replaces a later one's."""
    standing = submission.standing
    _report_again(session, submission)
    totals = tally(session, standing)
    counting = totals.counting.get(submission.question_id)
    if counting and counting.attempt > submission.attempt and standing.assignment.counting is Counting.LAST:
        return
    _queue(session, submission, totals, overwrite)


def queue_if_changed(session: Session, standing: Standing, changed: Sequence[Submission]) -> None:
    for submission in changed:
        _report_again(session, submission)
    totals = tally(session, standing)
    if totals.newest and totals.final is not None:
        share = float(totals.final / standing.assignment.max_score)
        if not same_share(share, standing.queued_share):
            _queue(session, totals.newest, totals, overwrite=False)


def send_again(session: Session, standing: Standing, overwrite: bool = True) -> None:
    """A teacher's request also `overwrite`s a grade that they changed in the LMS."""
    if session.scalar(select(Passback.id).filter_by(standing_id=standing.id).limit(1)):
        _wake(standing)
    elif (totals := tally(session, standing)).newest and totals.final is not None:
        _queue(session, totals.newest, totals, overwrite)


def send_to_new_column(session: Session, assignment_id: int) -> None:
    """Everything that is owed or was delivered, since the column may be an empty one."""
    owners = select(Standing).filter_by(assignment_id=assignment_id).order_by(Standing.id)
    for standing in session.scalars(owners.with_for_update()).all():
        send_again(session, standing, overwrite=False)


def _queue(session: Session, submission: Submission, totals: Tally, overwrite: bool) -> None:
    standing = submission.standing
    if _is_overtaken(session, submission, totals.attempts):
        submission.announced = True
    score = totals.final if submission.progress is Progress.RELEASED else None
    maximum = standing.assignment.max_score
    if score is not None:
        standing.queued_share = float(score / maximum)
    passback = Passback(
        standing_id=standing.id,
        submission_id=submission.id,
        score=score,
        maximum=maximum,
        comment=say(*_summary(submission, score), language=standing.user.language),
        overwrite=overwrite,
        trace=current_trace(),
    )
    session.add(passback)
    _wake(standing)


def _report_again(session: Session, submission: Submission) -> None:
    """In Canvas's Asset Processor every attempt has a report of its own, whether or not it counts."""
    if submission.standing.assignment.channel is Channel.CANVAS:
        same = update(HandIn).filter_by(standing_id=submission.standing_id, attempt=submission.attempt)
        session.execute(same.values(next_try_at=now()))


def _is_overtaken(session: Session, submission: Submission, attempts: Sequence[Submission]) -> bool:
    """Canvas takes the last attempt posted for the latest, so one that was marked too late makes none."""
    if not any(one.attempt > submission.attempt and one.progress not in UNMARKED for one in attempts):
        return False
    queued = select(Passback.id).filter_by(standing_id=submission.standing_id, submission_id=submission.id)
    return not session.scalar(select(queued.exists()))


def _wake(standing: Standing) -> None:
    # A post that is waiting out a failure keeps its time: the LMS may still be applying the last try.
    if standing.delivery is not Delivery.WAITING or standing.next_try_at is None:
        standing.delivery, standing.next_try_at, standing.failures = Delivery.WAITING, now(), 0


def _summary(submission: Submission, total: Fraction | None) -> list[Message]:
    """It names the attempt, which is how a post in doubt is recognised in Canvas's results."""
    assignment = submission.standing.assignment
    # One of Moodle's attempts can be edited many times, so its numbers are not ours.
    which = "version" if assignment.channel is Channel.MOODLE else "attempt"
    which = "question_attempt" if len(assignment.questions) > 1 else which
    place = {"attempt": str(submission.attempt), "question": str(submission.question.position)}
    said = [Message(f"gradebook.{which}", place)]
    if total is None or submission.final_score is None:
        return [*said, Message("gradebook.waiting")]
    points = {"score": format_points(submission.final_score), "most": format_points(submission.max_score)}
    penalty = {"penalty": str(submission.late_penalty)}
    said.append(
        Message("gradebook.penalised" if submission.late_penalty else "gradebook.score", points | penalty)
    )
    if (total, assignment.max_score) != (submission.final_score, submission.max_score):
        points = {"score": format_points(total), "most": format_points(assignment.max_score)}
        said.append(Message("gradebook.total", points))
    if assignment.channel is not Channel.MOODLE:
        said.append(Message(f"gradebook.feedback_{assignment.channel}"))
    return said

"""Puts posts in a student's queue. Callers hold the lock on the standing."""

from fractions import Fraction

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.storage.tables import Channel, Delivery, HandIn, Passback, Progress, Standing, Submission
from stepmark.marking.marks import format_points

_FEEDBACK_AT = {
    Channel.STEPMARK: " Open the activity for feedback on each line.",
    Channel.CANVAS: " Open the report beside your submission for feedback on each line.",
    Channel.MOODLE: "",
}


def counting_submission(session: Session, standing: Standing) -> Submission | None:
    """The attempt whose mark belongs in the gradebook: the latest that has been released."""
    released = select(Submission).filter_by(standing_id=standing.id, progress=Progress.RELEASED)
    return session.scalar(released.order_by(Submission.attempt.desc()).limit(1))


def queue_passback(session: Session, submission: Submission, overwrite: bool = False) -> None:
    """A provisional mark is never sent, and an earlier attempt never replaces a later one's."""
    standing = submission.standing
    if standing.assignment.channel is Channel.CANVAS:
        # Every attempt has a report of its own, whether or not it counts.
        same = update(HandIn).filter_by(standing_id=standing.id, attempt=submission.attempt)
        session.execute(same.values(next_try_at=now()))
    counting = counting_submission(session, standing)
    if counting and counting.attempt > submission.attempt:
        return
    if _is_overtaken(session, submission):
        submission.announced = True
    score = submission.final_score if submission.progress is Progress.RELEASED else None
    passback = Passback(
        standing_id=standing.id,
        submission_id=submission.id,
        score=score,
        comment=_summary(submission, score),
        overwrite=overwrite,
    )
    session.add(passback)
    _wake(standing)


def send_again(session: Session, standing: Standing, overwrite: bool = True) -> None:
    """A teacher's request also `overwrite`s a grade that they changed in the LMS."""
    if session.scalar(select(Passback.id).filter_by(standing_id=standing.id).limit(1)):
        _wake(standing)
    elif counting := counting_submission(session, standing):
        queue_passback(session, counting, overwrite)


def send_to_new_column(session: Session, assignment_id: int) -> None:
    """Everything that is owed or was delivered, since the column may be an empty one."""
    owners = select(Standing).filter_by(assignment_id=assignment_id).order_by(Standing.id)
    for standing in session.scalars(owners.with_for_update()).all():
        send_again(session, standing, overwrite=False)


def _is_overtaken(session: Session, submission: Submission) -> bool:
    """Canvas takes the last attempt posted for the latest, so one that was marked too late makes none."""
    own = select(Submission.id).filter_by(standing_id=submission.standing_id)
    later = own.where(Submission.attempt > submission.attempt, Submission.progress != Progress.STORED)
    queued = select(Passback.id).filter_by(standing_id=submission.standing_id, submission_id=submission.id)
    return bool(session.scalar(select(later.exists() & ~queued.exists())))


def _wake(standing: Standing) -> None:
    # A post that is waiting out a failure keeps its time: the LMS may still be applying the last try.
    if standing.delivery is not Delivery.WAITING or standing.next_try_at is None:
        standing.delivery, standing.next_try_at, standing.failures = Delivery.WAITING, now(), 0


def _summary(submission: Submission, score: Fraction | None) -> str:
    """It names the attempt, which is how a post in doubt is recognised in Canvas's results."""
    channel = submission.standing.assignment.channel
    # One of Moodle's attempts can be edited many times, so its numbers are not ours.
    attempt = f"Stepmark, {'version' if channel is Channel.MOODLE else 'attempt'} {submission.attempt}"
    if score is None:
        return f"{attempt}: handed in, and waiting for the teacher."
    penalty = f", after a late penalty of {submission.late_penalty}%" if submission.late_penalty else ""
    points = f"{format_points(score)} out of {format_points(submission.max_score)}"
    return f"{attempt}: {points}{penalty}.{_FEEDBACK_AT[channel]}"

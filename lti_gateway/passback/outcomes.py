"""Writes down what became of a round of posts."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, or_, select, update
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.gradebook.decisions import share_of
from lti_gateway.gradebook.obstacles import LmsFailure, Obstacle, obstacle_in, reply_in
from lti_gateway.passback.posts import Post
from lti_gateway.storage.tables import Assignment, Channel, Delivery, Passback, Standing, Submission

RECONCILE_AFTER = timedelta(hours=1)
_CANVAS_LAST_STAMP = re.compile(r"last updated timestamp of ([\d\-T:.+Z]+\d(?:Z)?)")
_UNSEEN = {"synchronize_session": False}


def record_outcomes(session: Session, posts: Sequence[Post], owed_nothing: Sequence[Standing]) -> None:
    ids = [one.id for one in (*(post.standing for post in posts), *owed_nothing)]
    locking = select(Standing).where(Standing.id.in_(ids)).order_by(Standing.id).with_for_update()
    locked = {standing.id: standing for standing in session.scalars(locking)}
    # Meanwhile a student may have been erased, or another sender have taken over and finished the post.
    queued = set(session.scalars(select(Passback.id).where(Passback.standing_id.in_(ids))))
    posts = [post for post in posts if post.passback.id in queued]
    if done := [post for post in posts if post.done]:
        _take_off_the_queue(session, done)
    still_owed = set(session.scalars(select(Passback.standing_id).where(Passback.standing_id.in_(ids))))
    for standing in owed_nothing:
        if standing.id in locked:
            _move_on(locked[standing.id], standing.id in still_owed, yielded=False)
    for post in posts:
        standing = locked[post.standing.id]
        if post.done:
            if post.passback.score is not None and (post.stored_beneath or not post.yielded):
                standing.delivered_share = share_of(post.passback)
            _move_on(standing, standing.id in still_owed, post.yielded)
            continue
        if post.score and not post.may_have_arrived:
            # It is no more in doubt than it was before.
            unsent = update(Passback).filter_by(id=post.passback.id)
            session.execute(unsent.values(in_doubt=post.passback.in_doubt))
        if post.failure:
            _postpone(session, standing, post, post.failure)


def _take_off_the_queue(session: Session, posts: Sequence[Post]) -> None:
    soon = now() + RECONCILE_AFTER
    sent = delete(Passback).where(Passback.id.in_([post.passback.id for post in posts]))
    announced = update(Submission).where(Submission.id.in_([post.passback.submission_id for post in posts]))
    unchecked = update(Assignment).where(
        Assignment.id.in_({post.standing.assignment_id for post in posts}),
        or_(Assignment.reconcile_at.is_(None), Assignment.reconcile_at > soon),
    )
    for statement in (sent, announced.values(announced=True), unchecked.values(reconcile_at=soon)):
        session.execute(statement, execution_options=_UNSEEN)


def _move_on(standing: Standing, is_owed_more: bool, yielded: bool) -> None:
    standing.failures, standing.obstacle = 0, Obstacle.EDITED.name if yielded else ""
    if is_owed_more:
        standing.delivery, standing.next_try_at = Delivery.WAITING, now()
    else:
        sent = Delivery.NONE if standing.delivered_share is None else Delivery.DELIVERED
        standing.delivery, standing.next_try_at = Delivery.OVERRIDDEN if yielded else sent, None


def _postpone(session: Session, standing: Standing, post: Post, failure: LmsFailure) -> None:
    obstacle, reply = obstacle_in(failure, post.connector.platform.family), reply_in(failure)
    standing.failures += 1
    standing.delivery, standing.obstacle = obstacle.delivery, obstacle.name
    wait = obstacle.wait(standing.failures)
    standing.next_try_at = None if wait is None else now() + timedelta(seconds=wait)
    if obstacle is Obstacle.NO_ATTEMPTS_LEFT:
        session.execute(update(Submission).filter_by(id=post.passback.submission_id).values(announced=True))
    if obstacle is Obstacle.GONE and post.standing.assignment.channel is Channel.CANVAS:
        # The column is ours to make again.
        session.execute(update(Assignment).filter_by(id=standing.assignment_id).values(line_item_url=None))
    if reply is not None and (held := _CANVAS_LAST_STAMP.search(reply.text)):
        standing.last_stamp = datetime.fromisoformat(held[1])

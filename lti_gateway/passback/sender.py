"""Sends one platform's posts, in rounds: the next post of each of several students."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import structlog
from sqlalchemy import select, update
from sqlalchemy.orm import joinedload, selectinload

from lti_gateway.clock import now
from lti_gateway.counting import count_passback
from lti_gateway.gradebook.obstacles import LMS_FAILURES, Obstacle, ObstacleError, asked_pause, obstacle_in
from lti_gateway.gradebook.pauses import may_be_called, pause
from lti_gateway.lti.connector import Connector
from lti_gateway.passback.outcomes import record_outcomes
from lti_gateway.passback.posts import Post
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Course, Passback, Platform, Standing
from stepmark.errors import OutageError
from stepmark.runtime.logs import about_submission
from stepmark.runtime.retry import backoff, note_failure
from stepmark.runtime.tracing import span

# How long a killed process's platforms wait for another sender.
LEASE = timedelta(seconds=15)
_CALLS_AT_ONCE = 4
_LARGEST_ROUND = 64
# A teacher's edit between the read and the post is overwritten, so rounds are kept about this short.
_ROUND_TIME = timedelta(seconds=2)
# A round that a refusal cuts short has spent its reads for nothing, and a rate limit would cut each in turn.
_WARY_TIME = timedelta(seconds=30)
_LONGEST_PLATFORM_PAUSE_SECONDS = 60
# Canvas holds back 50 units for each running request, and gives back 10 a second.
_CANVAS_RESERVE, _CANVAS_REFILL = 50 * (_CALLS_AT_ONCE + 1), 10

log = structlog.get_logger(__name__)


@dataclass
class Pace:
    """Rounds start at one post, double while the platform keeps up, and start again when it does not."""

    round_size: int = 1
    failures: int = 0
    wary_until: datetime = field(default_factory=now)

    def keep_up(self, posts: int, took: timedelta) -> None:
        may_grow = took < _ROUND_TIME and now() >= self.wary_until
        wanted = max(self.round_size, 2 * posts) if may_grow else self.round_size // 2
        self.round_size, self.failures = max(1, min(wanted, _LARGEST_ROUND)), 0

    def back_off(self) -> float:
        self.round_size, self.failures = 1, self.failures + 1
        self.wary_until = now() + _WARY_TIME
        return backoff(self.failures, 0.1, _LONGEST_PLATFORM_PAUSE_SECONDS)


@dataclass
class Sender:
    database: Database
    connector: Connector
    name: str
    """The holder of the platform's lease."""
    launch_url: str
    pace: Pace
    stop: threading.Event
    _halted: bool = field(default=False, init=False)

    def send_round(self) -> bool:
        """False when nothing is due, the platform is paused, or the lease has gone to another sender."""
        began, self._halted = now(), False
        posts, owed_nothing = self._due()
        if not (posts or owed_nothing):
            return False
        with ThreadPoolExecutor(_CALLS_AT_ONCE) as pool:
            read = partial(Post.read, launch_url=self.launch_url)
            list(pool.map(partial(self._attempt, read, began + LEASE), posts))
            ready = [post for post in posts if post.score]
            if ready and not self._halted and (leased_until := self._about_to_post(ready)):
                list(pool.map(partial(self._attempt, Post.write, leased_until), ready))
        self._finish(posts, owed_nothing, began)
        return True

    def _due(self) -> tuple[list[Post], list[Standing]]:
        joined = select(Standing).join(Assignment).join(Course).join(Platform)
        due = joined.where(Standing.next_try_at <= now(), may_be_called())
        ours = due.where(Platform.id == self.connector.platform.id, Platform.sender == self.name)
        first = ours.order_by(Standing.next_try_at).limit(self.pace.round_size)
        related = selectinload(Standing.assignment), joinedload(Standing.user, innerjoin=True)
        with self.database.read() as session:
            standings = session.scalars(first.options(*related)).all()
            if not standings:
                return [], []
            queued = select(Passback).where(Passback.standing_id.in_([one.id for one in standings]))
            oldest = {one.standing_id: one for one in session.scalars(queued.order_by(Passback.id.desc()))}
        posts = [
            Post(self.database, self.connector, one, oldest[one.id]) for one in standings if one.id in oldest
        ]
        alone = [post for post in posts[:1] if post.goes_alone]
        together = [post for post in posts if not post.goes_alone]
        return alone or together, [one for one in standings if one.id not in oldest]

    def _attempt(self, step: Callable[[Post], None], deadline: datetime, post: Post) -> None:
        if self._halted or self.stop.is_set() or now() > deadline:
            return
        with about_submission(post.passback.submission_id):
            try:
                step(post)
            except LMS_FAILURES as error:
                post.failure = error
            except OutageError:
                raise
            except Exception as error:  # noqa: BLE001 - one student's post must not hold up the school's
                note_failure("passback", error)
                post.failure = ObstacleError(Obstacle.SERVER_ERROR)
        if self._stops_platform(post) or (post.done and self._seconds_to_refill()):
            self._halted = True

    def _about_to_post(self, posts: Sequence[Post]) -> datetime | None:
        """Written first, so that after a crash the posts are checked rather than repeated.

        Returns until when no other sender can take over, or None if one has.
        """
        stamps = sorted((post.standing.id, post.score.stamp) for post in posts if post.score)
        lease = update(Platform).filter_by(id=self.connector.platform.id, sender=self.name)
        doubtful = update(Passback).where(Passback.id.in_([post.passback.id for post in posts]))
        with self.database.write() as session:
            until = session.scalar(lease.values(sender_until=now() + LEASE).returning(Platform.sender_until))
            if until:
                session.execute(update(Standing), [{"id": one, "last_stamp": stamp} for one, stamp in stamps])
                session.connection().execute(doubtful.values(in_doubt=True))
            else:
                for post in posts:
                    post.score = None
        return until

    def _finish(self, posts: Sequence[Post], owed_nothing: Sequence[Standing], began: datetime) -> None:
        rest = self._seconds_to_refill()
        if refusals := [post.failure for post in posts if post.failure and self._stops_platform(post)]:
            usual = self.pace.back_off()
            rest = max(asked_pause(refusal) or usual for refusal in refusals)
        elif rest:
            # A read that is not followed by its post only spends the allowance.
            self.pace.round_size = 1
        elif any(post.done for post in posts):
            self.pace.keep_up(len(posts), now() - began)
        with self.database.write() as session:
            record_outcomes(session, posts, owed_nothing)
            if rest:
                self.connector.allowance = None
                pause(session, self.connector.platform.id, rest)
        for post in posts:
            if post.done or post.failure:
                _report(post, began)

    def _stops_platform(self, post: Post) -> bool:
        if post.failure is None:
            return False
        obstacle = obstacle_in(post.failure, self.connector.platform.family)
        return obstacle.stops_platform or bool(asked_pause(post.failure))

    def _seconds_to_refill(self) -> float:
        allowance = self.connector.allowance
        return 0 if allowance is None else max(0, _CANVAS_RESERVE - allowance) / _CANVAS_REFILL


def _report(post: Post, began: datetime) -> None:
    platform, passback = post.connector.platform, post.passback
    with about_submission(passback.submission_id), span("passback", passback.trace, "client", began):
        if post.failure:
            obstacle = obstacle_in(post.failure, platform.family).name.lower()
            count_passback(platform.id, obstacle)
            log.warning("passback postponed", obstacle=obstacle, cause=str(post.failure))
        else:
            count_passback(platform.id, "edited" if post.yielded else "delivered", passback.created_at)
            log.info("teacher's grade kept" if post.yielded else "passback delivered")

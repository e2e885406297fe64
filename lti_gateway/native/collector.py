"""Polls Moodle, fetches what has been handed in, and reports to Canvas. Part of the scheduler role."""

import threading
from contextlib import closing
from datetime import datetime, timedelta

import structlog
from sqlalchemy import Select, select, update
from sqlalchemy.orm import joinedload

from lti_gateway.assignments.variants import problem_for
from lti_gateway.clock import now
from lti_gateway.gradebook.obstacles import LMS_FAILURES, LmsFailure, Obstacle, asked_pause, obstacle_in
from lti_gateway.gradebook.pauses import may_be_called, pause
from lti_gateway.lanes import Lanes
from lti_gateway.lti.connector import Connector
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.native.canvas import assets
from lti_gateway.native.hand_ins import Contents, Part
from lti_gateway.native.moodle.polling import poll
from lti_gateway.native.moodle.service import MoodleService
from lti_gateway.native.reading import answer_in, is_on_paper, is_too_large, without_pictures
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import (
    UNMARKED,
    Assignment,
    Channel,
    Course,
    Delivery,
    HandIn,
    Platform,
    Standing,
    Submission,
)
from lti_gateway.submissions.intake import Work, submit
from stepmark.errors import BadInputError
from stepmark.runtime.blobs import Blobs
from stepmark.runtime.retry import repeat
from stepmark.v1.events_pb2 import PhotosStored
from stepmark.v1.transcription_pb2 import Upload

POLL_EVERY = timedelta(seconds=30)
# How long a killed process's hand-in waits for another. Doing it twice does no harm.
_CLAIM = timedelta(minutes=2)
_IDLE_SECONDS = 1
_FAILURES_BEFORE_TELLING = 3

log = structlog.get_logger(__name__)


class Collector:
    def __init__(self, database: Database, blobs: Blobs) -> None:
        self._database = database
        self._blobs = blobs
        self._lanes = Lanes("collector", self.collect_all_due)

    def run(self, stop: threading.Event) -> None:
        repeat("collector", lambda: self._dispatch(stop), stop, _IDLE_SECONDS)
        self._lanes.join()

    def collect_all_due(self, platform_id: int, stop: threading.Event) -> None:
        with self._database.read() as session:
            platform = session.get_one(Platform, platform_id)
        with closing(Connector(self._database, ToolKeys(self._database), platform)) as connector:
            while not stop.is_set() and (self._advance_next(connector) or self._poll_next(connector)):
                pass

    def _dispatch(self, stop: threading.Event) -> bool:
        with self._database.read() as session:
            due = [query.with_only_columns(Platform.id) for query in (_due_hand_ins(), _due_polls())]
            waiting = session.scalars(due[0].union(due[1])).all()
        self._lanes.start(waiting, stop)
        return False

    def _poll_next(self, connector: Connector) -> bool:
        ours = _due_polls().where(Platform.id == connector.platform.id).order_by(Assignment.poll_at)
        with self._database.write() as session:
            assignment = session.scalar(ours.limit(1).with_for_update(of=Assignment, skip_locked=True))
            if assignment is None:
                return False
            assignment.poll_at = now() + POLL_EVERY
        poll(self._database, MoodleService.of(connector), assignment)
        return True

    def _advance_next(self, connector: Connector) -> bool:
        """Takes one hand-in one step: fetching it or, once it is marked, reporting on it."""
        ours = _due_hand_ins().where(Platform.id == connector.platform.id).order_by(HandIn.next_try_at)
        ours = ours.options(
            joinedload(HandIn.standing).options(joinedload(Standing.assignment), joinedload(Standing.user))
        )
        with self._database.write() as session:
            hand_in = session.scalar(ours.limit(1).with_for_update(of=HandIn, skip_locked=True))
            if hand_in is None:
                return False
            hand_in.next_try_at = now() + _CLAIM
        with self._database.read() as session:
            same = select(Submission).filter_by(standing_id=hand_in.standing_id, attempt=hand_in.attempt)
            submission = session.scalar(same)
        contents = Contents.model_validate(hand_in.contents)
        try:
            if submission is None:
                self._fetch(connector, hand_in, contents)
            elif contents.report_url and submission.progress not in UNMARKED:
                assets.report_marks(connector, contents, submission)
        except LMS_FAILURES as error:
            obstacle = self._postpone(connector.platform, hand_in, error)
            lasting = (
                obstacle.delivery is Delivery.STOPPED or hand_in.failures + 1 == _FAILURES_BEFORE_TELLING
            )
            if submission is None and contents.report_url and lasting:
                assets.report_download_failure(connector, contents)
        else:
            self._release(hand_in, None, None)
        return True

    def _postpone(self, platform: Platform, hand_in: HandIn, error: LmsFailure) -> Obstacle:
        obstacle = obstacle_in(error, platform.family)
        log.warning("hand-in postponed", hand_in=hand_in.id, obstacle=obstacle.name.lower())
        wait = obstacle.wait(hand_in.failures + 1)
        self._release(hand_in, obstacle, None if wait is None else now() + timedelta(seconds=wait))
        if rest := asked_pause(error) or (obstacle is Obstacle.THROTTLED and wait):
            with self._database.write() as session:
                pause(session, platform.id, rest)
        return obstacle

    def _fetch(self, connector: Connector, hand_in: HandIn, contents: Contents) -> None:
        standing = hand_in.standing
        parts = [(part, _content(connector, standing.assignment, part)) for part in contents.parts]
        kept = [[part.name, self._blobs.put(content)] for part, content in parts if content.strip()]
        with self._database.write() as session:
            session.execute(update(HandIn).filter_by(id=hand_in.id).values(files=kept))
        question, text, unreadable, photos = standing.assignment.questions[0], "", "", None
        if is_on_paper(parts) and question.problem.type != "program":
            photos = PhotosStored(uploads=[Upload(file=key) for _, key in kept])
        else:
            try:
                # The teacher marks a sketch from the file itself, so the text beside it can be marked.
                sketches = problem_for(question, standing.user_id).takes_sketches
                text = answer_in(without_pictures(parts) if sketches else parts)
            except BadInputError as error:
                unreadable = str(error)
        work = Work(
            hand_in.key,
            text,
            submitted_at=hand_in.handed_in_at,
            attempt=hand_in.attempt,
            unreadable=unreadable,
            photos=photos,
            language=standing.user.language,
        )
        submit(self._database, standing.assignment, question, standing.user_id, work)

    def _release(self, hand_in: HandIn, obstacle: Obstacle | None, next_try_at: datetime | None) -> None:
        row = update(HandIn).filter_by(id=hand_in.id)
        state = {"obstacle": obstacle.name, "failures": hand_in.failures + 1} if obstacle else {}
        with self._database.write() as session:
            session.execute(row.values({"obstacle": "", "failures": 0} | state))
            # A mark that came meanwhile has changed the time, and is still to be reported.
            session.execute(row.filter_by(next_try_at=hand_in.next_try_at).values(next_try_at=next_try_at))


def _content(connector: Connector, assignment: Assignment, part: Part) -> bytes:
    if not part.url or is_too_large(part):
        return part.text.encode()
    if assignment.channel is Channel.CANVAS:
        return assets.download(connector, part)
    return MoodleService.of(connector).download(part)


def _due_hand_ins() -> Select[HandIn]:
    joined = select(HandIn).join(Standing).join(Assignment).join(Course).join(Platform)
    return joined.where(HandIn.next_try_at <= now(), may_be_called())


def _due_polls() -> Select[Assignment]:
    return select(Assignment).join(Course).join(Platform).where(Assignment.poll_at <= now(), may_be_called())

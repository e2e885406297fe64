"""Hands in the sample classes' work, to be marked like anyone's.

An answer goes in only while nothing else waits to be marked, so a visitor's is behind one at most.
"""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.launch.admission import admit
from lti_gateway.lti.claims import Launch
from lti_gateway.marks.appeals import lodge, may_appeal
from lti_gateway.marks.history import present_mark
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.marks.rulings import account_of
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import (
    Appeal,
    Assignment,
    Course,
    Platform,
    Progress,
    Question,
    Standing,
    Submission,
)
from lti_gateway.submissions.intake import Work, submit
from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.retry import note_failure
from stepmark.runtime.settings import Settings
from stepmark.wording import Message, say
from stepmark_cli.demo.lms.messages import launch_claims
from stepmark_cli.demo.lms.records import COURSE, Lms
from stepmark_cli.demo.sample_classes import SampleClass, sample_classes

_POLL_SECONDS = 0.05
_DRAIN_SECONDS = 5
_KEY = "sample-"


@contextmanager
def handing_in_samples(
    settings: Settings, platform: Platform, lms: Lms, after: threading.Event
) -> Iterator[None]:
    stop = threading.Event()

    def run() -> None:
        with closing(Database(settings)) as database:
            steps = Samples(database, platform, lms).steps()
            try:
                while not stop.wait(_POLL_SECONDS):
                    if after.is_set() and _is_idle(database) and next(steps, None) is None:
                        return
            except OutageError as error:
                note_failure("samples", error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(_DRAIN_SECONDS)


def _is_idle(database: Database) -> bool:
    under_way = select(Submission.id).where(Submission.progress.in_([Progress.READING, Progress.STORED]))
    with database.read() as session:
        return session.scalar(under_way.limit(1)) is None


@dataclass(frozen=True)
class Samples:
    database: Database
    platform: Platform
    lms: Lms

    def steps(self) -> Iterator[Submission]:
        """Pauses after each answer, for it to be marked. Carries on where an earlier run ended."""
        numbers = {activity.summary: number for number, activity in self.lms.activities(COURSE).items()}
        for sample in sample_classes():
            if activity := numbers.get(sample.name):
                yield from self._hand_in(sample, activity)
                self._appeal(sample, activity)

    def _hand_in(self, sample: SampleClass, activity: int) -> Iterator[Submission]:
        students, user_ids = self.lms.activity(activity).sample_class, dict[int, int]()
        with self.database.read() as session:
            earlier = self._assignment(session, activity)
            ours = select(Submission.idempotency_key).join(Standing)
            handed_in = set(session.scalars(ours.filter_by(assignment_id=earlier and earlier.id)))
        for number, answer in enumerate(sample.answers()):
            if f"{_KEY}{number}" in handed_in:
                continue
            if answer.student not in user_ids:
                user_ids[answer.student] = self._launch(students[answer.student], activity)
            with self.database.read() as session:
                assignment = self._assignment(session, activity)
            if assignment is None or not _is_as_set(assignment, sample):
                return
            question = assignment.questions[answer.question]
            work = Work(f"{_KEY}{number}", answer.text, submitted_at=now() - answer.ago)
            try:
                stored = submit(self.database, assignment, question, user_ids[answer.student], work)
            except BadInputError:
                continue  # The teacher has tightened the policy meanwhile.
            yield stored
            with self.database.read() as session:
                if session.get_one(Submission, stored.id).progress is Progress.FAILED:
                    return  # As programs do where there is no sandbox. One shows the teacher why.

    def _launch(self, person: str, activity: int) -> int:
        launch = Launch.from_claims(launch_claims(self.lms, person, {"activity": activity}, nonce=""))
        return admit(self.database, self.platform, launch, cookie=None).sign_in.user_id

    def _assignment(self, session: Session, activity: int) -> Assignment | None:
        linked = select(Assignment).filter_by(resource_link_id=str(activity))
        return session.scalar(linked.join(Course).filter_by(platform_id=self.platform.id))

    def _appeal(self, sample: SampleClass, activity: int) -> None:
        with self.database.write() as session:
            assignment = self._assignment(session, activity)
            if assignment and not session.scalar(select(Appeal.id).filter_by(assignment_id=assignment.id)):
                for question, reason in zip(assignment.questions, sample.appeals, strict=False):
                    _appeal_a_finding(session, question, reason)


def _is_as_set(assignment: Assignment, sample: SampleClass) -> bool:
    """The teacher may have changed its questions meanwhile."""
    return [one.problem.source for one in assignment.questions] == [one.source for one in sample.questions]


def _appeal_a_finding(session: Session, question: Question, reason: str) -> None:
    faulted = (
        select(Submission.id)
        .filter_by(question_id=question.id, counts=True, marker_id=None)
        .where(Submission.idempotency_key.startswith(_KEY), Submission.score != Submission.max_score)
        .order_by(Submission.standing_id)
    )
    submission = locked_submission(session, session.scalar(faulted) or "")
    if submission is None or not may_appeal(submission):
        return
    mark = present_mark(session, submission)
    for charge in account_of(mark.grade, None, submission.max_score).charges[:1]:
        place = Message("work.at_line", {"heading": charge.heading, "line": str(charge.line)})
        heading = say(place) if charge.line else charge.heading
        lodge(session, submission, mark.grade_revision, charge.key, heading, reason)

"""One post's exchange with the LMS: read what the gradebook shows, then write."""

from dataclasses import dataclass

from lti_gateway.clock import now
from lti_gateway.gradebook import decisions
from lti_gateway.gradebook.obstacles import LmsFailure, Obstacle, ObstacleError
from lti_gateway.lti.claims import RESULT_SCOPE
from lti_gateway.lti.connector import Connector, PlatformError
from lti_gateway.lti.gradebook import Column, Result, Score
from lti_gateway.native.canvas.column import own_column
from lti_gateway.native.moodle.grading import grade_in_moodle
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Channel, Passback, Standing


@dataclass
class Post:
    """Its rows are snapshots. It ends `done`, with a `failure`, or with neither if its turn never came."""

    database: Database
    connector: Connector
    standing: Standing
    passback: Passback
    score: Score | None = None
    """What there is to write, once the gradebook has been read."""
    done: bool = False
    failure: LmsFailure | None = None
    may_have_arrived: bool = False
    yielded: bool = False
    """A teacher's grade stands."""
    stored_beneath: bool = False
    """The LMS keeps our grade under the teacher's, to show if theirs is cleared."""

    @property
    def goes_alone(self) -> bool:
        """It is not a plain score, may make a column, or could not be checked after a crash."""
        assignment = self.standing.assignment
        plain = assignment.channel is not Channel.MOODLE and assignment.line_item_url
        return not (plain and RESULT_SCOPE in assignment.grade_scopes)

    def read(self, launch_url: str) -> None:
        standing, passback, assignment = self.standing, self.passback, self.standing.assignment
        if assignment.channel is Channel.MOODLE:
            self.yielded = grade_in_moodle(self.database, self.connector, standing, passback)
            self.done = True
            return
        url = assignment.line_item_url
        if not url and assignment.channel is Channel.CANVAS:
            url = own_column(self.database, self.connector, assignment)
        if not url:
            raise ObstacleError(Obstacle.NO_COLUMN)
        self._column = Column(self.connector, url, assignment.grade_scopes)
        shown = self._shown_before = self._shown()
        self.yielded = decisions.must_yield(passback, standing, shown)
        if not decisions.has_arrived(passback, shown, self.connector.platform.family):
            stamp = decisions.next_stamp(standing, shown, now())
            self.score = decisions.score_to_post(passback, standing, shown, stamp, launch_url)
        self.done = self.score is None

    def write(self) -> None:
        if self.score is None:
            return
        self.may_have_arrived = True
        try:
            self._column.post(self.score)
        except PlatformError as error:
            refused = error.at_token or (error.reply is not None and 400 <= error.reply.status_code < 500)
            self.may_have_arrived = not refused
            raise
        if decisions.may_be_ignored(self.standing, self._shown_before):
            self.yielded, self.stored_beneath = not decisions.is_shown(self.passback, self._shown()), True
        self.done = True

    def _shown(self) -> Result | None:
        subject = self.standing.user.subject
        return self._column.results(subject).get(subject) if self._column.readable else None

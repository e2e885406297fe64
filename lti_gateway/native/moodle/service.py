"""Calls Moodle's REST web services. Moodle answers 200 even when it refuses."""

from dataclasses import dataclass
from typing import Any, Self, TypeVar

import requests
from pydantic import ValidationError

from lti_gateway.gradebook.obstacles import Obstacle, ObstacleError
from lti_gateway.lti.claims import Claim
from lti_gateway.lti.connector import Connector, PlatformError, answered
from lti_gateway.native.hand_ins import Part
from lti_gateway.native.moodle import replies

FUNCTIONS = (
    "core_webservice_get_site_info",
    "core_course_get_course_module",
    "core_comment_add_comments",
    "core_grading_get_definitions",
    "mod_assign_get_assignments",
    "mod_assign_get_submissions",
    "mod_assign_get_submission_status",
    "mod_assign_get_grades",
    "mod_assign_save_grade",
)
HTML_FORMAT = 1

_ERROR_CODES = {
    "sitemaintenance": Obstacle.UNREACHABLE,
    "invalidtoken": Obstacle.TOKEN_REFUSED,
    "accessexception": Obstacle.TOKEN_REFUSED,
    "nopermissions": Obstacle.NO_ACCESS,
    "nopermission": Obstacle.NO_ACCESS,
    "requireloginerror": Obstacle.NO_ACCESS,
    "invalidrecord": Obstacle.DELETED,
    "invalidrecordunknown": Obstacle.DELETED,
    "invalidcoursemodule": Obstacle.DELETED,
    "filenotfound": Obstacle.DELETED,
}

Reply = TypeVar("Reply", bound=Claim)


@dataclass(frozen=True)
class MoodleService:
    """Its calls raise one of `LMS_FAILURES`. The token travels in the body, which servers do not log."""

    connector: Connector
    token: str

    @classmethod
    def of(cls, connector: Connector) -> Self:
        return cls(connector, connector.platform.service_token or "")

    def call(self, function: str, fields: dict[str, Any]) -> requests.Response:
        # Raw and unfiltered, or Moodle would turn the student's "(y)" into a thumbs-up.
        fixed = {"moodlewsrestformat": "json", "moodlewssettingraw": 1, "moodlewssettingfilter": 0}
        form = {"wstoken": self.token, "wsfunction": function, **fixed, **fields}
        with answered():
            reply = self.connector.http.post(
                f"{self.connector.platform.issuer}/webservice/rest/server.php", data=form
            )
        _check(reply)
        return reply

    def ask(self, kind: type[Reply], function: str, fields: dict[str, Any]) -> Reply:
        reply = self.call(function, fields)
        try:
            return kind.model_validate_json(reply.content)
        except ValidationError:
            raise PlatformError(reply) from None

    def listing(self, function: str, instance: int, **fields: Any) -> replies.Listing:
        found = self.ask(replies.Listings, function, {"assignmentids[0]": instance, **fields})
        if any(warning.warningcode == replies.NO_ACCESS for warning in found.warnings):
            raise ObstacleError(Obstacle.NO_ACCESS)
        return found.assignments[0] if found.assignments else replies.Listing()

    def settings(self, course_id: int, instance: int) -> tuple[replies.CourseReply, replies.Settings]:
        asked = {"courseids[0]": course_id, "includenotenrolledcourses": 1}
        for course in self.ask(replies.Courses, "mod_assign_get_assignments", asked).courses:
            for settings in course.assignments:
                if settings.id == instance:
                    return course, settings
        raise ObstacleError(Obstacle.NO_ACCESS)

    def download(self, part: Part) -> bytes:
        with answered():
            reply = self.connector.http.download(part.url, "POST", data={"token": self.token})
        if reply.status_code == requests.codes.not_found:
            raise ObstacleError(Obstacle.DELETED)
        # Only a file is sent as an attachment. A refusal is JSON, and may be of any length.
        if "Content-Disposition" not in reply.headers and "json" in reply.headers.get("Content-Type", ""):
            _check(reply)
        if reply.status_code != requests.codes.ok:
            raise PlatformError(reply)
        if len(reply.content) != part.size:
            raise ObstacleError(Obstacle.DAMAGED)
        return reply.content


def _check(reply: requests.Response) -> None:
    if reply.status_code == requests.codes.forbidden:
        raise ObstacleError(Obstacle.TOKEN_REFUSED)  # Web services are switched off.
    try:
        said = reply.json()
    except ValueError:
        raise PlatformError(reply) from None
    if isinstance(said, dict) and "errorcode" in said:
        raise ObstacleError(_ERROR_CODES.get(str(said["errorcode"]), Obstacle.SERVER_ERROR))
    if reply.status_code != requests.codes.ok:
        raise PlatformError(reply)

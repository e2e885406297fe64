"""The Asset Service and the Asset Report Service."""

import base64
import hashlib
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from lti_gateway.clock import now
from lti_gateway.gradebook.obstacles import LMS_FAILURES, Obstacle, ObstacleError, obstacle_in
from lti_gateway.lti.claims import ASSET_SCOPE, REPORT_SCOPE
from lti_gateway.lti.connector import Connector, PlatformError
from lti_gateway.native.hand_ins import Contents, Part
from lti_gateway.storage.tables import Family, Progress, Submission
from stepmark.marking.marks import format_points

_SCOPES = (ASSET_SCOPE, REPORT_SCOPE)
_LONGEST_RESULT = 16


def download(connector: Connector, part: Part) -> bytes:
    try:
        content = connector.call("GET", part.url, _SCOPES, follow=True).content
    except PlatformError as error:
        raise _explained(error) from None
    if base64.b64encode(hashlib.sha256(content).digest()).decode() != part.checksum:
        raise ObstacleError(Obstacle.DAMAGED)
    return content


def report_marks(connector: Connector, contents: Contents, submission: Submission) -> None:
    """Canvas shows students only `Processed` reports, and flags any priority above 0 to the teacher."""
    score = submission.final_score
    if submission.progress is Progress.RELEASED and score is not None:
        result = f"{format_points(score)}/{format_points(submission.max_score)}"
        if len(result) > _LONGEST_RESULT:
            result = f"{float(score / submission.max_score):.0%}"
        report = {"processingProgress": "Processed", "priority": 0, "result": result, "visibleToOwner": True}
    elif submission.progress is Progress.HELD:
        comment = "Marked. The student sees it once you release the marks."
        report = {"processingProgress": "PendingManual", "priority": 0, "comment": comment}
    else:
        reason = submission.failure or "Stepmark could not decide every line."
        comment = f"{reason} Open this report to mark the work."
        report = {"processingProgress": "PendingManual", "priority": 3, "comment": comment}
    _report(connector, contents, report)


def report_download_failure(connector: Connector, contents: Contents) -> None:
    """With no report at all, SpeedGrader offers to send the work again too, so this one may be lost."""
    with suppress(*LMS_FAILURES):
        failed = {"processingProgress": "Failed", "priority": 3, "errorCode": "DOWNLOAD_FAILED"}
        _report(connector, contents, failed)


def _report(connector: Connector, contents: Contents, report: dict[str, Any]) -> None:
    """A later report of the same type replaces an earlier one, so repeating it does no harm."""
    common = {"type": "stepmark", "title": "Stepmark", "timestamp": now().isoformat(), **report}
    for part in contents.parts:
        try:
            connector.call("POST", contents.report_url, _SCOPES, json={"assetId": part.asset_id, **common})
        except PlatformError as error:
            raise _explained(error) from None


def _explained(error: PlatformError) -> Exception:
    """The usual remedies speak of grades. A 403 may be a file host's passing refusal, so it is not final."""
    obstacle = obstacle_in(error, Family.CANVAS)
    if obstacle not in (Obstacle.GONE, Obstacle.REJECTED):
        return error
    forbidden = error.reply is not None and error.reply.status_code == HTTPStatus.FORBIDDEN
    return ObstacleError(Obstacle.UNAUTHORISED if forbidden else Obstacle.DELETED)

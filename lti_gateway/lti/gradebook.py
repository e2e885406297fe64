"""Assignment and Grade Services: one column of a gradebook."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError, field_validator
from pylti1p3.grade import Grade

from lti_gateway.lti.claims import RESULT_SCOPE, SCORE_SCOPE, Claim
from lti_gateway.lti.connector import Connector, PlatformError, extended

CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"


class Result(Claim):
    subject: str = Field(alias="userId")
    score: float | None = Field(default=None, alias="resultScore")
    maximum: float | None = Field(default=None, alias="resultMaximum")
    comment: str | None = None
    timestamp: AwareDatetime | None = None
    """Only Moodle gives it."""

    @field_validator("timestamp", mode="wrap")
    @classmethod
    def _ignore_unreadable(cls, value: Any, read: Any) -> Any:
        try:
            return read(value)
        except ValidationError:
            return None

    @property
    def share(self) -> float | None:
        return None if self.score is None else self.score / (self.maximum or 1)


_RESULTS = TypeAdapter(list[Result])


@dataclass(frozen=True, slots=True)
class Score:
    subject: str
    stamp: datetime
    given: float | None
    maximum: float
    comment: str
    final: bool
    extensions: dict[str, Any]


class Column:
    def __init__(self, connector: Connector, line_item_url: str, granted_scopes: list[str]) -> None:
        self._connector = connector
        self._url = line_item_url
        self.readable = RESULT_SCOPE in granted_scopes
        # Reading and writing ask for the same scopes, and so share one token.
        self._scopes = [SCORE_SCOPE, RESULT_SCOPE] if self.readable else [SCORE_SCOPE]

    def post(self, score: Score) -> None:
        grade = (
            Grade()
            .set_user_id(score.subject)
            .set_timestamp(score.stamp.isoformat(timespec="milliseconds"))
            .set_activity_progress("Completed" if score.final else "Submitted")
            .set_grading_progress("FullyGraded" if score.final else "PendingManual")
            .set_comment(score.comment)
            .set_extra_claims(score.extensions)
        )
        if score.given is not None:
            grade.set_score_given(score.given).set_score_maximum(score.maximum)
        headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        url = extended(self._url, "/scores")
        self._connector.call("POST", url, self._scopes, data=grade.get_value(), headers=headers)

    def results(self, subject: str | None = None) -> dict[str, Result]:
        """What the gradebook shows now, by student."""
        url = extended(self._url, "/results", urlencode({"user_id": subject} if subject else {}))
        found: dict[str, Result] = {}
        for page in self._connector.pages(
            url, self._scopes, "application/vnd.ims.lis.v2.resultcontainer+json"
        ):
            try:
                found |= {result.subject: result for result in _RESULTS.validate_json(page.content or "[]")}
            except ValidationError:
                raise PlatformError(page) from None
        return found

"""Canvas's notices that work was handed in. It sends each once, so each is stored before the reply."""

import structlog
from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from pydantic import AwareDatetime, Field, ValidationError

from lti_gateway.care.erased import was_erased
from lti_gateway.clock import now
from lti_gateway.gateway import Gateway
from lti_gateway.lti.claims import LTI, SUBMISSION_NOTICE, Claim, Identifier, Message, Named, Text
from lti_gateway.lti.paths import NOTICES_PATH
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.lti.tokens import verified_claims
from lti_gateway.native.canvas.processor import processed_assignment
from lti_gateway.native.hand_ins import Contents, Part, receive, standing_of
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Course, Platform
from lti_gateway.web.context import current_gateway
from lti_gateway.web.forms import ROW_ID
from lti_gateway.web.rate_limits import Rate, spend

notices = Blueprint("notices", __name__)

log = structlog.get_logger(__name__)


class _Signed(Claim):
    jwt: str


class _Envelope(Claim):
    notices: list[_Signed]


class _Asset(Claim):
    asset_id: Identifier
    url: Text
    sha256_checksum: Text
    size: int
    content_type: Text
    timestamp: AwareDatetime
    title: Text | None = None
    filename: Text | None = None

    @property
    def part(self) -> Part:
        return Part(
            name=self.filename or "Typed answer.html",
            media_type=self.content_type,
            url=self.url,
            size=self.size,
            checksum=self.sha256_checksum,
            asset_id=self.asset_id,
        )


class _AssetService(Claim):
    assets: list[_Asset] = Field(min_length=1)


class _ReportService(Claim):
    report_url: Text


class _Student(Claim):
    user_id: Identifier


class _Notice(Message):
    context: Named = Field(alias=LTI + "context")
    submission: Named = Field(alias=LTI + "submission")
    student: _Student = Field(alias=LTI + "for_user")
    service: _AssetService = Field(alias=LTI + "assetservice")
    reports: _ReportService = Field(alias=LTI + "assetreport")

    @property
    def attempt(self) -> int:
        """Canvas ends a submission's id with its attempt, which places a notice that comes out of turn."""
        number = self.submission.id.rpartition(":")[2]
        return int(number) if number.isdecimal() and len(number) < 6 else 0


@notices.post(f"{NOTICES_PATH}<{ROW_ID}:platform_id>")
def take(platform_id: int) -> ResponseReturnValue:
    spend(Rate.NOTICES, (request.remote_addr, platform_id))
    gateway = current_gateway()
    with gateway.database.read() as session:
        platform = session.get(Platform, platform_id)
    if platform is None or not platform.active:
        abort(404, "There is no such platform.")
    try:
        envelope = _Envelope.model_validate_json(request.get_data())
    except ValidationError:
        abort(400, "This is not a list of notices.")
    refusals = []
    for signed in envelope.notices:
        try:
            _accept(gateway, platform, signed.jwt)
        except LaunchRefusedError as error:
            refusals.append(error.refusal.name.lower())
            log.warning("notice refused", platform=platform.id, reason=refusals[-1])
    return {"refused": refusals}, 400 if refusals else 200


def _accept(gateway: Gateway, platform: Platform, token: str) -> None:
    claims = verified_claims(token, platform, gateway.platform_keys)
    kind = claims.get(LTI + "notice")
    if not isinstance(kind, dict) or kind.get("type") != SUBMISSION_NOTICE:
        raise LaunchRefusedError(Refusal.MALFORMED)
    notice = _Notice.from_claims(claims)
    if platform.deployments and notice.deployment_id not in platform.deployments:
        raise LaunchRefusedError(Refusal.UNKNOWN_DEPLOYMENT)
    _store(gateway.database, platform, notice)


def _store(database: Database, platform: Platform, notice: _Notice) -> None:
    assets = notice.service.assets
    with database.write() as session:
        place = {"platform_id": platform.id, "context_id": notice.context.id}
        course = upsert(session, Course, place, initial={"title": notice.context.title or ""})
        assignment = processed_assignment(session, course, notice)
        assignment.title = assignment.title or assets[0].title or ""
    contents = Contents(parts=[asset.part for asset in assets], report_url=notice.reports.report_url)
    # Not the notice's own time, which for one that a teacher sends again is days later.
    handed_in_at = max(asset.timestamp for asset in assets)
    # A transaction of its own: passback locks a standing before its assignment.
    with database.write() as session:
        if was_erased(session, platform.id, notice.student.user_id, handed_in_at):
            return
        standing = standing_of(session, platform.id, assignment.id, notice.student.user_id)
        hand_in = receive(session, standing, notice.submission.id, handed_in_at, contents, notice.attempt)
        hand_in.contents, hand_in.failures, hand_in.next_try_at = contents.model_dump(), 0, now()

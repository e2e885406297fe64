"""Records that work was handed in, before anything that could fail is tried."""

from datetime import datetime

import structlog
from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.lti.claims import Text
from lti_gateway.storage.database import upsert
from lti_gateway.storage.tables import HandIn, Standing, User
from stepmark.errors import BadInputError
from stepmark.problems.files import ProblemFile

log = structlog.get_logger(__name__)


class Part(BaseModel):
    """One piece of the work: typed `text`, or something to download from `url`."""

    name: Text
    media_type: Text
    text: Text = ""
    url: Text = ""
    size: int = 0
    checksum: Text = ""
    asset_id: Text = ""


class Contents(BaseModel):
    parts: list[Part]
    report_url: Text = ""
    """Canvas only."""
    moodle_submission: int = 0
    moodle_attempt: int = 0


def refuse_variants(file: ProblemFile) -> None:
    if file.has_variants:
        raise BadInputError(
            "This problem has `parameters`. Students who hand in on the LMS's own page would never see "
            "their own numbers. Fix the numbers, or set it as a Stepmark activity."
        )


def standing_of(session: Session, platform_id: int, assignment_id: int, subject: str) -> Standing:
    """Locked until the commit. The student may never have opened Stepmark, and then has no name yet."""
    known_as = {"platform_id": platform_id, "subject": subject}
    user = upsert(session, User, known_as, initial={"name": ""})
    return upsert(session, Standing, {"assignment_id": assignment_id, "user_id": user.id})


def receive(
    session: Session, standing: Standing, key: str, at: datetime, contents: Contents, attempt: int = 0
) -> HandIn:
    """The same `key` again gives the same hand-in.

    Its attempt is numbered now, by the LMS where it says, so a slow download cannot change the order.
    """
    own = select(HandIn).filter_by(standing_id=standing.id)
    if known := session.scalar(own.filter_by(key=key)):
        return known
    if not attempt or session.scalar(own.filter_by(attempt=attempt)):
        attempt = standing.attempts + 1
    standing.attempts = max(standing.attempts, attempt)
    hand_in = HandIn(
        standing_id=standing.id,
        key=key,
        attempt=attempt,
        handed_in_at=at,
        contents=contents.model_dump(),
        next_try_at=now(),
    )
    session.add(hand_in)
    log.info("hand-in received", assignment=standing.assignment_id, attempt=attempt)
    return hand_in

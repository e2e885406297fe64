"""Asks Moodle what has been handed in, since it tells nobody."""

import hashlib
from datetime import UTC, datetime

import structlog
from sqlalchemy import func, select, update

from lti_gateway.care.erased import was_erased
from lti_gateway.gradebook.obstacles import LMS_FAILURES, obstacle_in
from lti_gateway.native.hand_ins import Contents, Part, receive, standing_of
from lti_gateway.native.moodle import replies
from lti_gateway.native.moodle.linking import instance_of
from lti_gateway.native.moodle.service import HTML_FORMAT, MoodleService
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Family, HandIn, Standing

# A submission is dated before its files are stored, so it can appear after a later one.
_OVERLAP_SECONDS = 600

log = structlog.get_logger(__name__)


def poll(database: Database, service: MoodleService, assignment: Assignment) -> None:
    own = select(HandIn.key).join(Standing).filter_by(assignment_id=assignment.id)
    with database.read() as session:
        newest = session.scalar(own.with_only_columns(func.max(HandIn.handed_in_at)))
        known = set(session.scalars(own))
    since = int(newest.timestamp()) - _OVERLAP_SECONDS if newest else 0
    attempts, obstacle = [], ""
    try:
        asked = {"status": "submitted", "since": since}
        attempts = service.listing("mod_assign_get_submissions", instance_of(assignment), **asked).submissions
    except LMS_FAILURES as error:
        obstacle = obstacle_in(error, Family.MOODLE).name
        log.warning("poll failed", assignment=assignment.id, obstacle=obstacle.lower())
    # Oldest first, so that after a crash the next poll starts before whatever is still unrecorded.
    for attempt in sorted(attempts, key=lambda one: one.timemodified):
        if attempt.userid and (key := _key(attempt)) not in known:
            _record(database, assignment, attempt, key)
    if obstacle != assignment.obstacle:
        with database.write() as session:
            session.execute(update(Assignment).filter_by(id=assignment.id).values(obstacle=obstacle))


def _key(attempt: replies.Attempt) -> str:
    """A student may edit an attempt in Moodle, even twice in a second. Each version is marked."""
    digest = hashlib.sha256("".join(part.model_dump_json() for part in _parts(attempt)).encode())
    return f"{attempt.id}:{attempt.timemodified}:{digest.hexdigest()[:16]}"


def _record(database: Database, assignment: Assignment, attempt: replies.Attempt, key: str) -> None:
    contents = Contents(
        parts=_parts(attempt), moodle_submission=attempt.id, moodle_attempt=attempt.attemptnumber
    )
    platform_id, subject = assignment.course.platform_id, str(attempt.userid)
    at = datetime.fromtimestamp(attempt.timemodified, UTC)
    with database.write() as session:
        if not was_erased(session, platform_id, subject, at):
            receive(session, standing_of(session, platform_id, assignment.id, subject), key, at, contents)


def _parts(attempt: replies.Attempt) -> list[Part]:
    plugins = [plugin for plugin in attempt.plugins if plugin.type != "comments"]
    typed = [
        Part(name="Typed answer.html", media_type="text/html", text=field.text)
        if field.format == HTML_FORMAT
        else Part(name="Typed answer.txt", media_type="text/plain", text=field.text)
        for plugin in plugins
        for field in plugin.editorfields
        if field.text
    ]
    files = [
        Part(name=file.filename, media_type=file.mimetype, url=file.fileurl, size=file.filesize)
        for plugin in plugins
        for area in plugin.fileareas
        for file in area.files
    ]
    return typed + sorted(files, key=lambda part: part.name)

"""Connects a Moodle's web services, and links its assignments to problems."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import parse_qs, urlsplit

from sqlalchemy import select, update

from lti_gateway.admin.platforms import find_platform, list_platforms, start_afresh
from lti_gateway.assignments.library import store_alone
from lti_gateway.assignments.questions import bind
from lti_gateway.clock import now
from lti_gateway.gradebook.obstacles import LMS_FAILURES
from lti_gateway.lti.connector import Connector
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.native.moodle import replies
from lti_gateway.native.moodle.service import FUNCTIONS, MoodleService
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import Assignment, Channel, Course, Family, Platform
from stepmark.errors import BadInputError

_LINK_PREFIX = "assign:"


def instance_of(assignment: Assignment) -> int:
    """Moodle's own number for the assignment, which is not the one in its address."""
    return int(assignment.resource_link_id.removeprefix(_LINK_PREFIX))


def unsupported(service: MoodleService, settings: replies.Settings) -> str:
    """The setting under which a grade from us would be wrong or a name revealed, if there is one."""
    asked = {"cmids[0]": settings.cmid, "areaname": "submissions"}
    area = service.ask(replies.GradingAreas, "core_grading_get_definitions", asked).areas[0]
    found = {
        # Saving a plain grade there erases the one that the student has.
        "is graded with a rubric or marking guide": bool(area.activemethod),
        "is graded with a scale, or not at all": settings.grade <= 0,
        "is handed in by groups": settings.teamsubmission,
        "uses a marking workflow": settings.markingworkflow,
        "has anonymous submissions": settings.blindmarking,
    }
    return next((said for said, holds in found.items() if holds), "")


def connect(database: Database, platform_id: int, token: str) -> None:
    with database.read() as session:
        platform = find_platform(session, platform_id)
    if platform.family is not Family.MOODLE:
        raise BadInputError(f"Platform {platform_id} is not a Moodle.")
    with _service(database, platform, token) as service:
        site = service.ask(replies.SiteInfo, "core_webservice_get_site_info", {})
    if lacking := sorted(set(FUNCTIONS) - {function.name for function in site.functions}):
        raise BadInputError(f"Add these functions to the token's service: {', '.join(lacking)}.")
    if not site.downloadfiles:
        raise BadInputError("Tick “Can download files” in the settings of the token's service.")
    with database.write() as session:
        platform = find_platform(session, platform_id)
        platform.service_token, platform.service_user = token, site.userid
        start_afresh(session, platform)


def link(database: Database, address: str, source: str) -> Assignment:
    """Work that is already there is marked too. Linking again changes the problem for later work."""
    platform, module_id = _located(database, address)
    with _service(database, platform, platform.service_token or "") as service:
        module = service.ask(replies.ModuleReply, "core_course_get_course_module", {"cmid": module_id}).cm
        if module.modname != "assign":
            raise BadInputError(f"{address} is not an assignment.")
        course, settings = service.settings(module.course, module.instance)
        service.listing("mod_assign_get_grades", module.instance)
        if reason := unsupported(service, settings):
            raise BadInputError(f"Stepmark cannot grade this assignment, because it {reason}.")
    with database.write() as session:
        # Launches name a course and a user by these same numbers.
        place = {"platform_id": platform.id, "context_id": str(course.id)}
        key = {
            "course_id": upsert(session, Course, place, title=course.fullname).id,
            "resource_link_id": f"{_LINK_PREFIX}{settings.id}",
        }
        values = {"title": settings.name, "poll_at": now()}
        assignment = upsert(session, Assignment, key, {"channel": Channel.MOODLE}, **values)
        bind(session, assignment, store_alone(session, source, platform.id, assignment.course_id))
        return assignment


def unlink(database: Database, assignment_id: int) -> str:
    """Returns its title. What has been handed in is kept, and its grades are still sent."""
    linked = update(Assignment).filter_by(id=assignment_id).where(Assignment.poll_at.is_not(None))
    with database.write() as session:
        title: str | None = session.scalar(
            linked.values(poll_at=None, obstacle="").returning(Assignment.title)
        )
    if title is None:
        raise BadInputError(f"There is no link {assignment_id}. `stepmark moodle list` shows them.")
    return title


def list_links(database: Database) -> list[Assignment]:
    with database.read() as session:
        linked = select(Assignment).where(Assignment.poll_at.is_not(None))
        return list(session.scalars(linked.order_by(Assignment.id)))


def _located(database: Database, address: str) -> tuple[Platform, str]:
    site, _, rest = address.partition("/mod/assign/view.php")
    module_id = parse_qs(urlsplit(rest).query).get("id", [""])[0]
    if not module_id.isdecimal():
        raise BadInputError("Give the assignment's address, such as https://…/mod/assign/view.php?id=12.")
    for platform in list_platforms(database):
        if platform.issuer == site and platform.service_token:
            return platform, module_id
    raise BadInputError(f"The Moodle at {site} is not connected. Run `stepmark moodle connect` first.")


@contextmanager
def _service(database: Database, platform: Platform, token: str) -> Iterator[MoodleService]:
    with closing(Connector(database, ToolKeys(database), platform)) as connector:
        try:
            yield MoodleService(connector, token)
        except LMS_FAILURES as error:
            raise BadInputError(str(error)) from None

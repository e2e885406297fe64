"""Attaches a problem to a Canvas assignment, and finds it again in later messages."""

from typing import Any

from sqlalchemy.orm import Session

from lti_gateway.assignments.questions import bind
from lti_gateway.gradebook.obstacles import LMS_FAILURES
from lti_gateway.lti.claims import (
    NOTICE_SCOPE,
    PROBLEM_PARAMETER,
    PROCESSOR_ITEM,
    SUBMISSION_NOTICE,
    Message,
)
from lti_gateway.lti.connector import Connector
from lti_gateway.lti.paths import NOTICES_PATH
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.storage.database import upsert
from lti_gateway.storage.tables import Assignment, Channel, Course, ProblemSet
from stepmark.errors import BadInputError


def wants_processor(deep_link: dict[str, Any]) -> bool:
    return PROCESSOR_ITEM in deep_link["accept_types"]


def subscribe(connector: Connector, deep_link: dict[str, Any], base_url: str) -> None:
    """Must come before the reply, or the first submissions would be announced to nobody."""
    remedy = "Ask your Canvas administrator to allow Stepmark's key to receive notices."
    if not (url := deep_link.get("notice_service_url")):
        raise BadInputError(f"Canvas offers no way to tell Stepmark of submissions. {remedy}")
    handler = {
        "notice_type": SUBMISSION_NOTICE,
        "handler": f"{base_url}{NOTICES_PATH}{connector.platform.id}",
    }
    try:
        connector.call("PUT", url, [NOTICE_SCOPE], json=handler)
    except LMS_FAILURES as error:
        raise BadInputError(
            f"Stepmark could not ask to be told of submissions. {error} Try again. If it lasts: {remedy}"
        ) from None


def processor_item(launch_url: str, set_id: str, title: str) -> dict[str, Any]:
    """It asks for no dates, since Canvas fills in no assignment's variables in a notice."""
    return {
        "type": PROCESSOR_ITEM,
        "title": title,
        "url": launch_url,
        "custom": {PROBLEM_PARAMETER: set_id},
        "report": {"url": launch_url},
    }


def processed_assignment(session: Session, course: Course, message: Message) -> Assignment:
    """Made by the first message that names it, so a copied course needs no teacher's visit."""
    problem_set = session.get(ProblemSet, message.parameter(PROBLEM_PARAMETER) or "")
    if problem_set is None or problem_set.platform_id != course.platform_id or message.activity is None:
        raise LaunchRefusedError(Refusal.NO_PROBLEM)
    key = {"course_id": course.id, "resource_link_id": f"{message.activity.id}:{problem_set.id}"}
    first = {"channel": Channel.CANVAS, "title": ""}
    assignment = upsert(session, Assignment, key, initial=first)
    bind(session, assignment, problem_set)
    assignment.title = message.activity.title or assignment.title
    if message.grades.lineitems:
        assignment.line_items_url, assignment.grade_scopes = message.grades.lineitems, message.grades.scope
    return assignment

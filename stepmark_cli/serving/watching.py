"""What the gateway's roles add to the internal port: heartbeats, their series, and the status page."""

import threading
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress

from flask import Flask
from prometheus_client.registry import Collector

from lti_gateway.admin.platforms import list_platforms
from lti_gateway.counting import DECISION_OUTCOMES, GRADE_OUTCOMES
from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.lti.refusals import Refusal
from lti_gateway.monitoring.gauges import PictureCollector
from lti_gateway.monitoring.heartbeats import BEAT_SECONDS, BEATING_ROLES, beat
from lti_gateway.monitoring.page import status_app
from lti_gateway.monitoring.picture import Surveyor
from stepmark.errors import OutageError
from stepmark.marking.checks import Verdict
from stepmark.problems.types import PROBLEM_TYPES
from stepmark.runtime import metrics
from stepmark.runtime.retry import repeat
from stepmark_cli.serving.names import SERVICES, Role
from stepmark_cli.serving.parts import Parts
from stepmark_cli.serving.zeroes import zero


@contextmanager
def watching(parts: Parts, roles: Set[Role]) -> Iterator[None]:
    def once() -> bool:
        # Until then there may be no tables.
        parts.started.wait()
        # The roles themselves report an outage.
        with suppress(OutageError):
            if Role.PASSBACK in roles:
                _start_platforms_at_zero([platform.id for platform in list_platforms(parts.database)])
            beat(parts.database, beating)
        return False

    _start_at_zero(roles)
    stop = threading.Event()
    if beating := [role for role in BEATING_ROLES if role in roles]:
        threading.Thread(target=repeat, args=("heartbeat", once, stop, BEAT_SECONDS), daemon=True).start()
    try:
        yield
    finally:
        stop.set()


def overview(parts: Parts) -> tuple[Flask, list[Collector]]:
    """The whole installation, as a page and as gauges."""
    probes = {"files": parts.files.ping} | {str(name): parts.services[name].ping for name in SERVICES}
    surveyor = Surveyor(parts.database, parts.broker, probes)
    return status_app(surveyor), [PictureCollector(surveyor)]


def _start_at_zero(roles: Set[Role]) -> None:
    if Role.WEB in roles:
        zero(metrics.HTTP_RESPONSES, ("2xx", "3xx", "4xx", "5xx"))
        zero(metrics.HTTP_SECONDS, ["POST"], ["/s/<token>/submissions"])
        zero(metrics.LAUNCHES, ("admitted", *Refusal))
        zero(metrics.DECISIONS, PROBLEM_TYPES, DECISION_OUTCOMES)
    if Role.RECORDER in roles:
        zero(metrics.MARKING_SECONDS, PROBLEM_TYPES)
        zero(metrics.GRADES, PROBLEM_TYPES, GRADE_OUTCOMES)
        zero(metrics.LINES, PROBLEM_TYPES, Verdict)


def _start_platforms_at_zero(platform_ids: list[int]) -> None:
    outcomes = ("delivered", *(obstacle.name.lower() for obstacle in Obstacle))
    zero(metrics.PASSBACKS, platform_ids, outcomes)
    zero(metrics.PASSBACK_SECONDS, platform_ids)

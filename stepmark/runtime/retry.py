"""Waiting out failures."""

import random
from collections.abc import Callable
from threading import Event

import structlog

from stepmark.errors import OutageError, where_raised
from stepmark.runtime.metrics import RETRIES

log = structlog.get_logger(__name__)


def backoff(failures: int, first: float = 0.2, longest: float = 5) -> float:
    """Seconds to wait: doubling with each failure, and jittered so that replicas do not return together."""
    return min(longest, first * 2.0 ** min(failures - 1, 30)) * random.uniform(0.75, 1)


def note_failure(role: str, error: Exception) -> None:
    RETRIES.labels(role).inc()
    if isinstance(error, OutageError):
        log.warning("waiting for an outage to end", role=role, cause=str(error))
    else:
        log.error("unexpected failure", role=role, error=where_raised(error))


def repeat(role: str, work: Callable[[], bool], stop: Event, idle_seconds: float) -> None:
    """Calls `work` until stopped, whatever it raises. It answers whether it found anything to do."""
    failures = 0
    while not stop.is_set():
        try:
            busy = work()
        except Exception as error:  # noqa: BLE001 - a role outlives every failure
            failures += 1
            note_failure(role, error)
            stop.wait(backoff(failures))
        else:
            failures = 0
            stop.wait(0 if busy else idle_seconds)

"""The state of a whole installation, gathered when someone asks, and promptly even if parts of it hang."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from lti_gateway.monitoring.heartbeats import BEATING_ROLES, beating
from lti_gateway.monitoring.recent import Recent, recent
from lti_gateway.monitoring.survey import Backlog, PlatformQueue, backlogs, platform_queues
from lti_gateway.storage.database import Database
from stepmark.errors import OutageError
from stepmark.runtime.events import READERS, Broker, Lag, Topic
from stepmark.runtime.health import Probe
from stepmark.runtime.retry import note_failure

Seen = TypeVar("Seen")

# Within the ten seconds that Prometheus gives a scrape by default.
PATIENCE_SECONDS = 6.0
FRESH_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Picture:
    """What could not be measured is left out, never shown as it last was."""

    parts: dict[str, bool | None]
    """None for a role that is seen through a store that is down."""
    backlogs: dict[str, Backlog]
    platforms: list[PlatformQueue]
    lags: list[Lag]
    recent: Recent | None


class Surveyor:
    def __init__(self, database: Database, broker: Broker, probes: Mapping[str, Probe]) -> None:
        self._database = _Look(lambda: (beating(database), backlogs(database), platform_queues(database)))
        self._recent = _Look(partial(recent, database))
        self._broker = _Look(lambda: broker.lag(READERS))
        self._probes = {name: _Look(partial(_answers, probe)) for name, probe in probes.items()}

    def picture(self, with_recent: bool = False) -> Picture:
        self._database.begin()
        self._broker.begin()
        for probe in self._probes.values():
            probe.begin()
        if with_recent:
            self._recent.begin()
        stored, lags = self._database.result(), self._broker.result()
        heard, waiting, platforms = stored or ({}, {}, [])
        parts: dict[str, bool | None] = {"database": stored is not None, "broker": lags is not None}
        parts |= {name: bool(look.result()) for name, look in self._probes.items()}
        parts |= {role: heard.get(role) for role in BEATING_ROLES}
        parts |= consuming(lags or [])
        return Picture(parts, waiting, platforms, lags or [], self._recent.result() if with_recent else None)


def consuming(lags: list[Lag]) -> dict[str, bool | None]:
    """Whether each role that reads events has a member in its group."""
    roles = {"pipeline": Topic.SUBMISSIONS, "recorder": Topic.GRADES}
    return {
        role: next((lag.consumers > 0 for lag in lags if lag.topic == topic), None)
        for role, topic in roles.items()
    }


def _answers(probe: Probe) -> bool:
    probe()
    return True


class _Look(Generic[Seen]):
    """One source. However many ask, it is consulted by one thread at a time, and only so often."""

    def __init__(self, see: Callable[[], Seen]) -> None:
        self._see = see
        self._lock = threading.Lock()
        self._done = threading.Event()
        self._done.set()
        self._began = self._ended = float("-inf")
        self._seen: Seen | None = None

    def begin(self) -> None:
        with self._lock:
            if self._done.is_set() and time.monotonic() - self._ended >= FRESH_SECONDS:
                self._done.clear()
                self._began = time.monotonic()
                threading.Thread(target=self._run, daemon=True).start()

    def result(self) -> Seen | None:
        """None if the source is down, or too slow."""
        return self._seen if self._done.wait(self._began + PATIENCE_SECONDS - time.monotonic()) else None

    def _run(self) -> None:
        seen = None
        try:
            seen = self._see()
        except OutageError:
            pass
        except Exception as error:  # noqa: BLE001 - the rest of the picture is still wanted
            note_failure("survey", error)
        self._seen, self._ended = seen, time.monotonic()
        self._done.set()

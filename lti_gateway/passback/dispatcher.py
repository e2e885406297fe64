"""The passback role: a sender for each platform that is owed something, so that none delays another."""

import threading
import time
from collections import Counter
from contextlib import closing
from datetime import timedelta

from sqlalchemy import or_, update

from lti_gateway.clock import now
from lti_gateway.lanes import Lanes
from lti_gateway.lti.connector import Connector
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.passback.sender import Sender, due_standings
from lti_gateway.secret import new_secret
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Platform
from stepmark.runtime.retry import repeat

# How long a killed process's platforms wait for another sender.
_LEASE = timedelta(seconds=15)
_RENEW_SECONDS = 3
_IDLE_SECONDS = 0.2


class Dispatcher:
    def __init__(self, database: Database, launch_url: str) -> None:
        self._database = database
        self._launch_url = launch_url
        self._name = new_secret()
        self._lanes = Lanes("passback", self.send_all_due)
        self._platform_failures: Counter[int] = Counter()
        self._renewed_at = 0.0

    def run(self, stop: threading.Event) -> None:
        repeat("passback", lambda: self._dispatch(stop), stop, _IDLE_SECONDS)
        self._lanes.join()

    def send_all_due(self, platform_id: int, stop: threading.Event) -> None:
        """Does nothing while another process holds the platform's lease."""
        free = or_(Platform.sender.is_(None), Platform.sender == self._name, Platform.sender_until < now())
        lease = update(Platform).filter_by(id=platform_id).where(free)
        with self._database.write() as session:
            platform = session.scalar(
                lease.values(sender=self._name, sender_until=now() + _LEASE).returning(Platform)
            )
        if platform is None:
            return
        with closing(Connector(self._database, ToolKeys(self._database), platform)) as connector:
            failures = self._platform_failures[platform_id]
            sender = Sender(self._database, connector, self._name, self._launch_url, failures)
            while not stop.is_set() and sender.send_next():
                self._platform_failures[platform_id] = sender.platform_failures
        with self._database.write() as session:
            session.execute(update(Platform).filter_by(id=platform_id, sender=self._name).values(sender=None))

    def _dispatch(self, stop: threading.Event) -> bool:
        if self._lanes.busy and time.monotonic() - self._renewed_at > _RENEW_SECONDS:
            with self._database.write() as session:
                ours = update(Platform).filter_by(sender=self._name)
                session.execute(ours.values(sender_until=now() + _LEASE))
            self._renewed_at = time.monotonic()
        with self._database.read() as session:
            owed = set(session.scalars(due_standings().with_only_columns(Platform.id).distinct()))
        self._lanes.start(owed, stop)
        return False

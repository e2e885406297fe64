"""The passback role: a sender for each platform that is owed something, so that none delays another."""

import threading
import time
from collections import defaultdict
from contextlib import closing
from functools import partial

from sqlalchemy import or_, select, update

from lti_gateway.clock import now
from lti_gateway.gradebook.pauses import may_be_called
from lti_gateway.lanes import Lanes
from lti_gateway.lti.connector import Connector
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.passback.sender import LEASE, Pace, Sender
from lti_gateway.secret import new_secret
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Course, Platform, Standing
from stepmark.runtime.retry import repeat

_RENEW_SECONDS = 3
_IDLE_SECONDS = 0.2
# Grades come in bursts, and between them a sender keeps its connections.
_STAY_SECONDS = 5


class Dispatcher:
    def __init__(self, database: Database, launch_url: str) -> None:
        self._database = database
        self._launch_url = launch_url
        self._name = new_secret()
        self._lanes = Lanes("passback", partial(self.send_all_due, stay_seconds=_STAY_SECONDS))
        self._paces: defaultdict[int, Pace] = defaultdict(Pace)
        self._renewed_at = 0.0

    def run(self, stop: threading.Event) -> None:
        repeat("passback", lambda: self._dispatch(stop), stop, _IDLE_SECONDS)
        self._lanes.join()

    def send_all_due(self, platform_id: int, stop: threading.Event, stay_seconds: float = 0) -> None:
        """Does nothing while another process holds the platform's lease."""
        free = or_(Platform.sender.is_(None), Platform.sender == self._name, Platform.sender_until < now())
        lease = update(Platform).filter_by(id=platform_id).where(free)
        with self._database.write() as session:
            platform = session.scalar(
                lease.values(sender=self._name, sender_until=now() + LEASE).returning(Platform)
            )
        if platform is None:
            return
        with closing(Connector(self._database, ToolKeys(self._database), platform)) as connector:
            pace, leave_at = self._paces[platform_id], time.monotonic() + stay_seconds
            sender = Sender(self._database, connector, self._name, self._launch_url, pace, stop)
            while not stop.is_set():
                if not sender.send_round() and (time.monotonic() >= leave_at or stop.wait(_IDLE_SECONDS)):
                    break
        with self._database.write() as session:
            session.execute(update(Platform).filter_by(id=platform_id, sender=self._name).values(sender=None))

    def _dispatch(self, stop: threading.Event) -> bool:
        if self._lanes.busy and time.monotonic() - self._renewed_at > _RENEW_SECONDS:
            with self._database.write() as session:
                ours = update(Platform).filter_by(sender=self._name)
                session.execute(ours.values(sender_until=now() + LEASE))
            self._renewed_at = time.monotonic()
        due = select(Standing.id).join(Assignment).join(Course).where(Standing.next_try_at <= now())
        is_owed = due.where(Course.platform_id == Platform.id).exists()
        with self._database.read() as session:
            owed = session.scalars(select(Platform.id).where(may_be_called(), is_owed)).all()
        self._lanes.start(owed, stop)
        return False

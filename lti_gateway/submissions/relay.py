"""The relay role: moves events from the outbox to the broker."""

import threading
from functools import partial

import structlog
from sqlalchemy import delete, select

from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import OutboxEvent
from stepmark.runtime.events import Broker, Event, Topic
from stepmark.runtime.metrics import EVENTS_RELAYED
from stepmark.runtime.retry import repeat

_BATCH = 100
_IDLE_SECONDS = 0.04
_OLDEST = select(OutboxEvent).order_by(OutboxEvent.id).limit(_BATCH)

log = structlog.get_logger(__name__)


def run_relay(database: Database, broker: Broker, stop: threading.Event) -> None:
    repeat("relay", partial(relay_waiting, database, broker), stop, _IDLE_SECONDS)


def relay_waiting(database: Database, broker: Broker) -> bool:
    """A crash between publishing and deleting, or a second relay, repeats events. That does no harm."""
    with database.read() as session:
        waiting = session.scalars(_OLDEST).all()
    if not waiting:
        return False
    broker.publish([Event(Topic(row.topic), row.key, row.value) for row in waiting])
    with database.write() as session:
        session.execute(delete(OutboxEvent).where(OutboxEvent.id.in_([row.id for row in waiting])))
    EVENTS_RELAYED.inc(len(waiting))
    for row in waiting:
        log.info("event relayed", submission_id=row.key)
    return True

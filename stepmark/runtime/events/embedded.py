"""The default broker: a log of events in an SQLite file, shared by the processes of one machine."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Condition

from stepmark.errors import OutageError
from stepmark.runtime.events.broker import BATCH_SIZE, Event, Lag, Readers, Topic, refuse_oversized
from stepmark.runtime.events.reader_lock import ReaderLock, is_taken

_POLL_SECONDS = 0.05
_KEEP_SECONDS = 7 * 24 * 3600

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, topic TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
    published_at REAL NOT NULL, trace TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS events_by_topic ON events (topic, id);
CREATE INDEX IF NOT EXISTS events_by_age ON events (topic, published_at);
CREATE TABLE IF NOT EXISTS positions (
    consumer_group TEXT NOT NULL, topic TEXT NOT NULL, last_id INTEGER NOT NULL,
    PRIMARY KEY (consumer_group, topic)
);
"""
_UNREAD = """
SELECT count(*) FROM events WHERE topic = :topic
AND id > coalesce((SELECT last_id FROM positions WHERE consumer_group = :group AND topic = :topic), 0)
"""


class EmbeddedBroker:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Guards the connection, and wakes this process's consumers sooner than their next look would.
        self.published = Condition()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self.published:
                if self._connection is None:
                    connection = sqlite3.connect(self.path, timeout=10, check_same_thread=False)
                    connection.executescript(_SCHEMA)
                    self._connection = connection
                with self._connection:
                    yield self._connection
        except sqlite3.DatabaseError as error:
            raise OutageError(f"The event queue {self.path} cannot be used: {error}.") from error

    def publish(self, events: Sequence[Event]) -> None:
        refuse_oversized(events)
        with self.transaction() as log:
            log.executemany(
                "INSERT INTO events (topic, key, value, published_at, trace) VALUES (?, ?, ?, ?, ?)",
                [(event.topic, event.key, event.value, time.time(), event.trace) for event in events],
            )
            self.published.notify_all()

    def consumer(self, topics: Sequence[Topic], group: str) -> "EmbeddedConsumer":
        return EmbeddedConsumer(self, topics, group)

    def lag(self, readers: Readers) -> list[Lag]:
        with self.transaction() as log:
            return [
                Lag(
                    topic,
                    group,
                    log.execute(_UNREAD, {"topic": topic, "group": group}).fetchone()[0],
                    int(is_taken(self.lock_path(group))),
                )
                for topic, group in readers.items()
            ]

    def lock_path(self, group: str) -> Path:
        return self.path.with_suffix(f".{group}.lock")

    def ping(self) -> None:
        with self.transaction() as log:
            log.execute("SELECT 1 FROM events LIMIT 1").fetchall()

    def close(self) -> None:
        with self.published:
            if self._connection:
                self._connection.close()
            self._connection = None


class EmbeddedConsumer:
    """One member of a group reads; the others stand by for its file lock, which its death releases."""

    def __init__(self, broker: EmbeddedBroker, topics: Sequence[Topic], group: str) -> None:
        self._broker = broker
        self._topics = topics
        self._group = group
        self._lock = ReaderLock(broker.lock_path(group))
        self._polled: dict[Topic, int] = {}

    def poll(self, seconds: float, most: int = BATCH_SIZE) -> list[Event]:
        deadline = time.monotonic() + seconds
        with self._broker.published:
            while True:
                events = self._fetch(most) if self._lock.take() else []
                remaining = deadline - time.monotonic()
                if events or remaining <= 0:
                    return events
                self._broker.published.wait(min(remaining, _POLL_SECONDS))

    def commit(self) -> None:
        with self._broker.transaction() as log:
            for topic, last_id in self._polled.items():
                log.execute(
                    "INSERT OR REPLACE INTO positions VALUES (?, ?, ?)", (self._group, topic, last_id)
                )
                log.execute(
                    "DELETE FROM events INDEXED BY events_by_age WHERE topic = :topic AND published_at < :old"
                    " AND id <= (SELECT min(last_id) FROM positions WHERE topic = :topic)",
                    {"topic": topic, "old": time.time() - _KEEP_SECONDS},
                )
        self._lock.put_down()

    def hold(self, seconds: float) -> None:
        time.sleep(seconds)

    def excuse(self) -> None:
        self._lock.put_down()

    def close(self) -> None:
        self._lock.close()

    def _fetch(self, most: int) -> list[Event]:
        with self._broker.transaction() as log:
            if not self._polled:
                query = "SELECT topic, last_id FROM positions WHERE consumer_group = ?"
                committed = dict(log.execute(query, (self._group,)))
                self._polled = {topic: committed.get(topic, 0) for topic in self._topics}
            query = (
                "SELECT id, topic, key, value, trace FROM events WHERE topic = ? AND id > ?"
                " ORDER BY id LIMIT ?"
            )
            rows = [row for place in self._polled.items() for row in log.execute(query, (*place, most))]
        if not rows:
            return []
        rows.sort()
        # After a death, what was in hand comes singly, to learn which event was the cause.
        rows = rows[: 1 if self._lock.is_suspect(rows[0][0]) else most]
        deaths = self._lock.pick_up(rows[0][0], rows[-1][0])
        if deaths is None:
            return []
        self._polled.update({Topic(topic): event_id for event_id, topic, *_ in rows})
        return [Event(Topic(topic), key, value, trace, deaths) for _, topic, key, value, trace in rows]

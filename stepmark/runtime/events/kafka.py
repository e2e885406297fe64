"""The production broker: Apache Kafka."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from threading import Lock
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, KafkaProducer, OffsetAndMetadata
from kafka.errors import KafkaError, TopicAlreadyExistsError

from stepmark.errors import OutageError
from stepmark.runtime.events.broker import (
    BATCH_SIZE,
    MAX_EVENT_BYTES,
    Event,
    Lag,
    Readers,
    Topic,
    refuse_oversized,
)
from stepmark.runtime.events.kafka_access import cause_of
from stepmark.runtime.events.kafka_lag import kafka_lag
from stepmark.runtime.tracing import TRACE_HEADER

_TIMEOUT_MS = 5_000
_MAX_RECORD_BYTES = MAX_EVENT_BYTES + 100_000


@contextmanager
def _as_outage(connection: Mapping[str, Any]) -> Iterator[None]:
    try:
        yield
    except (KafkaError, OSError) as error:
        raise OutageError(f"Kafka cannot be used: {cause_of(error, connection)}.") from error


class KafkaBroker:
    def __init__(
        self, servers: str, topic_prefix: str, partitions: int, access: Mapping[str, Any] | None = None
    ) -> None:
        self._connection = {
            "bootstrap_servers": [server.strip() for server in servers.split(",")],
            "bootstrap_timeout_ms": _TIMEOUT_MS // 2,
            "reconnect_backoff_max_ms": 1_000,
            "client_id": "stepmark",
            **(access or {}),
        }
        self._prefix = topic_prefix
        self._partitions = partitions
        self._lock = Lock()
        self._producer: Any = None

    def publish(self, events: Sequence[Event]) -> None:
        refuse_oversized(events)
        with _as_outage(self._connection):
            producer = self._connected_producer()
            try:
                sent = [
                    producer.send(
                        self._prefix + one.topic,
                        one.value,
                        one.key.encode(),
                        headers=[(TRACE_HEADER, one.trace.encode())] if one.trace else None,
                    )
                    for one in events
                ]
                producer.flush(timeout=3 * _TIMEOUT_MS / 1000)
                for acknowledgement in sent:
                    acknowledgement.get(timeout=3 * _TIMEOUT_MS / 1000)
            except KafkaError:
                # An idempotent producer can be left unusable by a failed batch.
                self.close()
                raise

    def consumer(self, topics: Sequence[Topic], group: str) -> "KafkaGroupMember":
        with _as_outage(self._connection):
            self._create_topics()
            consumer = KafkaConsumer(
                *(self._prefix + topic for topic in topics),
                group_id=self._prefix + group,
                enable_auto_commit=False,
                auto_offset_reset="earliest",
                allow_auto_create_topics=False,
                # How long a killed member's partitions wait for a new owner.
                session_timeout_ms=10_000,
                heartbeat_interval_ms=2_000,
                # A fetch is answered as soon as there is an event, so this only makes waiting cheaper.
                fetch_max_wait_ms=2_000,
                metrics_enabled=False,
                max_poll_interval_ms=900_000,
                **self._connection,
            )
            # A member that joins before it knows a topic's partitions is given none, and waits for ever.
            known = all(consumer.partitions_for_topic(self._prefix + topic) for topic in topics)
        if not known:
            consumer.close()
            raise OutageError("Kafka does not list the partitions of a topic yet.")
        return KafkaGroupMember(consumer, self._prefix, self._connection)

    def lag(self, readers: Readers) -> list[Lag]:
        with _as_outage(self._connection), closing(self._admin()) as admin:
            return kafka_lag(admin, self._prefix, readers)

    def ping(self) -> None:
        with _as_outage(self._connection), closing(self._admin()) as admin:
            admin.describe_cluster()

    def close(self) -> None:
        with self._lock:
            producer, self._producer = self._producer, None
        if producer:
            with suppress(KafkaError):
                producer.close(timeout=1)

    def _admin(self) -> Any:
        return KafkaAdminClient(request_timeout_ms=_TIMEOUT_MS, **self._connection)

    def _connected_producer(self) -> Any:
        with self._lock:
            if self._producer is None:
                self._create_topics()
                self._producer = KafkaProducer(
                    acks="all",
                    # `publish` flushes, and so sends all its events in one request.
                    linger_ms=1_000,
                    batch_size=256_000,
                    metrics_enabled=False,
                    enable_idempotence=True,
                    allow_auto_create_topics=False,
                    max_request_size=_MAX_RECORD_BYTES,
                    max_block_ms=_TIMEOUT_MS,
                    request_timeout_ms=_TIMEOUT_MS,
                    delivery_timeout_ms=2 * _TIMEOUT_MS,
                    **self._connection,
                )
            return self._producer

    def _create_topics(self) -> None:
        """Only the missing ones, so that a cluster whose topics are made by its owners needs no right to."""
        options = {
            "num_partitions": self._partitions,
            "configs": {"max.message.bytes": str(_MAX_RECORD_BYTES)},
        }
        with closing(self._admin()) as admin:
            for name in {self._prefix + topic for topic in Topic} - set(admin.list_topics()):
                with suppress(TopicAlreadyExistsError):
                    admin.create_topics({name: options}, wait_for_metadata=True)


class KafkaGroupMember:
    def __init__(self, consumer: Any, topic_prefix: str, connection: Mapping[str, Any]) -> None:
        self._consumer = consumer
        self._connection = connection
        self._prefix = topic_prefix
        self._polled: dict[Any, Any] = {}

    def poll(self, seconds: float, most: int = BATCH_SIZE) -> list[Event]:
        with _as_outage(self._connection):
            self._consumer.resume(*self._consumer.paused())
            batches = self._consumer.poll(timeout_ms=seconds * 1000, max_records=most)
        for partition, records in batches.items():
            self._polled[partition] = OffsetAndMetadata(records[-1].offset + 1, "", -1)
        return [
            Event(
                Topic(record.topic.removeprefix(self._prefix)),
                (record.key or b"").decode(errors="replace"),
                record.value or b"",
                (dict(record.headers).get(TRACE_HEADER) or b"").decode(errors="replace"),
            )
            for records in batches.values()
            for record in records
        ]

    def commit(self) -> None:
        # A partition lost in a rebalance is its new owner's to read again.
        owned = self._consumer.assignment()
        offsets = {partition: offset for partition, offset in self._polled.items() if partition in owned}
        self._polled = {}
        if offsets:
            with _as_outage(self._connection):
                self._consumer.commit(offsets, timeout_ms=_TIMEOUT_MS)

    def hold(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with _as_outage(self._connection):
            while (remaining := deadline - time.monotonic()) > 0:
                self._consumer.pause(*self._consumer.assignment())
                # Partitions gained during this poll are not paused yet, so their records are put back.
                for partition, records in self._consumer.poll(timeout_ms=remaining * 1000).items():
                    self._consumer.seek(partition, records[0].offset)

    def excuse(self) -> None:
        """Kafka counts no deaths."""

    def close(self) -> None:
        with suppress(KafkaError):
            self._consumer.close(autocommit=False, timeout_ms=1_000)

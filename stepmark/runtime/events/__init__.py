"""Durable topics, on Kafka or in an SQLite file."""

from stepmark.runtime.events.broker import READERS, Broker, Consumer, Event, Lag, Topic
from stepmark.runtime.settings import Settings

__all__ = ["READERS", "Broker", "Consumer", "Event", "Lag", "Topic", "open_broker"]


def open_broker(settings: Settings) -> Broker:
    """Connects on first use, so that a role can start while the broker is down."""
    if settings.kafka_servers:
        from stepmark.runtime.events.kafka import KafkaBroker
        from stepmark.runtime.events.kafka_access import access_options

        return KafkaBroker(
            settings.kafka_servers,
            settings.kafka_topic_prefix,
            settings.kafka_partitions,
            access_options(settings),
        )
    from stepmark.runtime.events.embedded import EmbeddedBroker

    return EmbeddedBroker(settings.data_path("events.sqlite"))

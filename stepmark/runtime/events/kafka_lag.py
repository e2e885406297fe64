"""How far each consumer group is behind on Kafka."""

from typing import Any

from kafka import TopicPartition
from kafka.admin import OffsetSpec

from stepmark.runtime.events.broker import Lag, Readers


def kafka_lag(admin: Any, prefix: str, readers: Readers) -> list[Lag]:
    groups = sorted({prefix + group for group in readers.values()})
    partitions = [
        TopicPartition(topic["name"], partition["partition_index"])
        for topic in admin.describe_topics([prefix + topic for topic in readers])
        for partition in topic["partitions"]
    ]
    members = {group: len(described["members"]) for group, described in admin.describe_groups(groups).items()}
    committed = admin.list_group_offsets(groups)
    first = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
    end = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.LATEST))

    def behind(partition: Any, group: str) -> int:
        done = committed.get(prefix + group, {}).get(partition)
        # A group with no commit, or one whose events have expired, starts at the oldest that is kept.
        return max(0, int(end[partition].offset - max(first[partition].offset, done.offset if done else 0)))

    return [
        Lag(
            topic,
            group,
            sum(behind(one, group) for one in partitions if one.topic == prefix + topic),
            members.get(prefix + group, 0),
        )
        for topic, group in readers.items()
    ]

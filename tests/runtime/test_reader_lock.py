"""What the embedded broker makes of a process that ended with events in hand."""

import threading
from contextlib import closing

import pytest

from stepmark.runtime.events import Event, Topic, consuming, open_broker
from stepmark.runtime.settings import Settings
from tests.support.processes import eventually


@pytest.fixture
def broker(tmp_path):
    with closing(open_broker(Settings(data_dir=tmp_path))) as broker:
        broker.publish([Event(Topic.PHOTOS, "deadly", b""), Event(Topic.JOBS, "bystander", b"")])
        yield broker


def die(*consumers):
    """As the kernel would: the files close, and nothing is written."""
    for consumer in consumers:
        consumer._lock._file.close()
        consumer._lock._suspects_turn.close()


def test_a_bystander_waits_out_the_later_deaths_and_is_not_blamed_for_them(broker):
    seen = []
    for _ in range(5):
        both = [broker.consumer([topic], topic) for topic in (Topic.PHOTOS, Topic.JOBS)]
        seen.append([[event.deaths for event in consumer.poll(0)] for consumer in both])
        die(*both)
    assert seen == [[[0], [0]], [[1], [1]], [[2], []], [[3], []], [[4], []]]
    with closing(broker.consumer([Topic.JOBS], Topic.JOBS)) as consumer:
        assert [event.deaths for event in consumer.poll(0)] == [2]


def test_work_that_outlasts_a_request_to_stop_is_not_under_suspicion(broker, monkeypatch):
    monkeypatch.setattr(consuming, "_CHECK_IN_SECONDS", 0.01)
    stop, finish, note = threading.Event(), threading.Event(), broker.lock_path("jobs")
    subscription = consuming.Subscription(broker, "jobs", {Topic.JOBS: lambda event: finish.wait()})
    thread = threading.Thread(target=subscription.run, args=[stop])
    thread.start()
    try:
        eventually(lambda: note.exists() and any(note.read_bytes()), what="the event to be in hand")
        stop.set()
        eventually(lambda: not any(note.read_bytes()), what="the event to be excused")
    finally:
        stop.set()
        finish.set()
        thread.join()

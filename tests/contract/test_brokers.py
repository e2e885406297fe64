"""What Kafka and the embedded queue must both do."""

import multiprocessing
import os
import threading
from contextlib import closing, contextmanager

import pytest

from stepmark.errors import BadInputError, OutageError, ServiceDiedError
from stepmark.runtime.events import Event, Topic, open_broker
from stepmark.runtime.events.broker import MAX_EVENT_BYTES
from stepmark.runtime.events.consuming import Subscription
from stepmark.runtime.settings import Settings
from stepmark.v1.events_pb2 import DeadLetter
from tests.support.processes import eventually, free_port


@pytest.fixture(params=["embedded", "kafka"])
def settings(request, settings_for):
    return settings_for(request.param)


@pytest.fixture
def broker(settings):
    with closing(open_broker(settings)) as broker:
        yield broker


def submission(value, key="key"):
    return Event(Topic.SUBMISSIONS, key, value)


def member(broker, group="markers", topic=Topic.SUBMISSIONS):
    return closing(broker.consumer([topic], group))


def take(consumer, count):
    taken = []
    eventually(lambda: taken.extend(consumer.poll(0.2)) or len(taken) >= count, what=f"{count} events")
    return taken


@contextmanager
def subscribed(broker, handle, handle_batch=None):
    stop = threading.Event()
    batches = ({Topic.SUBMISSIONS: handle_batch}, 10) if handle_batch else ()
    subscription = Subscription(broker, "markers", {Topic.SUBMISSIONS: handle}, *batches)
    thread = threading.Thread(target=subscription.run, args=[stop])
    thread.start()
    try:
        yield stop
    finally:
        stop.set()
        thread.join()


def test_events_of_one_key_arrive_whole_and_in_order(broker):
    events = [submission(bytes([number, 0, 255]), key="schlüssel") for number in range(50)]
    broker.publish(events)
    with member(broker) as consumer:
        assert take(consumer, 50) == events


def test_a_consumer_sees_only_its_topics(broker):
    grade = Event(Topic.GRADES, "key", b"grade")
    broker.publish([submission(b"work"), grade])
    with member(broker, topic=Topic.GRADES) as consumer:
        assert take(consumer, 1) == [grade]


def test_what_was_not_committed_comes_again_after_a_restart(broker, settings):
    with member(broker) as consumer:
        broker.publish([submission(b"done")])
        take(consumer, 1)
        consumer.commit()
        broker.publish([submission(b"in hand")])
        take(consumer, 1)
    broker.close()
    with closing(open_broker(settings)) as reopened, member(reopened) as consumer:
        assert take(consumer, 1) == [submission(b"in hand")]


def test_each_group_gets_every_event(broker):
    broker.publish([submission(b"work")])
    for group in ("first", "second"):
        with member(broker, group) as consumer:
            assert take(consumer, 1) == [submission(b"work")]
            consumer.commit()


def test_events_that_arrive_during_a_hold_are_kept_for_later(broker):
    with member(broker) as consumer:
        broker.publish([submission(b"early")])
        consumer.hold(1)
        assert take(consumer, 1) == [submission(b"early")]
        broker.publish([submission(b"late")])
        consumer.hold(0.5)
        assert take(consumer, 1) == [submission(b"late")]


def test_the_largest_event_is_carried_and_a_larger_one_refused(broker):
    largest = submission(b"x" * MAX_EVENT_BYTES)
    broker.publish([largest])
    with pytest.raises(BadInputError, match="limit of 4,000,000 bytes"):
        broker.publish([submission(largest.value + b"x")])
    with member(broker) as consumer:
        assert take(consumer, 1) == [largest]


def test_a_group_loses_nothing_when_a_member_leaves(broker):
    handled = set()
    with subscribed(broker, lambda event: handled.add(event.key)):
        with subscribed(broker, lambda event: handled.add(event.key)):
            broker.publish([submission(b"", str(number)) for number in range(20)])
            eventually(lambda: handled)
        broker.publish([submission(b"", str(number)) for number in range(20, 40)])
        eventually(lambda: len(handled) == 40)
    assert handled == {str(number) for number in range(40)}


def test_a_member_that_is_stopped_finishes_and_commits_what_it_holds_and_takes_no_more(broker):
    held, may_finish = [], threading.Event()
    broker.publish([submission(b"in hand"), submission(b"waiting")])
    with subscribed(broker, lambda event: held.append(event.value) or may_finish.wait()) as stop:
        eventually(lambda: held)
        stop.set()
        may_finish.set()
    assert held == [b"in hand"]
    assert [lag.consumers for lag in broker.lag({Topic.SUBMISSIONS: "markers"})] == [0]
    with member(broker) as consumer:
        assert take(consumer, 1) == [submission(b"waiting")]


def test_a_batch_that_fails_is_taken_apart_and_only_the_event_at_fault_set_aside(broker):
    handled, sizes = [], []

    def handle_batch(events):
        sizes.append(len(events))
        if submission(b"poison") in events:
            raise BadInputError("No such problem.")
        handled.extend(event.value for event in events)

    values = [bytes([number]) for number in range(19)]
    broker.publish([submission(value) for value in (values[0], b"poison", *values[1:])])
    with subscribed(broker, lambda event: handle_batch([event]), handle_batch):
        eventually(lambda: len(handled) == len(values))
    assert (handled, max(sizes)) == (values, 10)
    with member(broker, "auditors", Topic.DEAD_LETTERS) as dead_letters:
        assert [DeadLetter.FromString(one.value).value for one in take(dead_letters, 1)] == [b"poison"]


def test_an_outage_is_waited_out_however_often_it_fails(broker, monkeypatch):
    monkeypatch.setattr("stepmark.runtime.events.consuming.backoff", lambda failures: 0.01)
    tries = []

    def handle(event):
        tries.append(event.value)
        if len(tries) < 10:
            raise OutageError("down")

    broker.publish([submission(b"first"), submission(b"second")])
    with subscribed(broker, handle):
        eventually(lambda: b"second" in tries)
    assert tries == [b"first"] * 10 + [b"second"]


@pytest.mark.parametrize(
    ("error", "reason", "tries"),
    [
        (BadInputError("No such problem."), "No such problem.", 1),
        (KeyError("x = 7"), "Stepmark failed", 4),
        (ServiceDiedError("feedback", "It ended."), "The feedback service ended 4 times", 4),
    ],
)
def test_an_event_that_fails_by_its_content_is_set_aside_and_the_next_handled(broker, error, reason, tries):
    seen = []

    def handle(event):
        seen.append(event.value)
        if event.value == b"poison":
            raise error

    broker.publish([submission(b"poison"), submission(b"fine")])
    with subscribed(broker, handle), member(broker, "auditors", Topic.DEAD_LETTERS) as dead_letters:
        (event,) = take(dead_letters, 1)
        eventually(lambda: b"fine" in seen)
    letter = DeadLetter.FromString(event.value)
    assert (event.key, letter.topic, letter.value) == ("key", "submissions", b"poison")
    assert letter.reason.startswith(reason)
    assert seen == [b"poison"] * tries + [b"fine"]


def consume_until_killed(settings, handled):
    def handle(event):
        if event.value == b"deadly":
            os._exit(1)
        with handled.open("ab") as file:
            file.write(event.value + b" ")
        if event.value == b"last":
            stop.set()

    stop = threading.Event()
    Subscription(open_broker(settings), "markers", {Topic.SUBMISSIONS: handle}, batch_size=10).run(stop)


def test_an_event_that_kills_the_embedded_command_is_set_aside_and_its_neighbours_are_not(tmp_path):
    settings, handled = Settings(data_dir=tmp_path), tmp_path / "handled"
    with closing(open_broker(settings)) as broker:
        broker.publish([submission(value) for value in (b"first", b"deadly", b"last")])
        endings = []
        while 0 not in endings and len(endings) < 10:
            process = multiprocessing.get_context("spawn").Process(
                target=consume_until_killed, args=(settings, handled)
            )
            process.start()
            process.join()
            endings.append(process.exitcode)
        with member(broker, "auditors", Topic.DEAD_LETTERS) as dead_letters:
            assert [DeadLetter.FromString(one.value).value for one in take(dead_letters, 1)] == [b"deadly"]
    assert endings == [1, 1, 1, 1, 1, 0]
    assert set(handled.read_text().split()) == {"first", "last"}


@pytest.mark.parametrize("backend", ["embedded", "kafka"])
def test_an_unreachable_broker_is_an_outage(backend, tmp_path):
    (tmp_path / "events.sqlite").mkdir()
    servers = f"127.0.0.1:{free_port()}" if backend == "kafka" else None
    broker = open_broker(Settings(data_dir=tmp_path, kafka_servers=servers))
    with pytest.raises(OutageError):
        broker.publish([submission(b"work")])
    with pytest.raises(OutageError):
        broker.ping()

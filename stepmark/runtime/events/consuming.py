"""The loop that every consumer runs: handle durably, then commit."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial

import structlog

from stepmark.errors import BadInputError, OutageError, ServiceDiedError, where_raised
from stepmark.runtime.events.broker import ALONE_AFTER_DEATHS, MAX_EVENT_BYTES, Broker, Event, Topic
from stepmark.runtime.logs import about_submission
from stepmark.runtime.metrics import EVENTS_CONSUMED
from stepmark.runtime.retry import backoff, note_failure, repeat
from stepmark.runtime.tracing import span
from stepmark.v1.events_pb2 import DeadLetter

_TRIES_BEFORE_DEAD_LETTER = 4
_POLL_SECONDS = 0.25
_CHECK_IN_SECONDS = 5
_MAX_REASON_CHARACTERS = 1_000
_ONE_SUSPECT = threading.Lock()

log = structlog.get_logger(__name__)


@contextmanager
def processing(event: Event) -> Iterator[None]:
    """Within it, logs, spans and gRPC calls belong to the event."""
    with about_submission(event.key), span(f"process {event.topic}", event.trace, "consumer"):
        yield


@dataclass(frozen=True)
class Subscription:
    """A group's handlers. Each must be idempotent, and returns only once its work is durable.

    `OutageError` is waited out for as long as it lasts. `BadInputError` sends the event to the dead
    letters at once, and any other error does after a few tries. So does an event that keeps killing a
    service or this process, which would otherwise stop all marking for ever.
    """

    broker: Broker
    group: str
    handlers: Mapping[Topic, Callable[[Event], None]]
    batch_handlers: Mapping[Topic, Callable[[Sequence[Event]], None]] = field(default_factory=dict)
    """A quicker way with several events. If it fails, they go to `handlers` one by one."""
    batch_size: int = 1
    """The most that is taken between commits, and so the most to finish when asked to stop."""

    def run(self, stop: threading.Event) -> None:
        repeat(self.group, lambda: self._join(stop), stop, idle_seconds=0)

    def _join(self, stop: threading.Event) -> bool:
        with (
            closing(self.broker.consumer(list(self.handlers), self.group)) as consumer,
            ThreadPoolExecutor(1) as helper,
        ):
            while not stop.is_set():
                if events := consumer.poll(_POLL_SECONDS, self.batch_size):
                    settled = helper.submit(self._settle_all, events, stop)
                    # A member that does not poll holds up a rebalance, and in the end loses its partitions.
                    while wait([settled], _CHECK_IN_SECONDS).not_done:
                        if stop.is_set():
                            consumer.excuse()
                        consumer.hold(_POLL_SECONDS)
                    if settled.result():
                        consumer.commit()
        return True

    def _settle_all(self, events: Sequence[Event], stop: threading.Event) -> bool:
        return all(map(partial(self._settle, stop=stop), self.handle_batches(events)))

    def handle_batches(self, events: Sequence[Event]) -> Sequence[Event]:
        """Returns the events that are still to be handled."""
        for topic, handle_batch in self.batch_handlers.items():
            batch = [event for event in events if event.topic is topic]
            if len(batch) > 1:
                try:
                    handle_batch(batch)
                except Exception as error:  # noqa: BLE001 - one by one, the event at fault meets it again
                    log.info("batch taken apart", topic=topic, error=where_raised(error))
                else:
                    EVENTS_CONSUMED.labels(topic, "handled").inc(len(batch))
                    events = [event for event in events if event.topic is not topic]
        return events

    def _settle(self, event: Event, stop: threading.Event) -> bool:
        """False if it failed and there is no time to try again."""
        failures = faults = 0
        deaths = Counter({"Stepmark": event.deaths})
        while True:
            try:
                ((victim, times),) = deaths.most_common(1)
                if times >= _TRIES_BEFORE_DEAD_LETTER:
                    reason = f"The {victim} service ended {times} times while it worked on this."
                    self._set_aside(event, reason, cause=reason)
                else:
                    with _ONE_SUSPECT if times >= ALONE_AFTER_DEATHS else nullcontext():
                        self.handle(event, last_try=faults + 1 >= _TRIES_BEFORE_DEAD_LETTER)
            except Exception as error:  # noqa: BLE001 - counted, and the last try sets the event aside
                failures += 1
                faults += not isinstance(error, OutageError)
                if isinstance(error, ServiceDiedError):
                    deaths[error.service] += 1
                with about_submission(event.key):
                    note_failure(self.group, error)
                if stop.wait(backoff(failures)):
                    return False
            else:
                return True

    def handle(self, event: Event, last_try: bool) -> None:
        """Returns once the event is either handled or set aside."""
        try:
            with processing(event):
                self.handlers[event.topic](event)
        except OutageError:
            raise
        except BadInputError as error:
            self._set_aside(event, str(error), where_raised(error))
        except Exception as error:
            if not last_try:
                raise
            self._set_aside(event, "Stepmark failed while marking it.", where_raised(error))
        else:
            EVENTS_CONSUMED.labels(event.topic, "handled").inc()

    def _set_aside(self, event: Event, reason: str, cause: str) -> None:
        """The `reason` may quote a student, so only the `cause` is logged."""
        # A dead letter that fails is in the right topic already.
        if event.topic is not Topic.DEAD_LETTERS:
            room = MAX_EVENT_BYTES - 8 * _MAX_REASON_CHARACTERS
            letter = DeadLetter(
                topic=event.topic, value=event.value[:room], reason=reason[:_MAX_REASON_CHARACTERS]
            )
            self.broker.publish(
                [Event(Topic.DEAD_LETTERS, event.key, letter.SerializeToString(), event.trace)]
            )
        EVENTS_CONSUMED.labels(event.topic, "dead_letter").inc()
        with about_submission(event.key):
            log.error("event set aside", topic=event.topic, error=cause)

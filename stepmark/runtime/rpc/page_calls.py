"""Bounds the calls that pages wait for. A hung service must not take all of the web role's threads."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from stepmark.errors import OutageError

_QUEUE_SECONDS = 0.05


class PageCalls:
    def __init__(self, service: str, at_once: int) -> None:
        self._service = service
        self._free = BoundedSemaphore(at_once)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._free.acquire(timeout=_QUEUE_SECONDS):
            raise OutageError(f"The {self._service} service is too busy.")
        try:
            yield
        finally:
            self._free.release()

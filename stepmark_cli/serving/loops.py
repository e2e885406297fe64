"""Runs a role's loop on a thread of its own."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from stepmark.errors import OutageError


@contextmanager
def looping(loop: Callable[[threading.Event], None], stop: threading.Event) -> Iterator[None]:
    died = threading.Event()

    def run() -> None:
        try:
            loop(stop)
        finally:
            # Better that the whole process ends and is restarted than that it seems well without this role.
            if not stop.is_set():
                died.set()
                stop.set()

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
    if died.is_set():
        raise OutageError("A role ended unexpectedly; the log says where.")

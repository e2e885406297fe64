"""A thread for each platform that has work waiting, so that a slow school delays no other."""

import threading
from collections.abc import Callable, Iterable

from stepmark.runtime.retry import backoff, note_failure


class Lanes:
    def __init__(self, role: str, work: Callable[[int, threading.Event], None]) -> None:
        self._role = role
        self._work = work
        self._threads: dict[int, threading.Thread] = {}

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads.values())

    def start(self, platform_ids: Iterable[int], stop: threading.Event) -> None:
        """Leaves alone the platforms that are already being worked on."""
        self._threads = {key: thread for key, thread in self._threads.items() if thread.is_alive()}
        for platform_id in set(platform_ids) - self._threads.keys():
            thread = threading.Thread(target=self._run, args=(platform_id, stop), daemon=True)
            self._threads[platform_id] = thread
            thread.start()

    def join(self) -> None:
        for thread in self._threads.values():
            thread.join()

    def _run(self, platform_id: int, stop: threading.Event) -> None:
        try:
            self._work(platform_id, stop)
        except Exception as error:  # noqa: BLE001 - the next round starts the lane again
            note_failure(self._role, error)
            stop.wait(backoff(5))

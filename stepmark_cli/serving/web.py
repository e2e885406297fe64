"""Runs the web role under gunicorn, in its own process: gunicorn forks, which gRPC does not survive."""

import math
import multiprocessing
import os
import re
import select
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.workers.gthread import ThreadWorker

from stepmark.runtime.logs import configure_logs
from stepmark.runtime.settings import Settings
from stepmark.runtime.tracing import stop_tracing
from stepmark_cli.serving.garbage import collect_less

_THREADS = 16


@contextmanager
def web_server(
    listener: socket.socket, settings: Settings, make_app: Callable[[], Any]
) -> Iterator[BaseProcess]:
    """`make_app` must be picklable. It is called in each worker."""
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(listener, settings, make_app))
    process.start()
    # With this copy open, connections would still queue up while the workers drain, and then be dropped.
    listener.close()
    try:
        yield process
    finally:
        process.terminate()
        process.join()


class _Gunicorn(BaseApplication):
    def __init__(self, options: dict[str, Any], make_app: Callable[[], Any]) -> None:
        self._options = options
        self.load = make_app
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)


class _DrainingWorker(ThreadWorker):
    def set_accept_enabled(self, enabled: bool) -> None:
        """On stopping, takes the queued connections and refuses more, so that a proxy tries elsewhere."""
        super().set_accept_enabled(enabled)
        while not self.alive and self.sockets:
            listener = self.sockets.pop()
            while select.select([listener], [], [], 0)[0]:
                self.accept(listener)
            listener.close()


def _run(listener: socket.socket, settings: Settings, make_app: Callable[[], Any]) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": settings.web_workers,
        "worker_class": _DrainingWorker,
        "threads": _THREADS,
        "graceful_timeout": math.ceil(settings.drain_seconds),
        "control_socket_disable": True,
        # Registration tokens and message hints make for long addresses.
        "limit_request_line": 8190,
        "loglevel": "warning",
        "post_worker_init": lambda _worker: collect_less(),
        "worker_exit": lambda _arbiter, _worker: stop_tracing(),
        "on_starting": lambda arbiter: _log_as_json(arbiter.log.error_log, settings),
    }
    _Gunicorn(options, make_app).run()


def _log_as_json(logger: Any, settings: Settings) -> None:
    configure_logs(settings.log_level)
    logger.handlers, logger.propagate = [], True
    # Its complaints about a request quote the path, which holds a sign-in's token.
    logger.addFilter(lambda record: not re.search("/[sp]/", record.getMessage()))


def _end_with_parent() -> None:
    """A `kill -9` of the command must not leave its port taken."""
    if parent := multiprocessing.parent_process():
        # `join` would import a module, and a worker forked meanwhile would wait for its lock for ever.
        wait([parent.sentinel])
        os.kill(os.getpid(), signal.SIGQUIT)

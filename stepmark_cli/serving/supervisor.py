"""Runs a set of roles until a signal stops them."""

import signal
import socket
import threading
from collections.abc import Callable, Iterator, Set
from contextlib import ExitStack, contextmanager
from typing import Any

import structlog
from flask import Flask
from werkzeug.serving import make_server

from stepmark.errors import OutageError
from stepmark.runtime.health import health_routes
from stepmark.runtime.logs import configure_logs
from stepmark.runtime.retry import backoff, note_failure
from stepmark.runtime.settings import Settings
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.parts import Parts, needs
from stepmark_cli.serving.roles import running
from stepmark_cli.serving.web import web_server

log = structlog.get_logger(__name__)


def supervise(
    settings: Settings, roles: Set[Role], listener: socket.socket, make_site: Callable[[], Any]
) -> None:
    configure_logs(settings.log_level)
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # From another thread, since this one may be holding the event's lock.
        signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
    parts = Parts(settings)
    if "database" in needs(roles):
        _migrate_when_possible(parts, listener, stop)
    if stop.is_set():
        return
    with ExitStack() as started:
        # Each starts after what it calls, and so stops before it.
        for role in reversed(Role):
            if role in roles and role is not Role.WEB:
                started.enter_context(running(role, parts, stop))
        web = started.enter_context(web_server(listener, settings, make_site)) if Role.WEB in roles else None
        if web is None:
            started.enter_context(_health_server(listener, parts, roles))
        log.info("serving", roles=[role for role in Role if role in roles], port=listener.getsockname()[1])
        while not stop.wait(0.5):
            # Ctrl-C reaches the web server too, which may be the quicker to obey.
            if web and not web.is_alive() and not stop.wait(0.5):
                raise OutageError(f"The web server ended with status {web.exitcode}.")
    log.info("stopped")


def _migrate_when_possible(parts: Parts, listener: socket.socket, stop: threading.Event) -> None:
    """While the database is down, the process is alive but not ready."""
    failures = 0
    with ExitStack() as waiting:
        while not stop.is_set():
            try:
                parts.database.migrate()
            except OutageError as error:
                failures += 1
                note_failure("migration", error)
                if failures == 1:
                    waiting.enter_context(_health_server(listener, parts, {Role.WEB}))
                stop.wait(backoff(failures))
            else:
                return


@contextmanager
def _health_server(listener: socket.socket, parts: Parts, roles: Set[Role]) -> Iterator[None]:
    app = Flask(__name__, static_folder=None)
    app.register_blueprint(health_routes(parts.probes(roles), vital=needs(roles)))
    host, port = listener.getsockname()[:2]
    server = make_server(host, port, app, threaded=True, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()

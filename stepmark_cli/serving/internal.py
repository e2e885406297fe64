"""The internal port: health, metrics and the status page, which the public must never reach."""

import socket
import threading
from collections.abc import Iterator, Set
from contextlib import ExitStack, contextmanager

from flask import Flask, Response
from prometheus_client import CONTENT_TYPE_LATEST
from werkzeug.serving import make_server

from stepmark.errors import BadInputError
from stepmark.runtime.health import health_routes
from stepmark.runtime.metrics import exposition
from stepmark.runtime.settings import PREFIX, Settings
from stepmark_cli.serving.names import GATEWAY, Role
from stepmark_cli.serving.parts import Parts, needs
from stepmark_cli.serving.ports import listen
from stepmark_cli.serving.zeroes import start_at_zero

_WEB_INTERNAL_PORT = 8010


def service_name(roles: Set[Role]) -> str:
    """What traces call this process."""
    return f"stepmark-{next(iter(roles))}" if len(roles) == 1 else "stepmark"


@contextmanager
def internal_server(listener: socket.socket, parts: Parts, roles: Set[Role]) -> Iterator[None]:
    """On the command's own `listener`, unless the web role has that for the public."""
    start_at_zero(parts.settings, roles)
    with ExitStack() as started:
        if Role.WEB in roles:
            listener = started.enter_context(_second_listener(parts.settings))
        if roles & GATEWAY:
            from stepmark_cli.serving.watching import watching

            started.enter_context(watching(parts, roles))
        host, port = listener.getsockname()[:2]
        server = make_server(host, port, internal_app(parts, roles), threaded=True, fd=listener.fileno())
        started.callback(server.server_close)
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        started.callback(server.shutdown)
        yield


def internal_app(parts: Parts, roles: Set[Role]) -> Flask:
    if Role.SCHEDULER in roles:
        from stepmark_cli.serving.watching import overview

        app, collectors = overview(parts)
    else:
        app, collectors = Flask(__name__, static_folder=None), []
    # With only the database up, the web role can still accept work.
    vital = needs({Role.WEB} if Role.WEB in roles else roles)
    app.register_blueprint(
        health_routes(
            parts.probes(roles), vital, lambda: parts.started.is_set() and not parts.stopping.is_set()
        )
    )
    app.add_url_rule(
        "/metrics", "metrics", lambda: Response(exposition(*collectors), content_type=CONTENT_TYPE_LATEST)
    )
    return app


def _second_listener(settings: Settings) -> socket.socket:
    try:
        return listen(settings.internal_host, settings.internal_port or _WEB_INTERNAL_PORT)
    except BadInputError as error:
        raise BadInputError(str(error).replace("--port", f"{PREFIX}INTERNAL_PORT")) from None

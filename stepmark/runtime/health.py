"""`/healthz`, `/readyz` and `/metrics`, which every role answers."""

import json
import time
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from threading import Lock, Thread
from typing import TypeAlias

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST

from stepmark.errors import OutageError
from stepmark.runtime.metrics import exposition

_GLANCE_SECONDS = 0.05
_FRESH_SECONDS = 2

Probe: TypeAlias = Callable[[], None]
"""Raises `OutageError` while its dependency is down."""


def health_routes(probes: Mapping[str, Probe], vital: Collection[str]) -> Blueprint:
    """Every probe is reported; the process is ready while the `vital` ones are up."""
    routes = Blueprint("health", __name__)
    others = {name: _Watched(probe) for name, probe in probes.items() if name not in vital}

    @routes.get("/healthz")
    def alive() -> dict[str, bool]:
        return {"alive": True}

    @routes.get("/readyz")
    def ready() -> Response:
        with ThreadPoolExecutor() as pool:
            states = dict(zip(vital, pool.map(_state, [probes[name] for name in vital]), strict=True))
        states |= {name: watched.state() for name, watched in others.items()}
        all_up = all(states[name] == "up" for name in vital)
        body = json.dumps({"ready": all_up, "checks": states})
        return Response(body, 200 if all_up else 503, mimetype="application/json")

    @routes.get("/metrics")
    def metrics() -> Response:
        # The public arrive through the reverse proxy; Prometheus comes straight to the port.
        if "X-Forwarded-For" in request.headers or "Forwarded" in request.headers:
            abort(404)
        return Response(exposition(), content_type=CONTENT_TYPE_LATEST)

    return routes


class _Watched:
    """A probe that nobody waits for, since a load balancer would take its slowness for ours."""

    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._state = "unknown"
        self._looking = Lock()

    def state(self) -> str:
        if self._looking.acquire(blocking=False):
            look = Thread(target=self._look, daemon=True)
            look.start()
            look.join(_GLANCE_SECONDS)
        return self._state

    def _look(self) -> None:
        try:
            self._state = _state(self._probe)
            time.sleep(_FRESH_SECONDS)
        finally:
            self._looking.release()


def _state(probe: Probe) -> str:
    try:
        probe()
    except OutageError:
        return "down"
    return "up"

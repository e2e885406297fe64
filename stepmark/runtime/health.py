"""`/healthz`, `/readyz` and `/metrics`, which every role answers."""

import json
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from flask import Blueprint, Response, abort, request
from prometheus_client import CONTENT_TYPE_LATEST

from stepmark.errors import OutageError
from stepmark.runtime.metrics import exposition

Probe: TypeAlias = Callable[[], None]
"""Raises `OutageError` while its dependency is down."""


def health_routes(probes: Mapping[str, Probe], vital: Collection[str]) -> Blueprint:
    """Every probe is reported; the process is ready while the `vital` ones are up."""
    routes = Blueprint("health", __name__)

    @routes.get("/healthz")
    def alive() -> dict[str, bool]:
        return {"alive": True}

    @routes.get("/readyz")
    def ready() -> Response:
        with ThreadPoolExecutor() as pool:
            states = dict(zip(probes, pool.map(_state, probes.values()), strict=True))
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


def _state(probe: Probe) -> str:
    try:
        probe()
    except OutageError:
        return "down"
    return "up"

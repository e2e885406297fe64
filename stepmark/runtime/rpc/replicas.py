"""Spreads calls over the replicas of one service."""

import time
from collections.abc import Callable
from itertools import count
from threading import Lock
from typing import Any

import grpc

from stepmark.runtime.rpc.security import Security

MESSAGE_LIMITS = [("grpc.max_receive_message_length", 16_000_000)]
KEEPALIVE_MS = 20_000
ANSWERED = ("x-answered", "1")
"""Sent with a failure that the service itself reports, which another replica would only repeat."""

# gRPC may choose a replica again in the moment after its death.
_PAUSE_SECONDS = (0.02, 0.2)
_AFRESH_SECONDS = 5
# How gRPC begins its report on a connection that ended under a call. One never made "failed to connect".
_CUT_OFF = ("Socket closed", "recvmsg:", "Stream removed")
_OPTIONS = [
    *MESSAGE_LIMITS,
    ("grpc.lb_policy_name", "round_robin"),
    # By default a service that comes back is not noticed for up to two minutes.
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.dns_min_time_between_resolutions_ms", 1_000),
    # A machine that vanishes closes no connection, and a call to a model may wait for an hour.
    ("grpc.keepalive_time_ms", KEEPALIVE_MS),
    ("grpc.keepalive_timeout_ms", KEEPALIVE_MS),
    ("grpc.http2.ping_timeout_ms", KEEPALIVE_MS),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.enable_http_proxy", 0),
]


def was_answered(error: grpc.RpcError) -> bool:
    trailers: Any = error.trailing_metadata()
    return ANSWERED in (trailers or ())


def was_cut_off(error: grpc.RpcError) -> bool:
    return not was_answered(error) and (error.details() or "").startswith(_CUT_OFF)


class Replicas:
    """Serves a stub as its channel. Addresses take turns here; gRPC does the same for the hosts of a name."""

    def __init__(self, addresses: str, security: Security | None) -> None:
        self._addresses = [address.strip() for address in addresses.split(",") if address.strip()]
        self._security = security
        self._lock = Lock()
        self._channels: list[grpc.Channel] = []
        self._opened_with: object = None
        self._opened_at = 0.0

    def unary_unary(self, path: str, **coding: Any) -> Callable[..., Any]:
        turns = count()

        def call(request: object, **options: Any) -> Any:
            channels, turn = self._current(), next(turns)
            pauses = [*[0] * (len(channels) - 1), *_PAUSE_SECONDS]
            cut_off = None
            # A service keeps nothing between calls, so one whose replica died can be made again.
            while True:
                try:
                    return channels[turn % len(channels)].unary_unary(path, **coding)(request, **options)
                except grpc.RpcError as error:
                    if error.code() is not grpc.StatusCode.UNAVAILABLE or was_answered(error):
                        raise
                    if was_cut_off(error):
                        cut_off = error
                    if not pauses:
                        self._start_afresh()
                        raise cut_off or error from None
                time.sleep(pauses.pop(0))
                turn += 1

        return call

    def _current(self) -> list[grpc.Channel]:
        with self._lock:
            certificates = self._security and self._security.contents()
            if not self._channels or certificates != self._opened_with:
                # The old channels close by themselves once their last calls end.
                self._channels, self._opened_with = list(map(self._open, self._addresses)), certificates
                self._opened_at = time.monotonic()
            return self._channels

    def _start_afresh(self) -> None:
        """A name has no hosts while no replica is ready, and gRPC may wait two minutes to ask again."""
        with self._lock:
            if time.monotonic() - self._opened_at > _AFRESH_SECONDS:
                self._channels = []

    def _open(self, address: str) -> grpc.Channel:
        if self._security:
            return grpc.secure_channel(address, self._security.for_caller(), _OPTIONS)
        return grpc.insecure_channel(address, _OPTIONS)

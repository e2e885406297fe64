"""A connection to one service."""

from typing import Any, TypeVar

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.logs import current_submission

Response = TypeVar("Response")

SUBMISSION_HEADER = "x-submission-id"
MESSAGE_LIMITS = [("grpc.max_receive_message_length", 16_000_000)]

_OPTIONS = [
    *MESSAGE_LIMITS,
    ("grpc.lb_policy_name", "round_robin"),
    # By default a service that comes back is not noticed for up to two minutes.
    ("grpc.initial_reconnect_backoff_ms", 200),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.enable_http_proxy", 0),
]
# Only these say something about the request; any other status is the service's trouble.
_FAULTS = (grpc.StatusCode.INTERNAL, grpc.StatusCode.RESOURCE_EXHAUSTED)


class Connection:
    def __init__(self, name: str, address: str) -> None:
        self._name = name
        self._address = address
        self.channel = grpc.insecure_channel(address, options=_OPTIONS)

    def call(
        self, method: "grpc.UnaryUnaryMultiCallable[Any, Response]", request: object, seconds: float
    ) -> Response:
        submission_id = current_submission()
        sendable = submission_id.isascii() and submission_id.isprintable()
        metadata = ((SUBMISSION_HEADER, submission_id[:100]),) if sendable else ()
        try:
            return method(request, timeout=seconds, metadata=metadata)
        except grpc.RpcError as error:
            code = error.code()
            if code is grpc.StatusCode.INVALID_ARGUMENT:
                raise BadInputError(error.details()) from None
            if code in _FAULTS:
                raise
            raise OutageError(f"The {self._name} service at {self._address} gave {code.name}.") from error

    def ping(self) -> None:
        check = health_pb2_grpc.HealthStub(self.channel).Check  # type: ignore[attr-defined]
        if (
            self.call(check, health_pb2.HealthCheckRequest(), 2).status
            != health_pb2.HealthCheckResponse.SERVING
        ):
            raise OutageError(f"The {self._name} service at {self._address} is shutting down.")

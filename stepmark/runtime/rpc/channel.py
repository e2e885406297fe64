"""A connection to one service."""

from typing import Any, TypeVar, cast

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from stepmark.errors import BadInputError, OutageError, ServiceDiedError
from stepmark.runtime.logs import current_submission
from stepmark.runtime.rpc.replicas import Replicas, was_answered, was_cut_off
from stepmark.runtime.rpc.security import Security
from stepmark.runtime.tracing import TRACE_HEADER, current_trace

Response = TypeVar("Response")

SUBMISSION_HEADER = "x-submission-id"

# Only these say something about the request; any other status is the service's trouble.
_FAULTS = (grpc.StatusCode.INTERNAL, grpc.StatusCode.RESOURCE_EXHAUSTED)
# Under TLS 1.3 a refused certificate looks like any other end of a connection.
_HUNG_UP = (
    "ended the connection. Unless it has just stopped, it has another STEPMARK_GRPC_SECURITY, "
    "or does not accept our STEPMARK_GRPC_CERTIFICATE_FILE"
)
_CAUSES = {
    "errors resolving": "cannot be found by that name",
    "Connection refused": "is not listening",
    "certificate has expired": "has a certificate that has expired",
    "CERTIFICATE_VERIFY_FAILED": "has a certificate that STEPMARK_GRPC_CA_FILE does not vouch for",
    "Hostname Verification": "has a certificate for another name",
    "WRONG_VERSION_NUMBER": "does not use TLS; give it the same STEPMARK_GRPC_SECURITY",
    **dict.fromkeys(("Socket closed", "Connection reset", "Broken pipe", "ALERT"), _HUNG_UP),
}


class Connection:
    def __init__(self, name: str, address: str, security: Security | None = None) -> None:
        """`address` may list several replicas, separated by commas."""
        self._name = name
        self._address = address
        self.channel = cast("grpc.Channel", Replicas(address, security))
        self._check = self.channel.unary_unary(
            "/grpc.health.v1.Health/Check",
            request_serializer=HealthCheckRequest.SerializeToString,
            response_deserializer=HealthCheckResponse.FromString,
        )

    def call(
        self, method: "grpc.UnaryUnaryMultiCallable[Any, Response]", request: object, seconds: float
    ) -> Response:
        submission_id = current_submission()
        sendable = submission_id.isascii() and submission_id.isprintable()
        headers = {SUBMISSION_HEADER: submission_id[:100] if sendable else "", TRACE_HEADER: current_trace()}
        metadata = tuple((name, value) for name, value in headers.items() if value)
        try:
            return method(request, timeout=seconds, metadata=metadata)
        except grpc.RpcError as error:
            code = error.code()
            if code is grpc.StatusCode.INVALID_ARGUMENT:
                raise BadInputError(error.details()) from None
            if code in _FAULTS:
                raise
            service = f"The {self._name} service at {self._address}"
            if was_cut_off(error):
                raise ServiceDiedError(self._name, f"{service} ended in the middle of a call.") from error
            raise OutageError(f"{service} {_trouble(error)}") from error

    def ping(self) -> None:
        if self.call(self._check, HealthCheckRequest(), 2).status != HealthCheckResponse.SERVING:
            raise OutageError(f"The {self._name} service at {self._address} is shutting down.")


def _trouble(error: grpc.RpcError) -> str:
    said = error.details() or ""
    if was_answered(error):
        return f"says: {said}"
    for sign, cause in _CAUSES.items():
        if sign in said:
            return f"{cause}."
    return f"gave {error.code().name}: {said.rpartition('last error: ')[2]}."

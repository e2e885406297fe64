"""The proof-check service, as a gRPC client."""

from collections.abc import Sequence

from stepmark.marking.checks import Check, Line, Preview
from stepmark.problems.faults import Validation
from stepmark.problems.types import Problem
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.page_calls import PageCalls
from stepmark.runtime.wire import decode, encode, encode_problem
from stepmark.v1.proof_check_pb2 import CheckRequest, HintRequest, PreviewRequest, ValidateRequest
from stepmark.v1.proof_check_pb2_grpc import ProofCheckServiceStub
from stepmark.wording import Message

_QUICK_SECONDS = 15
# Longer than the guard lets all of an answer's tries run, so that a hard answer is never taken for an outage.
_CHECK_SECONDS = 600
_VALIDATE_SECONDS = 60
_PAGE_CALLS_AT_ONCE = 6


class ProofCheckClient:
    def __init__(self, connection: Connection) -> None:
        self._call = connection.call
        self._stub = ProofCheckServiceStub(connection.channel)
        self._page_calls = PageCalls("proof-check", _PAGE_CALLS_AT_ONCE)

    def check(self, problem: Problem, lines: Sequence[Line]) -> Check:
        request = CheckRequest(problem=encode_problem(problem), lines=encode(lines))
        return decode(Check, self._call(self._stub.Check, request, _CHECK_SECONDS).check)

    def preview(self, problem: Problem, lines: Sequence[Line]) -> Preview:
        request = PreviewRequest(problem=encode_problem(problem), lines=encode(lines))
        with self._page_calls.turn():
            return decode(Preview, self._call(self._stub.Preview, request, _QUICK_SECONDS).preview)

    def validate(self, problem: Problem) -> Validation:
        request = ValidateRequest(problem=encode_problem(problem))
        return decode(Validation, self._call(self._stub.Validate, request, _VALIDATE_SECONDS).validation)

    def hint(self, problem: Problem, lines: Sequence[Line]) -> tuple[Message, ...]:
        request = HintRequest(problem=encode_problem(problem), lines=encode(lines))
        with self._page_calls.turn():
            reply = self._call(self._stub.Hint, request, _QUICK_SECONDS)
        return tuple(decode(Message, one) for one in reply.hint)

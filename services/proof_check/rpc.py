"""The gRPC face of proof-check."""

import grpc

from stepmark.marking.checks import Line, ProofCheck
from stepmark.problems.types import Problem
from stepmark.runtime.wire import decode, decode_problem, encode
from stepmark.v1 import proof_check_pb2 as protos
from stepmark.v1 import proof_check_pb2_grpc as stubs


class ProofCheckServicer(stubs.ProofCheckServiceServicer):
    def __init__(self, stage: ProofCheck) -> None:
        self._stage = stage

    def register(self, server: grpc.Server) -> None:
        stubs.add_ProofCheckServiceServicer_to_server(self, server)

    def Check(self, request: protos.CheckRequest, _context: grpc.ServicerContext) -> protos.CheckResponse:
        return protos.CheckResponse(check=encode(self._stage.check(*_work(request))))

    def Preview(
        self, request: protos.PreviewRequest, _context: grpc.ServicerContext
    ) -> protos.PreviewResponse:
        return protos.PreviewResponse(preview=encode(self._stage.preview(*_work(request))))

    def Validate(
        self, request: protos.ValidateRequest, _context: grpc.ServicerContext
    ) -> protos.ValidateResponse:
        validation = self._stage.validate(decode_problem(request.problem.json))
        return protos.ValidateResponse(validation=encode(validation))

    def Hint(self, request: protos.HintRequest, _context: grpc.ServicerContext) -> protos.HintResponse:
        return protos.HintResponse(hint=encode(self._stage.hint(*_work(request))))


def _work(
    request: protos.CheckRequest | protos.PreviewRequest | protos.HintRequest,
) -> tuple[Problem, list[Line]]:
    return decode_problem(request.problem.json), [decode(Line, line) for line in request.lines]

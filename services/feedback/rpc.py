"""The gRPC face of feedback."""

import grpc

from stepmark.marking.checks import Check
from stepmark.marking.marks import Marks
from stepmark.marking.stages import FeedbackWriting
from stepmark.runtime.wire import decode, decode_problem, encode
from stepmark.v1 import feedback_pb2_grpc as stubs
from stepmark.v1.feedback_pb2 import ComposeRequest, ComposeResponse


class FeedbackServicer(stubs.FeedbackServiceServicer):
    def __init__(self, stage: FeedbackWriting) -> None:
        self._stage = stage

    def register(self, server: grpc.Server) -> None:
        stubs.add_FeedbackServiceServicer_to_server(self, server)

    def Compose(self, request: ComposeRequest, _context: grpc.ServicerContext) -> ComposeResponse:
        problem = decode_problem(request.problem.json)
        feedback = self._stage.compose(problem, decode(Check, request.check), decode(Marks, request.marks))
        return ComposeResponse(feedback=encode(feedback))

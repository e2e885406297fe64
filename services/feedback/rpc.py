"""The gRPC face of feedback."""

import grpc

from services.feedback.service import FeedbackService
from stepmark.marking.checks import Check, Span
from stepmark.marking.marks import Marks
from stepmark.marking.mining import MarkedProgram, MarkedStep
from stepmark.runtime.wire import decode, decode_problem, encode
from stepmark.v1 import feedback_pb2 as protos
from stepmark.v1 import feedback_pb2_grpc as stubs


class FeedbackServicer(stubs.FeedbackServiceServicer):
    def __init__(self, stage: FeedbackService) -> None:
        self._stage = stage

    def register(self, server: grpc.Server) -> None:
        stubs.add_FeedbackServiceServicer_to_server(self, server)

    def Compose(
        self, request: protos.ComposeRequest, _context: grpc.ServicerContext
    ) -> protos.ComposeResponse:
        problem = decode_problem(request.problem.json)
        feedback = self._stage.compose(problem, decode(Check, request.check), decode(Marks, request.marks))
        return protos.ComposeResponse(feedback=encode(feedback))

    def MinePrograms(
        self, request: protos.MineProgramsRequest, _context: grpc.ServicerContext
    ) -> protos.MineProgramsResponse:
        programs = [decode(MarkedProgram, program) for program in request.programs]
        return protos.MineProgramsResponse(mined=encode(self._stage.mine_programs(programs)))

    def TryRule(
        self, request: protos.TryRuleRequest, _context: grpc.ServicerContext
    ) -> protos.TryRuleResponse:
        programs = [decode(MarkedProgram, program) for program in request.programs]
        return protos.TryRuleResponse(
            rule=encode(self._stage.try_rule(programs, request.present, request.absent))
        )

    def MakePattern(
        self, request: protos.MakePatternRequest, _context: grpc.ServicerContext
    ) -> protos.MakePatternResponse:
        term = self._stage.make_pattern(request.code, decode(Span, request.selection))
        return protos.MakePatternResponse(term=encode(term))

    def MineSteps(
        self, request: protos.MineStepsRequest, _context: grpc.ServicerContext
    ) -> protos.MineStepsResponse:
        steps = [decode(MarkedStep, step) for step in request.steps]
        return protos.MineStepsResponse(mistakes=encode(self._stage.mine_steps(steps)))

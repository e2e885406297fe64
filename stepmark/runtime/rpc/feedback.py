"""The feedback service, as a gRPC client."""

from collections.abc import Sequence

from stepmark.marking.checks import Check, Span
from stepmark.marking.grade import Feedback
from stepmark.marking.marks import Marks
from stepmark.marking.mining import (
    MarkedProgram,
    MarkedStep,
    MinedPrograms,
    ProgramRule,
    RecurringMistake,
    Term,
    check_size,
)
from stepmark.problems.types import Problem
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.wire import decode, encode, encode_problem
from stepmark.v1 import feedback_pb2 as protos
from stepmark.v1.feedback_pb2_grpc import FeedbackServiceStub

_QUICK_SECONDS = 15
_MINING_SECONDS = 300


class FeedbackClient:
    def __init__(self, connection: Connection) -> None:
        self._call = connection.call
        self._stub = FeedbackServiceStub(connection.channel)

    def compose(self, problem: Problem, check: Check, marks: Marks) -> Feedback:
        request = protos.ComposeRequest(
            problem=encode_problem(problem), check=encode(check), marks=encode(marks)
        )
        return decode(Feedback, self._call(self._stub.Compose, request, _QUICK_SECONDS).feedback)

    def mine_programs(self, programs: Sequence[MarkedProgram]) -> MinedPrograms:
        check_size([program.code for program in programs])
        request = protos.MineProgramsRequest(programs=encode(programs))
        return decode(MinedPrograms, self._call(self._stub.MinePrograms, request, _MINING_SECONDS).mined)

    def try_rule(
        self, programs: Sequence[MarkedProgram], present: Sequence[str], absent: Sequence[str] = ()
    ) -> ProgramRule:
        check_size([program.code for program in programs])
        request = protos.TryRuleRequest(programs=encode(programs), present=present, absent=absent)
        return decode(ProgramRule, self._call(self._stub.TryRule, request, _MINING_SECONDS).rule)

    def make_pattern(self, code: str, selection: Span) -> Term:
        request = protos.MakePatternRequest(code=code, selection=encode(selection))
        return decode(Term, self._call(self._stub.MakePattern, request, _QUICK_SECONDS).term)

    def mine_steps(self, steps: Sequence[MarkedStep]) -> tuple[RecurringMistake, ...]:
        check_size([step.before + step.after for step in steps])
        reply = self._call(
            self._stub.MineSteps, protos.MineStepsRequest(steps=encode(steps)), _MINING_SECONDS
        )
        return tuple(decode(RecurringMistake, mistake) for mistake in reply.mistakes)

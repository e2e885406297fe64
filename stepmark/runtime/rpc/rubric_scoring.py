"""The rubric-scoring service, as a gRPC client."""

from collections.abc import Sequence

from stepmark.marking.checks import Check
from stepmark.marking.learning import LearningPlan
from stepmark.marking.marks import Marks
from stepmark.marking.rubrics import Rubric
from stepmark.problems.types import Problem
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.wire import decode, encode, encode_problem
from stepmark.v1.rubric_scoring_pb2 import DeriveRubricRequest, PlanLearningRequest, ScoreRequest
from stepmark.v1.rubric_scoring_pb2_grpc import RubricScoringServiceStub

_MODEL_SECONDS = 3600


class RubricScoringClient:
    def __init__(self, connection: Connection) -> None:
        self._call = connection.call
        self._stub = RubricScoringServiceStub(connection.channel)

    def score(self, problem: Problem, check: Check, pages: Sequence[str] = ()) -> Marks:
        request = ScoreRequest(problem=encode_problem(problem), check=encode(check), pages=pages)
        return decode(Marks, self._call(self._stub.Score, request, _MODEL_SECONDS).marks)

    def derive_rubric(self, problem: Problem) -> Rubric:
        request = DeriveRubricRequest(problem=encode_problem(problem))
        return decode(Rubric, self._call(self._stub.DeriveRubric, request, _MODEL_SECONDS).rubric)

    def plan_learning(self, problem: Problem, unmarked: Sequence[str]) -> LearningPlan:
        request = PlanLearningRequest(problem=encode_problem(problem), unmarked=unmarked)
        return decode(LearningPlan, self._call(self._stub.PlanLearning, request, _MODEL_SECONDS).plan)

"""The four stages, as gRPC clients."""

from stepmark.marking.stages import Stages
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.feedback import FeedbackClient
from stepmark.runtime.rpc.proof_check import ProofCheckClient
from stepmark.runtime.rpc.rubric_scoring import RubricScoringClient
from stepmark.runtime.rpc.security import Security
from stepmark.runtime.rpc.transcription import TranscriptionClient
from stepmark.runtime.settings import Settings


def connect_services(settings: Settings) -> dict[str, Connection]:
    """By role. Nothing is dialled until the first call."""
    addresses = {
        "transcription": settings.transcription_address,
        "proof-check": settings.proof_check_address,
        "rubric-scoring": settings.rubric_scoring_address,
        "feedback": settings.feedback_address,
    }
    security = Security.of(settings)
    return {name: Connection(name, address, security) for name, address in addresses.items()}


def remote_stages(services: dict[str, Connection]) -> Stages:
    return Stages(
        TranscriptionClient(services["transcription"]),
        ProofCheckClient(services["proof-check"]),
        RubricScoringClient(services["rubric-scoring"]),
        FeedbackClient(services["feedback"]),
    )

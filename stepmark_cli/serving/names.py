from enum import StrEnum


class Role(StrEnum):
    """In the order of their default ports, from 8000."""

    WEB = "web"
    RELAY = "relay"
    RECORDER = "recorder"
    PASSBACK = "passback"
    SCHEDULER = "scheduler"
    PIPELINE = "pipeline"
    TRANSCRIPTION = "transcription"
    PROOF_CHECK = "proof-check"
    RUBRIC_SCORING = "rubric-scoring"
    FEEDBACK = "feedback"


GATEWAY = frozenset({Role.WEB, Role.RELAY, Role.RECORDER, Role.PASSBACK, Role.SCHEDULER})
SERVICES = (Role.TRANSCRIPTION, Role.PROOF_CHECK, Role.RUBRIC_SCORING, Role.FEEDBACK)

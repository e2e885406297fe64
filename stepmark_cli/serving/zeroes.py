"""Makes each role's series exist at 0. `increase` cannot see the event that brings a series into being."""

from collections.abc import Iterable, Set
from itertools import product
from pathlib import Path

from prometheus_client.metrics import MetricWrapperBase

import services
from stepmark.runtime import metrics
from stepmark.runtime.events import READERS
from stepmark.runtime.settings import Settings
from stepmark_cli.serving.names import Role

_LOOPS = {
    Role.RELAY: ("relay",),
    Role.RECORDER: ("recorder",),
    Role.PASSBACK: ("passback",),
    Role.SCHEDULER: ("scheduler", "follow-up", "collector", "upkeep", "survey"),
    Role.PIPELINE: ("pipeline", "slow-pipeline", "reading", "jobs"),
}
_STAGES = {
    Role.TRANSCRIPTION: "Transcribe",
    Role.PROOF_CHECK: "Check",
    Role.RUBRIC_SCORING: "Score",
    Role.FEEDBACK: "Compose",
}
_RPC_CODES = ("OK", "INVALID_ARGUMENT", "UNAVAILABLE", "INTERNAL")
_MODEL_OUTCOMES = (
    "answered",
    "repaired",
    "cached",
    "down",
    "over_budget",
    "too_long",
    "bad_reply",
    "refused",
)


def start_at_zero(settings: Settings, roles: Set[Role]) -> None:
    loops = [loop for role in roles for loop in _LOOPS.get(role, ())]
    zero(metrics.RETRIES, loops)
    topics = [topic for topic, group in READERS.items() if group in loops]
    zero(metrics.EVENTS_CONSUMED, topics, ("handled", "dead_letter"))
    zero(metrics.RPC_SECONDS, [method for role, method in _STAGES.items() if role in roles], _RPC_CODES)
    if settings.model_url and roles & {Role.TRANSCRIPTION, Role.RUBRIC_SCORING}:
        models = [model for model in (settings.model, settings.vision_model) if model]
        prompts = [path.stem for path in Path(services.__file__).parent.glob("*/*/prompts/*.md")]
        zero(metrics.MODEL_CALLS, prompts, _MODEL_OUTCOMES)
        zero(metrics.MODEL_SECONDS, models)
        zero(metrics.MODEL_COST, models)
        zero(metrics.MODEL_TOKENS, models, ("input", "output"))


def zero(metric: MetricWrapperBase, *labels: Iterable[object]) -> None:
    for values in product(*labels):
        metric.labels(*values)

"""Starts every role but web, each within this process.

A role's code is imported only here, so that a service does not carry the gateway's libraries.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial

import grpc

from stepmark.runtime.rpc.security import Security
from stepmark.runtime.rpc.server import serving
from stepmark_cli.serving.loops import looping
from stepmark_cli.serving.names import Role
from stepmark_cli.serving.parts import Parts

Running = AbstractContextManager[None]


def running(role: Role, parts: Parts, stop: threading.Event) -> Running:
    return _STARTERS[role](parts, stop)


def _relay(parts: Parts, stop: threading.Event) -> Running:
    from lti_gateway.submissions.relay import run_relay

    return looping(partial(run_relay, parts.database, parts.broker), stop)


def _recorder(parts: Parts, stop: threading.Event) -> Running:
    from lti_gateway.recorder import recorder

    return looping(recorder(parts.database, parts.broker).run, stop)


def _passback(parts: Parts, stop: threading.Event) -> Running:
    from lti_gateway.lti.paths import LAUNCH_PATH
    from lti_gateway.passback.dispatcher import Dispatcher

    return looping(Dispatcher(parts.database, parts.settings.base_url + LAUNCH_PATH).run, stop)


def _scheduler(parts: Parts, stop: threading.Event) -> Running:
    from lti_gateway.scheduler import run_scheduler

    return looping(partial(run_scheduler, parts.database, parts.files, parts.settings), stop)


@contextmanager
def _pipeline(parts: Parts, stop: threading.Event) -> Iterator[None]:
    from services.pipeline.worker import pipeline_workers

    with ExitStack() as workers:
        for worker in pipeline_workers(parts.broker, parts.stages, parts.files):
            workers.enter_context(looping(worker.run, stop))
        yield


def _transcription(parts: Parts, _stop: threading.Event) -> Running:
    from services.transcription.rpc import TranscriptionServicer
    from services.transcription.service import TranscriptionService

    servicer = TranscriptionServicer(TranscriptionService(parts.resources))
    return _serving(parts, parts.settings.transcription_address, "TranscriptionService", servicer.register)


@contextmanager
def _proof_check(parts: Parts, _stop: threading.Event) -> Iterator[None]:
    from services.proof_check.guard import Guard
    from services.proof_check.rpc import ProofCheckServicer
    from services.proof_check.service import ProofCheckService

    with closing(Guard(parts.settings.proof_check_workers, start_method="spawn")) as guard:
        servicer = ProofCheckServicer(ProofCheckService(guard))
        with _serving(parts, parts.settings.proof_check_address, "ProofCheckService", servicer.register):
            yield


def _rubric_scoring(parts: Parts, _stop: threading.Event) -> Running:
    from services.rubric_scoring.rpc import RubricScoringServicer
    from services.rubric_scoring.service import RubricScoringService

    servicer = RubricScoringServicer(RubricScoringService(parts.resources))
    return _serving(parts, parts.settings.rubric_scoring_address, "RubricScoringService", servicer.register)


def _feedback(parts: Parts, _stop: threading.Event) -> Running:
    from services.feedback.rpc import FeedbackServicer
    from services.feedback.service import FeedbackService

    servicer = FeedbackServicer(FeedbackService())
    return _serving(parts, parts.settings.feedback_address, "FeedbackService", servicer.register)


def _serving(parts: Parts, address: str, name: str, register: Callable[[grpc.Server], None]) -> Running:
    return serving(address, name, register, Security.of(parts.settings), parts.settings.drain_seconds)


_STARTERS: dict[Role, Callable[[Parts, threading.Event], Running]] = {
    Role.RELAY: _relay,
    Role.RECORDER: _recorder,
    Role.PASSBACK: _passback,
    Role.SCHEDULER: _scheduler,
    Role.PIPELINE: _pipeline,
    Role.TRANSCRIPTION: _transcription,
    Role.PROOF_CHECK: _proof_check,
    Role.RUBRIC_SCORING: _rubric_scoring,
    Role.FEEDBACK: _feedback,
}
